//! What is said beside the board while a game goes on, and when it ends.

use kalaha_play::Frame;
use kalaha_rules::{Level, Position};

use crate::{
    board::{Orientation, Row, prompt, report},
    words::Narrator,
};

/// All that the notes depend on.
#[derive(Debug, Clone, Copy)]
pub struct GameNotes<'a> {
    pub narrator: Narrator,
    pub orientation: Orientation,
    pub frame: &'a Frame,
    pub is_thinking: bool,
    /// The tip's line, or that it is being looked for.
    pub tip: Option<&'a str>,
}

impl GameNotes<'_> {
    /// The viewer's row says what to do, and the other what happened. A tip stands by the side that
    /// it is for. The result takes the near row's place, so the far one has the last word.
    pub fn beside(self, row: Row) -> String {
        let viewer = self.orientation.viewer(self.narrator.seats);
        let (side, turn) = (self.orientation.side(row), self.frame.position().turn());
        let advised = self.narrator.seats.lone_human().or(turn);
        match self.tip {
            Some(tip) if advised == Some(side) => tip.to_owned(),
            _ if side == viewer && turn.is_some() => prompt(self.narrator, self.frame, viewer),
            _ => report(self.narrator, self.frame, viewer.opponent(), self.is_thinking),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// "Du vandt". A line may break after this, and not inside the score.
    pub verdict: String,
    pub score: String,
    /// Whether a person here won.
    pub is_won: bool,
    /// The level to offer next.
    pub next_level: Option<Level>,
}

impl Ending {
    /// `None` until the game is over.
    pub fn of(narrator: Narrator, position: &Position) -> Option<Self> {
        let result = narrator.result(position)?;
        let (verdict, score) = result.rsplit_once(' ')?;
        let is_won = position.winner().is_some_and(|side| narrator.seats.is_here(side));
        let next_level = narrator.seats.level().filter(|_| is_won).and_then(Level::harder);
        Some(Self { verdict: verdict.into(), score: score.into(), is_won, next_level })
    }
}
