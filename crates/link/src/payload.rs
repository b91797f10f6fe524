//! The parameter that holds the content: fields between hyphens, in characters that no app
//! escapes, and ending in a letter or a digit.

use kalaha_rules::{Bowl, Game, PerPit, Position, Rules, Seat, Seats, Side, format_moves};
use kalaha_teach::{Difficulty, Motif, Puzzle};

use crate::{LinkError, SharedLink, query::key_and_value};

const GAME: &str = "game";
const POSITION: &str = "from";
const PUZZLE: &str = "puzzle";
pub const TURN: &str = "friend";
pub const TREE: &str = "tree";
const KEYS: [&str; 5] = [GAME, POSITION, PUZZLE, TURN, TREE];

const RULES: char = 'r';
const TWO_PLAYERS: &str = "two";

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

pub fn write(link: &SharedLink) -> String {
    let (key, fields) = match link {
        SharedLink::Game { game, seats, ply } => {
            let fields = [write_position(game.start()), write_seats(*seats), write_moves(game)];
            (GAME, fields.into_iter().chain(ply.map(|ply| ply.to_string())).collect())
        }
        SharedLink::Position { position, level } => {
            let level = level.map(|level| level.slug().to_owned());
            (POSITION, [write_position(*position)].into_iter().chain(level).collect())
        }
        SharedLink::Puzzle(puzzle) => {
            let (theme, difficulty) = (puzzle.motif().slug(), puzzle.difficulty().slug());
            let (start, moves) = (write_position(puzzle.start()), write_moves(puzzle.solution()));
            (PUZZLE, vec![start, theme.to_owned(), difficulty.to_owned(), moves])
        }
    };
    format!("{key}={}", fields.join("-"))
}

pub fn read(payload: &str) -> Result<SharedLink, LinkError> {
    let (key, value) = key_and_value(payload);
    match (key, value.split('-').collect::<Vec<_>>().as_slice()) {
        (GAME, [start, seats, moves, ply @ ..]) if ply.len() <= 1 => {
            let game = read_game(start, moves)?;
            let seats = read_seats(seats)?;
            let ply = ply.first().map(|ply| read_ply(ply, &game)).transpose()?;
            Ok(SharedLink::Game { game, seats, ply })
        }
        (POSITION, [position, level @ ..]) if level.len() <= 1 => {
            let level = level.first().map(|level| level.parse()).transpose()?;
            SharedLink::playable(read_position(position)?, level)
        }
        (PUZZLE, [start, theme, difficulty, moves]) => {
            let theme = Motif::from_slug(theme).ok_or(LinkError::UnknownForm)?;
            let difficulty = Difficulty::from_slug(difficulty).ok_or(LinkError::UnknownForm)?;
            let solution =
                Some(read_game(start, moves)?).filter(|it| it.start().rules().is_standard());
            let puzzle = Puzzle::new(theme, difficulty, solution.ok_or(LinkError::UnknownForm)?);
            puzzle.map(SharedLink::Puzzle).ok_or(LinkError::NotAPuzzle)
        }
        _ => Err(LinkError::UnknownForm),
    }
}

/// `two`, or the computer. A person who is not on the usual side is named: `mester.n`.
fn write_seats(seats: Seats) -> String {
    match (seats.computer(), seats.lone_human().filter(|side| *side != Side::USUAL)) {
        (None, _) => TWO_PLAYERS.to_owned(),
        (Some(computer), None) => computer.to_string(),
        (Some(computer), Some(side)) => format!("{computer}.{}", side.letter()),
    }
}

fn read_seats(text: &str) -> Result<Seats, LinkError> {
    if text == TWO_PLAYERS {
        return Ok(Seats::TWO_PEOPLE);
    }
    let named = |side: Side| Some((text.strip_suffix(side.letter())?.strip_suffix('.')?, side));
    let (computer, person) = Side::ALL.into_iter().find_map(named).unwrap_or((text, Side::USUAL));
    Ok(Seats::person_at(person, Seat::Computer(computer.parse()?)))
}

/// `6s` for an even start, or else all fourteen counts in sowing order between dots, and the turn.
/// House rules go in front, as in `r8.6s`, where a version that has none cannot overlook them.
pub fn write_position(position: Position) -> String {
    let mut counts = match position.setup().filter(|setup| !setup.variant.mixed) {
        Some(setup) => vec![setup.stones.to_string()],
        None => Bowl::all().map(|bowl| position.count(bowl).to_string()).collect(),
    };
    if !position.rules().is_standard() {
        counts.insert(0, format!("{RULES}{}", position.rules().index()));
    }
    // A position with an empty side is over whoever is named, so any letter will do there.
    format!("{}{}", counts.join("."), position.turn().unwrap_or(Side::USUAL).letter())
}

pub fn read_position(text: &str) -> Result<Position, LinkError> {
    let (index, text) =
        text.strip_prefix(RULES).and_then(|rest| rest.split_once('.')).unwrap_or(("0", text));
    let rules = index.parse().ok().and_then(|index: usize| Rules::ALL.get(index).copied());
    let rules = rules.ok_or(LinkError::UnknownForm)?;
    let (counts, turn) = (Side::ALL.into_iter())
        .find_map(|side| Some((text.strip_suffix(side.letter())?, side)))
        .ok_or(LinkError::UnknownForm)?;
    let counts: Option<Vec<u8>> = counts.split('.').map(|count| count.parse().ok()).collect();
    match counts.ok_or(LinkError::UnknownForm)?.as_slice() {
        [per_pit] => {
            let stones = PerPit::try_from(*per_pit).or(Err(LinkError::UnknownForm))?;
            Ok(Position::even_start(rules, stones, turn))
        }
        bowls => {
            let bowls = bowls.try_into().or(Err(LinkError::UnknownForm))?;
            Position::new_under(rules, bowls, Some(turn))
                .map_err(|error| LinkError::Position(error.into()))
        }
    }
}

/// The `m` keeps the field from being empty. A side that gave up has its letter after the moves.
fn write_moves(game: &Game) -> String {
    let mut field = format!("m{}", format_moves(game.moves()));
    field.extend(game.gave_up().map(Side::letter));
    field
}

fn read_game(start: &str, moves: &str) -> Result<Game, LinkError> {
    let moves = moves.strip_prefix('m').ok_or(LinkError::UnknownForm)?;
    let given_up = |side: Side| Some((moves.strip_suffix(side.letter())?, Some(side)));
    let (moves, gave_up) = Side::ALL.into_iter().find_map(given_up).unwrap_or((moves, None));
    Ok(Game::replay(read_position(start)?, moves)?.given_up_by(gave_up))
}

fn read_ply(text: &str, game: &Game) -> Result<usize, LinkError> {
    text.parse().ok().filter(|ply| *ply <= game.plies()).ok_or(LinkError::UnknownForm)
}
