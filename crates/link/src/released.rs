//! The earlier link type, which keeps working. In it, South is always a person.

#![expect(deprecated)]

use kalaha_rules::{Game, Level, Position, Seats, Side};
use kalaha_teach::Puzzle;
use kalaha_text::{Lang, Page};

use crate::{LinkError, SharedLink};

#[deprecated = "use `SharedLink`"]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    Game { game: Game, level: Option<Level>, ply: Option<usize> },
    Position { position: Position, level: Option<Level> },
    Puzzle(Puzzle),
}

impl Link {
    pub fn parse(query: &str) -> Result<Option<Self>, LinkError> {
        Ok(SharedLink::parse(query)?.map(|link| match link {
            SharedLink::Game { game, seats, ply } => {
                let game = if seats.is_here(Side::South) { game } else { game.flipped() };
                Self::Game { game, level: seats.level(), ply }
            }
            SharedLink::Position { position, level } => Self::Position { position, level },
            SharedLink::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }))
    }

    pub fn query(&self) -> String {
        self.shared().query()
    }

    pub const fn page(&self) -> Page {
        match self {
            Self::Game { .. } => Page::Review,
            Self::Position { .. } => Page::Game,
            Self::Puzzle(_) => Page::Puzzles,
        }
    }

    pub fn path(&self, lang: Lang) -> String {
        self.shared().path(lang)
    }

    fn shared(&self) -> SharedLink {
        match self.clone() {
            Self::Game { game, level, ply } => {
                let seats = level.map_or(Seats::TWO_PEOPLE, Seats::against);
                SharedLink::Game { game, seats, ply }
            }
            Self::Position { position, level } => SharedLink::Position { position, level },
            Self::Puzzle(puzzle) => SharedLink::Puzzle(puzzle),
        }
    }
}
