//! The rules and notation of Kalaha.
//!
//! A [`Position`] is always legal and knows its [`Rules`], and playing a [`Pit`] gives the next
//! one:
//!
//! ```
//! use kalaha_rules::{Game, Pit, Position, Rules, Side, StonesPerPit};
//!
//! let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
//! let third = Pit::from_number(3).ok_or("no such pit")?;
//! assert_eq!(start.play(third)?.to_string(), "4,4,0,5,5,5/1/4,4,4,4,4,4/0 s");
//!
//! // A sowing also tells how the stones got there.
//! let sowing = start.sow(third)?;
//! assert_eq!(sowing.drops().count(), 4);
//! assert!(sowing.gives_extra_move());
//!
//! // A game is a start position and its moves.
//! let game = Game::replay(start, "36")?;
//! assert_eq!(game.position().turn(), Some(Side::North));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animal;
mod board;
mod computer;
mod excerpt;
mod fingerprint;
mod game;
mod level;
mod notation;
mod outcome;
mod perft;
mod position;
mod rule_set;
mod seats;
mod setup;
mod sowing;
mod strength;

pub use animal::Animal;
pub use board::{Bowl, Pit, Side};
pub use computer::Computer;
pub use excerpt::excerpt;
pub use fingerprint::fingerprint;
pub use game::{Game, ReplayError};
pub use level::{Level, UnknownLevel};
pub use notation::{NotationError, format_moves};
pub use outcome::Outcome;
pub use perft::perft;
pub use position::{MAX_STONES, Position, PositionError, Sweep};
pub use rule_set::{HouseRule, Rules, RulesError};
pub use seats::{Seat, Seats};
pub use setup::{Setup, StonesPerPit, UnknownStones, Variant};
pub use sowing::{Capture, Lift, MoveError, Sowing, turns};
pub use strength::{Strength, UnknownStrength};
