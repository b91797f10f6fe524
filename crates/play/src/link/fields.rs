//! The fields of a link's payload, which is the parameter that holds its content. They stand
//! between hyphens, use only characters that no app escapes, and end in a letter or a digit.

use data_encoding::BASE32_DNSSEC;
use kalaha_rules::{Bowl, Game, Position, Rules, Side, StonesPerPit, format_moves};

use super::{error::LinkError, query::key_and_value};
use crate::{Name, Names};

pub const GAME: &str = "game";
pub const POSITION: &str = "from";
pub const PUZZLE: &str = "puzzle";
pub const TURN: &str = "friend";
pub const ROOM: &str = "live";
pub const TREE: &str = "tree";
/// Beside a game's link, this parameter holds the variations that its review has.
pub const LINES: &str = "lines";
const KEYS: [&str; 6] = [GAME, POSITION, PUZZLE, TURN, ROOM, TREE];

const RULES: char = 'r';

pub fn has_our_key(parameter: &str) -> bool {
    KEYS.contains(&key_and_value(parameter).0)
}

/// Other sites add parameters with these keys too, as in `from=newsletter`.
pub fn is_ours(parameter: &str) -> bool {
    let (key, value) = key_and_value(parameter);
    let first_field = value.split('-').next().unwrap_or_default();
    match key {
        TURN => first_field.parse::<u8>().is_ok(),
        _ => has_our_key(parameter) && read_position(first_field) != Err(LinkError::UnknownForm),
    }
}

/// `6s` for an even start, or else all fourteen counts in sowing order between dots, and the turn.
/// House rules go in front, as in `r8.6s`, where a version that has none cannot overlook them.
pub fn write_position(position: Position) -> String {
    let mut counts = match position.setup().filter(|setup| !setup.variant.mixed) {
        Some(setup) => vec![setup.stones.to_string()],
        None => Bowl::all().map(|bowl| position.count(bowl).to_string()).collect(),
    };
    if let Some(number @ 1..) = Rules::ALL.iter().position(|it| *it == position.rules()) {
        counts.insert(0, format!("{RULES}{number}"));
    }
    // A position with no stones in its pits is over whoever is named, so any letter will do there.
    format!("{}{}", counts.join("."), position.turn().unwrap_or(Side::USUAL).letter())
}

pub fn read_position(text: &str) -> Result<Position, LinkError> {
    let (index, text) =
        text.strip_prefix(RULES).and_then(|rest| rest.split_once('.')).unwrap_or(("0", text));
    let rules = index.parse().ok().and_then(|index: usize| Rules::ALL.get(index));
    let rules = *rules.ok_or(LinkError::UnknownForm)?;
    let (counts, turn) = (Side::ALL.into_iter())
        .find_map(|side| Some((text.strip_suffix(side.letter())?, side)))
        .ok_or(LinkError::UnknownForm)?;
    let counts: Option<Vec<u8>> = counts.split('.').map(|count| count.parse().ok()).collect();
    match counts.ok_or(LinkError::UnknownForm)?.as_slice() {
        [per_pit] => {
            let stones = StonesPerPit::try_from(*per_pit).or(Err(LinkError::UnknownForm))?;
            Ok(Position::start(rules, stones, turn))
        }
        bowls => {
            let bowls = bowls.try_into().or(Err(LinkError::UnknownForm))?;
            Position::new(rules, bowls, Some(turn))
                .map_err(|error| LinkError::Position(error.into()))
        }
    }
}

/// The `m` keeps the field from being empty. A side that gave up has its letter after the moves.
pub fn write_moves(game: &Game) -> String {
    let mut field = format!("m{}", format_moves(game.moves()));
    field.extend(game.gave_up().map(Side::letter));
    field
}

pub fn read_game(start: &str, moves: &str) -> Result<Game, LinkError> {
    let moves = moves.strip_prefix('m').ok_or(LinkError::UnknownForm)?;
    let given_up = |side: Side| Some((moves.strip_suffix(side.letter())?, Some(side)));
    let (moves, gave_up) = Side::ALL.into_iter().find_map(given_up).unwrap_or((moves, None));
    Ok(Game::replay(read_position(start)?, moves)?.given_up_by(gave_up))
}

/// A chat may change a link's letter case, so the names are in base 32. The `n` keeps each from
/// being empty.
pub fn write_names(names: Names) -> String {
    let [south, north] = names.0.map(|name| BASE32_DNSSEC.encode(name.as_str().as_bytes()));
    format!("n{south}.n{north}")
}

pub fn read_names(text: &str) -> Option<Names> {
    let name = |text: &str| {
        let bytes = BASE32_DNSSEC.decode(text.strip_prefix('n')?.as_bytes()).ok()?;
        Some(Name::new(str::from_utf8(&bytes).ok()?))
    };
    let (south, north) = text.split_once('.')?;
    Some(Names([name(south)?, name(north)?]))
}
