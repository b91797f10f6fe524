//! Earlier names, which keep working.

use kalaha_rules::{Game, Level, Position, Seats, Side};

// An enum's variants cannot be imported through an alias.
#[deprecated = "renamed to `PuzzleTheme`"]
pub use crate::PuzzleTheme as Theme;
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
