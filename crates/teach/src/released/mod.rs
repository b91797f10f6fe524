//! Earlier names and types, which keep working.

#![allow(deprecated)]

mod fault;
mod lesson;
mod line;
mod merit;
mod theme;

pub use fault::Fault;
pub use lesson::Lesson;
pub use merit::{Merit, tip_line};
pub use theme::Theme;

use kalaha_rules::{Game, Level, Position, Seats, Side};

use crate::{Review, Standing};

impl Review {
    #[deprecated = "use `of`"]
    pub fn new(game: Game, level: Option<Level>, ply: usize) -> Self {
        Self::of(game, level.map_or(Seats::TWO_PEOPLE, Seats::against), ply)
    }

    #[deprecated = "use `seats`"]
    pub const fn level(&self) -> Option<Level> {
        self.seats().level()
    }

    #[deprecated = "use `standing_of`"]
    pub fn standing(&self, ply: usize) -> Option<Standing> {
        self.standing_of(Side::South, ply)
    }

    #[deprecated = "use `play_on`"]
    pub fn position_to_play_on(&self) -> Option<Position> {
        self.play_on().map(|(position, side)| side.pick([position, position.flipped()]))
    }
}

pub(crate) mod turn {
    use kalaha_rules::{Position, Sowing, turns};

    #[deprecated = "use `kalaha_rules::turns`"]
    pub fn split(line: &[Sowing]) -> impl Iterator<Item = &[Sowing]> {
        turns(line)
    }

    #[deprecated = "use `Position::passed`"]
    pub fn passed(position: Position) -> Position {
        position.passed()
    }
}
