//! A start position and its moves.

use serde::{Deserialize, Serialize};

use crate::{MoveError, Pit, Position, Side, Sowing, format_moves, turns};

/// A legal line of play. Saves, links, undo, review, puzzles and lessons all use it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenGame", into = "WrittenGame")]
pub struct Game {
    start: Position,
    sowings: Vec<Sowing>,
    gave_up: Option<Side>,
}

/// Why a string of moves is not a game. `number` counts moves from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("move {number} is {found:?}, and a move is a digit from 1 to 6")]
    NotAPit { number: usize, found: char },
    #[error("move {number} cannot be played: {cause}")]
    Illegal { number: usize, cause: MoveError },
}

impl Game {
    pub const fn new(start: Position) -> Self {
        Self { start, sowings: Vec::new(), gave_up: None }
    }

    /// Plays a string of digits, in which spaces are ignored.
    pub fn replay(start: Position, moves: &str) -> Result<Self, ReplayError> {
        let mut game = Self::new(start);
        for (number, found) in (1..).zip(moves.chars().filter(|c| !c.is_whitespace())) {
            let pit = Pit::from_digit(found).ok_or(ReplayError::NotAPit { number, found })?;
            game.play(pit).map_err(|cause| ReplayError::Illegal { number, cause })?;
        }
        Ok(game)
    }

    pub fn from_moves(start: Position, moves: &[Pit]) -> Result<Self, ReplayError> {
        Self::new(start).followed_by(moves.iter().copied())
    }

    /// The game with `moves` added.
    pub fn followed_by(
        mut self,
        moves: impl IntoIterator<Item = Pit>,
    ) -> Result<Self, ReplayError> {
        for (number, pit) in (self.plies() + 1..).zip(moves) {
            self.play(pit).map_err(|cause| ReplayError::Illegal { number, cause })?;
        }
        Ok(self)
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position_at(self.plies())
    }

    /// The position after `ply` sowings, or the last one if the game is shorter.
    pub fn position_at(&self, ply: usize) -> Position {
        self.sowings[..ply.min(self.plies())].last().map_or(self.start, |sowing| sowing.after)
    }

    /// The same game, given up by `side` unless it is over. Any change to its moves undoes that.
    #[must_use]
    pub fn given_up_by(self, side: Option<Side>) -> Self {
        Self { gave_up: side.filter(|_| !self.position().is_over()), ..self }
    }

    pub const fn gave_up(&self) -> Option<Side> {
        self.gave_up
    }

    /// Whether it was played to its end, or given up.
    pub fn has_ended(&self) -> bool {
        self.gave_up.is_some() || self.position().is_over()
    }

    /// `None` until the game has ended, and after a draw.
    pub fn winner(&self) -> Option<Side> {
        self.gave_up.map(Side::opponent).or(self.position().winner())
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub const fn plies(&self) -> usize {
        self.sowings.len()
    }

    pub fn moves(&self) -> impl Iterator<Item = Pit> {
        self.sowings.iter().map(|sowing| sowing.pit)
    }

    /// The latest run of sowings by `side`, which is empty if it has not moved.
    pub fn last_turn(&self, side: Side) -> &[Sowing] {
        let is_own = |turn: &&[Sowing]| turn.first().is_some_and(|sowing| sowing.side == side);
        turns(&self.sowings).rfind(is_own).unwrap_or_default()
    }

    pub fn play(&mut self, pit: Pit) -> Result<Sowing, MoveError> {
        let sowing = self.position().sow(pit)?;
        self.sowings.push(sowing);
        self.gave_up = None;
        Ok(sowing)
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.sowings.truncate(plies);
        self.gave_up = None;
    }

    /// The game as it stood after `plies` moves.
    #[must_use]
    pub fn until(&self, plies: usize) -> Self {
        let mut game = self.clone();
        game.truncate(plies);
        game
    }

    /// The same game with the sides swapped.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let flip = |sowing: &Sowing| sowing.before.flipped().sow(sowing.pit).ok();
        Self {
            start: self.start.flipped(),
            sowings: self.sowings.iter().filter_map(flip).collect(),
            gave_up: self.gave_up.map(Side::opponent),
        }
    }

    /// Whether this game is `earlier` with no or more moves added.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.start == earlier.start && self.sowings.starts_with(&earlier.sowings)
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    start: Position,
    moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gave_up: Option<Side>,
}

impl From<Game> for WrittenGame {
    fn from(game: Game) -> Self {
        Self { start: game.start, moves: format_moves(game.moves()), gave_up: game.gave_up }
    }
}

impl TryFrom<WrittenGame> for Game {
    type Error = ReplayError;

    fn try_from(written: WrittenGame) -> Result<Self, Self::Error> {
        Ok(Self::replay(written.start, &written.moves)?.given_up_by(written.gave_up))
    }
}
