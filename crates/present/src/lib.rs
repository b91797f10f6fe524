//! What the app says and shows, and what a gesture means. Everything here is a function of plain
//! values, so the app only binds it to the page.
//!
//! ```
//! use kalaha_present::words::Narrator;
//! use kalaha_rules::{Level, Pit, Position, Rules, Seat, Seats, Side, StonesPerPit};
//! use kalaha_text::Lang;
//!
//! let sowing = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::North).sow(Pit::ALL[2])?;
//! let told = |seats| Narrator::new(Lang::En, seats).narrate(&sowing);
//!
//! let as_north = Seats::person_at(Side::North, Seat::Computer(Level::Easy.into()));
//! assert_eq!(told(as_north), "You played pit 3 and got an extra move.");
//! assert_eq!(told(as_north.flipped()), "Computer played pit 3 and got an extra move.");
//! # Ok::<(), kalaha_rules::MoveError>(())
//! ```

pub mod analysis;
pub mod backup;
pub mod board;
pub mod exercise;
pub mod friend;
pub mod game;
pub mod house;
pub mod input;
pub mod ladder;
pub mod link;
pub mod live;
pub mod opening;
mod page;
pub mod reasons;
pub mod review;
pub mod words;

pub use page::Page;
