//! Links, as query strings that hold all of their content, and pasted text.
//!
//! ```
//! use kalaha_play::{Names, link::{Link, LinkError}};
//! use kalaha_rules::{Game, Level, Position, Seats, Side, StonesPerPit, Rules};
//!
//! let game = Game::replay(Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South), "36")?;
//! let seats = Seats::against(Level::Master);
//! let link = Link::Game { game, seats, names: Names::NONE, ply: None };
//! let query = link.query();
//! assert!(query.ends_with("&game=4s-mester-m36"));
//!
//! assert_eq!(Link::parse(&format!("{query}&fbclid=x")), Ok(Some(link)));
//! assert_eq!(Link::parse(&query[..query.len() - 1]), Err(LinkError::CutOff));
//! assert_eq!(Link::parse(&query.replace("m36", "m35")), Err(LinkError::Altered));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod error;
mod fields;
pub mod paste;
mod query;
mod room;
mod shared;
mod tree;
mod turn;

pub use error::LinkError;
pub use query::{MAX_QUERY_BYTES, Query};
pub use room::{read_room, room_query};
pub use shared::Link;
pub use tree::{read_tree, read_variations, review_query, tree_query, write_lines};
pub use turn::{read_turn, turn_query};
