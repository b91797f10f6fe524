//! The boards that OpenSpiel and the Kalah Game Protocol write.

use kalaha_rules::{Bowl, Pit, Position, Side};

use super::reading::Form;

/// The board at the head of `text` in our notation, without its turn. Its form and the rest follow.
pub fn board(text: &str) -> Option<(String, Form, &str)> {
    kgp(text).or_else(|| picture(text))
}

fn notation(south: (&[&str], &str), north: (&[&str], &str)) -> String {
    [south, north].map(|(pits, store)| format!("{}/{store}", pits.join(","))).join("/")
}

/// The pits on a side, the two stores and the two sides, South's first, as in `state <6,0,0,4,…>`.
fn kgp(text: &str) -> Option<(String, Form, &str)> {
    let (command, literal) = text.split_once('<')?;
    let (inside, rest) = literal.split_once('>')?;
    let cells = Vec::from_iter(inside.split(',').map(str::trim));
    let [size, south_store, north_store, pits @ ..] = &cells[..] else { return None };
    let size = size.parse::<u8>().ok().map(usize::from).filter(|size| pits.len() == 2 * size)?;
    let (south, north) = pits.split_at(size);
    let is_head = command.trim().is_empty() || command.trim_end().ends_with("state");
    is_head.then(|| (notation((south, south_store), (north, north_store)), Form::Kgp, rest))
}

/// OpenSpiel prints three rows with hyphens: North's pits from the last, the stores, and South's.
fn picture(text: &str) -> Option<(String, Form, &str)> {
    let mut rest = text;
    let rows = [(); 3].map(|()| {
        let row;
        (row, rest) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
        row
    });
    let [mut north, stores, south] =
        rows.map(|row| Vec::from_iter(row.split('-').filter(|cell| !cell.is_empty())));
    let [north_store, south_store] = stores[..] else { return None };
    north.reverse();
    (rows[1].contains("--") && north.len() > 2 && south.len() > 2)
        .then(|| (notation((&south, south_store), (&north, north_store)), Form::OpenSpiel, rest))
}

/// The side in OpenSpiel's `Current player: 1` at the head of `text`, and the rest.
pub fn current_player(text: &str) -> Option<(Side, &str)> {
    let (label, rest) = text.split_once([':', '='])?;
    let label = String::from_iter(label.chars().filter(|it| it.is_alphanumeric()));
    let (number, rest) = rest.trim_start().split_at_checked(1)?;
    let side = *Side::ALL.get(number.parse::<usize>().ok()?)?;
    label.eq_ignore_ascii_case("currentplayer").then_some((side, rest))
}

/// Whether numbers that give `position` with North's store first look so much like OpenSpiel's that
/// the writer must be asked: it is a start, or both stores hold more than any pit.
pub fn looks_meant(position: Position) -> bool {
    let pits = Side::ALL.into_iter().flat_map(|side| Pit::ALL.map(|pit| Bowl::Pit(side, pit)));
    let fullest = pits.map(|pit| position.count(pit)).max().unwrap_or_default();
    position.setup().is_some() || Side::ALL.into_iter().all(|side| position.store(side) > fullest)
}
