//! A game, a position or a puzzle as a query string that holds all of it.
//!
//! ```
//! use kalaha_link::{Link, LinkError};
//! use kalaha_rules::{Game, Level, Position, Side, Stones};
//!
//! let game = Game::replay(Position::start(Stones::Four, Side::South), "36")?;
//! let link = Link::Game { game, level: Some(Level::Mester), ply: None };
//! let query = link.query();
//! assert!(query.ends_with("&game=4s-mester-m36"));
//!
//! assert_eq!(Link::parse(&format!("{query}&fbclid=x")), Ok(Some(link)));
//! assert_eq!(Link::parse(&query[..query.len() - 1]), Err(LinkError::CutOff));
//! assert_eq!(Link::parse(&query.replace("m36", "m35")), Err(LinkError::Altered));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod payload;
mod query;
mod seal;

use kalaha_rules::{Game, Level, Position};
use kalaha_teach::Puzzle;
use kalaha_text::{Lang, Page};

pub use error::LinkError;
pub use query::MAX_QUERY_BYTES;
use query::Query;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// A game to review. South played against `level`, or against a person if there is none.
    /// `ply` is the number of moves that the board shows as played when it opens.
    Game {
        game: Game,
        level: Option<Level>,
        ply: Option<usize>,
    },
    /// A position to play from against `level`, or against the saved choice if there is none.
    Position {
        position: Position,
        level: Option<Level>,
    },
    Puzzle(Puzzle),
}

impl Link {
    /// Reads a query string, with or without its `?`. `None` means that it holds no link.
    pub fn parse(query: &str) -> Result<Option<Self>, LinkError> {
        let query = Query::decode(query)?;
        match seal::open(&query)? {
            Some(payload) => payload::read(&payload).map(Some),
            None => Self::parse_plain(&query),
        }
    }

    /// `position=<notation>&level=<level>`, which people and scripts write by hand.
    fn parse_plain(query: &Query) -> Result<Option<Self>, LinkError> {
        let position = query.value("position").map(str::parse).transpose()?;
        let level = query.value("level").map(str::parse).transpose()?;
        position.map(|position| Self::playable(position, level)).transpose()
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
