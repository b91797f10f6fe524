//! A turn in a game with a distant friend: `friend=1-<id>-<start>-<names>-<moves>-<sender>`.
//!
//! A chat may change a link's letter case, so all of it is in one.

use kalaha_rules::{Game, Pit, Side};

use super::{
    checksum,
    error::LinkError,
    fields::{TURN, read_names, read_position, write_names, write_position},
    query::{Query, key_and_value},
};
use crate::{GameId, TurnMessage};

const VERSION: u32 = 1;
/// A digit holds two moves. The letter before them tells whether the last digit holds only one.
const PAIRS: u32 = (Pit::COUNT * Pit::COUNT) as u32;
const PARITIES: [char; 2] = ['m', 'o'];

/// The parameters. They go in the fragment, which keeps the names from hosts and crawlers.
pub fn turn_query(TurnMessage { id, game, names, sender }: &TurnMessage) -> String {
    let (start, names, moves) =
        (write_position(game.start()), write_names(*names), write_moves(game));
    let sides: String =
        [Some(*sender), game.gave_up()].into_iter().flatten().map(Side::letter).collect();
    checksum::with_checksum(&format!(
        "{TURN}={VERSION}-{:x}-{start}-{names}-{moves}-{sides}",
        id.seed()
    ))
}

/// Reads a query string, or any text with the link in it. `None` means that it holds no link.
pub fn read_turn(text: &str) -> Result<Option<TurnMessage>, LinkError> {
    // A mail program may have broken the line.
    let query = Query::decode(&text.replace(char::is_whitespace, ""))?;
    let Some(payload) = checksum::verified_payload(&query)? else { return Ok(None) };
    let (key, value) = key_and_value(&payload);
    let (version, rest) = value.split_once('-').ok_or(LinkError::UnknownForm)?;
    match version.parse() {
        _ if key != TURN => Ok(None),
        Ok(VERSION) => {
            Ok(Some(read(rest)?.filter(TurnMessage::is_valid).ok_or(LinkError::UnknownForm)?))
        }
        _ => Err(LinkError::Newer),
    }
}

fn read(fields: &str) -> Result<Option<TurnMessage>, LinkError> {
    let [id, start, names, moves, sides] = fields.split('-').collect::<Vec<_>>()[..] else {
        return Ok(None);
    };
    let moves = read_moves(moves).ok_or(LinkError::UnknownForm)?;
    let game = Game::from_moves(read_position(start)?, &moves)?;
    let side =
        |index| Side::ALL.into_iter().find(|it| sides.chars().nth(index) == Some(it.letter()));
    let message = || {
        Some(TurnMessage {
            id: GameId::new(u64::from_str_radix(id, 16).ok()?),
            game: game.given_up_by(side(1)),
            names: read_names(names)?,
            sender: side(0)?,
        })
    };
    Ok(message())
}

fn write_moves(game: &Game) -> String {
    let pits: Vec<u32> = game.moves().map(|pit| pit.index() as u32).collect();
    let number = |pair: &[u32]| pair.iter().rfold(0, |sum, pit| sum * Pit::COUNT as u32 + pit);
    let digits = pits.chunks(2).filter_map(|pair| char::from_digit(number(pair), PAIRS));
    [PARITIES[pits.len() % 2]].into_iter().chain(digits).collect()
}

fn read_moves(text: &str) -> Option<Vec<Pit>> {
    let mut moves = Vec::new();
    for digit in text.strip_prefix(PARITIES)?.chars() {
        let number = digit.to_digit(PAIRS)? as usize;
        moves.extend([Pit::ALL[number % Pit::COUNT], Pit::ALL[number / Pit::COUNT]]);
    }
    if text.starts_with(PARITIES[1]) {
        moves.pop()?;
    }
    Some(moves)
}
