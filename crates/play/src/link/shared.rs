//! The links to a game, a position and a puzzle.

use kalaha_rules::{Computer, Game, Position, Rules, Seat, Seats, Side};
use kalaha_teach::{Difficulty, Puzzle, Theme};

use super::{
    checksum,
    error::LinkError,
    fields::{
        GAME, POSITION, PUZZLE, read_game, read_names, read_position, write_moves, write_names,
        write_position,
    },
    query::{Query, key_and_value},
};
use crate::Names;

const TWO_PLAYERS: &str = "two";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// A game to review, between two people or a person and the computer. `ply` is the number of
    /// moves that the board shows as played when it opens.
    Game {
        game: Game,
        seats: Seats,
        /// Only two people have names.
        names: Names,
        ply: Option<usize>,
    },
    /// A position for the receiver to play from the [usual](Side::USUAL) side, against the
    /// computer. Without a `computer`, the receiver's own choice applies.
    Position {
        position: Position,
        computer: Option<Computer>,
    },
    Puzzle(Puzzle),
}

impl Link {
    /// A link that gives the receiver the stones of `player`.
    pub fn play_from(position: Position, player: Side, computer: Option<Computer>) -> Self {
        let position = if player == Side::USUAL { position } else { position.flipped() };
        Self::Position { position, computer }
    }

    /// Reads a query string, with or without its `?`. `None` means that it holds no link.
    pub fn parse(query: &str) -> Result<Option<Self>, LinkError> {
        let query = Query::decode(query)?;
        match checksum::verified_payload(&query)? {
            Some(payload) => Ok(Some(read_payload(&payload)?)),
            None => Self::read_plain(&query),
        }
    }

    /// `position=<notation>&level=<level>&rules=<rules>`, which people and scripts write by hand.
    fn read_plain(query: &Query) -> Result<Option<Self>, LinkError> {
        let read = |text| -> Result<Position, LinkError> {
            let rules = query.value("rules").map_or(Ok(Rules::STANDARD), str::parse)?;
            Ok(Position::parse(rules, text)?)
        };
        let position = query.value("position").map(read).transpose()?;
        let computer = query.value("level").map(str::parse).transpose()?;
        position.map(|position| Self::playable(position, computer)).transpose()
    }

    fn playable(position: Position, computer: Option<Computer>) -> Result<Self, LinkError> {
        if position.is_over() {
            return Err(LinkError::Finished);
        }
        Ok(Self::Position { position, computer })
    }

    /// The query string, without its `?`.
    pub fn query(&self) -> String {
        checksum::with_checksum(&write_payload(self))
    }

    /// Names go in an address's fragment, which no host or crawler gets.
    pub fn has_names(&self) -> bool {
        matches!(self, Self::Game { names, .. } if !names.is_empty())
    }
}

fn write_payload(link: &Link) -> String {
    let (key, fields) = match link {
        Link::Game { game, seats, names, ply } => {
            let players = write_players(*seats, *names);
            let fields = [write_position(game.start()), players, write_moves(game)];
            (GAME, fields.into_iter().chain(ply.map(|ply| ply.to_string())).collect())
        }
        Link::Position { position, computer } => {
            let computer = computer.map(|computer| computer.to_string());
            (POSITION, [write_position(*position)].into_iter().chain(computer).collect())
        }
        Link::Puzzle(puzzle) => {
            let (theme, difficulty) = (puzzle.theme().slug(), puzzle.difficulty().slug());
            let (start, moves) = (write_position(puzzle.start()), write_moves(puzzle.solution()));
            (PUZZLE, vec![start, theme.to_owned(), difficulty.to_owned(), moves])
        }
    };
    format!("{key}={}", fields.join("-"))
}

fn read_payload(payload: &str) -> Result<Link, LinkError> {
    let (key, value) = key_and_value(payload);
    match (key, value.split('-').collect::<Vec<_>>().as_slice()) {
        (GAME, [start, players, moves, ply @ ..]) if ply.len() <= 1 => {
            let game = read_game(start, moves)?;
            let (seats, names) = read_players(players)?;
            let ply = ply.first().map(|ply| read_ply(ply, &game)).transpose()?;
            Ok(Link::Game { game, seats, names, ply })
        }
        (POSITION, [position, computer @ ..]) if computer.len() <= 1 => {
            let computer = computer.first().map(|computer| computer.parse()).transpose()?;
            Link::playable(read_position(position)?, computer)
        }
        (PUZZLE, [start, theme, difficulty, moves]) => {
            let theme = Theme::from_slug(theme).ok_or(LinkError::UnknownForm)?;
            let difficulty = Difficulty::from_slug(difficulty).ok_or(LinkError::UnknownForm)?;
            let solution =
                Some(read_game(start, moves)?).filter(|it| it.start().rules().is_standard());
            let puzzle = Puzzle::new(theme, difficulty, solution.ok_or(LinkError::UnknownForm)?);
            puzzle.map(Link::Puzzle).ok_or(LinkError::NotAPuzzle)
        }
        _ => Err(LinkError::UnknownForm),
    }
}

/// `two` and any names, or the computer. A person who is not on the usual side has its letter, as
/// in `mester.n`.
fn write_players(seats: Seats, names: Names) -> String {
    match (seats.computer(), seats.lone_human().filter(|side| *side != Side::USUAL)) {
        (None, _) if names.is_empty() => TWO_PLAYERS.to_owned(),
        (None, _) => format!("{TWO_PLAYERS}.{}", write_names(names)),
        (Some(computer), None) => computer.to_string(),
        (Some(computer), Some(side)) => format!("{computer}.{}", side.letter()),
    }
}

fn read_players(text: &str) -> Result<(Seats, Names), LinkError> {
    match text.split_once('.') {
        None if text == TWO_PLAYERS => return Ok((Seats::TWO_PEOPLE, Names::NONE)),
        Some((TWO_PLAYERS, names)) => {
            return Ok((Seats::TWO_PEOPLE, read_names(names).ok_or(LinkError::UnknownForm)?));
        }
        _ => {}
    }
    let named = |side: Side| Some((text.strip_suffix(side.letter())?.strip_suffix('.')?, side));
    let (computer, person) = Side::ALL.into_iter().find_map(named).unwrap_or((text, Side::USUAL));
    Ok((Seats::person_at(person, Seat::Computer(computer.parse()?)), Names::NONE))
}

fn read_ply(text: &str, game: &Game) -> Result<usize, LinkError> {
    text.parse().ok().filter(|ply| *ply <= game.plies()).ok_or(LinkError::UnknownForm)
}
