//! A game, a position or a puzzle as a query string that holds all of it.
//!
//! ```
//! use kalaha_link::{SharedLink, LinkError};
//! use kalaha_rules::{Game, Level, Position, Seats, Side, Stones};
//!
//! let game = Game::replay(Position::start(Stones::Four, Side::South), "36")?;
//! let link = SharedLink::Game { game, seats: Seats::against(Level::Mester), ply: None };
//! let query = link.query();
//! assert!(query.ends_with("&game=4s-mester-m36"));
//!
//! assert_eq!(SharedLink::parse(&format!("{query}&fbclid=x")), Ok(Some(link)));
//! assert_eq!(SharedLink::parse(&query[..query.len() - 1]), Err(LinkError::CutOff));
//! assert_eq!(SharedLink::parse(&query.replace("m36", "m35")), Err(LinkError::Altered));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub mod paste;
mod payload;
mod query;
mod released;
mod seal;
mod sketch;
mod turn;

use kalaha_rules::{Game, Level, Position, Rules, Seats, Side};
use kalaha_teach::Puzzle;
use kalaha_text::{Lang, Page};

pub use error::{BadLink, LinkError};
pub use query::MAX_QUERY_BYTES;
use query::Query;
#[expect(deprecated)]
pub use released::Link;
pub use sketch::{LINES, read_lines, read_sketch, sketch_path, write_lines};
pub use turn::{read_turn, turn_path, turn_query};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum SharedLink {
    /// A game to review, between two people or a person and the computer. `ply` is the number of
    /// moves that the board shows as played when it opens.
    Game {
        game: Game,
        seats: Seats,
        ply: Option<usize>,
    },
    /// A position for the receiver to play from the [usual](Side::USUAL) side, against the
    /// computer. Without a `level`, the receiver's own choice applies.
    Position {
        position: Position,
        level: Option<Level>,
    },
    Puzzle(Puzzle),
}

impl SharedLink {
    /// A link that gives the receiver the stones of `player`.
    pub fn play_from(position: Position, player: Side, level: Option<Level>) -> Self {
        let position = if player == Side::USUAL { position } else { position.flipped() };
        Self::Position { position, level }
    }

    /// Reads a query string, with or without its `?`. `None` means that it holds no link.
    pub fn read(query: &str) -> Result<Option<Self>, BadLink> {
        let query = Query::decode(query)?;
        match seal::open(&query)? {
            Some(payload) => Ok(Some(payload::read(&payload)?)),
            None => Self::read_plain(&query),
        }
    }

    /// [`Self::read`], with bad rules as an unknown form.
    pub fn parse(query: &str) -> Result<Option<Self>, LinkError> {
        Self::read(query).map_err(|error| match error {
            BadLink::Link(error) => error,
            _ => LinkError::UnknownForm,
        })
    }

    /// `position=<notation>&level=<level>&rules=<rules>`, which people and scripts write by hand.
    fn read_plain(query: &Query) -> Result<Option<Self>, BadLink> {
        let read = |text| -> Result<Position, BadLink> {
            let rules = query.value("rules").map_or(Ok(Rules::STANDARD), str::parse)?;
            Ok(Position::parse_under(rules, text).map_err(LinkError::from)?)
        };
        let position = query.value("position").map(read).transpose()?;
        let level = query.value("level").map(str::parse).transpose().map_err(LinkError::from)?;
        Ok(position.map(|position| Self::playable(position, level)).transpose()?)
    }

    fn playable(position: Position, level: Option<Level>) -> Result<Self, LinkError> {
        if position.is_over() {
            return Err(LinkError::Finished);
        }
        Ok(Self::Position { position, level })
    }

    /// The query string, without its `?`.
    pub fn query(&self) -> String {
        seal::close(&payload::write(self))
    }

    /// The page that opens this link.
    pub const fn page(&self) -> Page {
        match self {
            Self::Game { .. } => Page::Review,
            Self::Position { .. } => Page::Game,
            Self::Puzzle(_) => Page::Puzzles,
        }
    }

    /// The whole link, from the site's root.
    pub fn path(&self, lang: Lang) -> String {
        format!("{}?{}", self.page().path(lang), self.query())
    }
}
