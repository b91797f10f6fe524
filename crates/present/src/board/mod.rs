//! The board and the rows beside it, on any page.

mod cue;
mod first_time;
mod flight;
mod frame;
mod highlights;
mod mark;
mod orientation;
mod packing;
mod rows;
mod sound;
mod state;
mod trace;

pub use cue::Cue;
pub use first_time::{Explanation, FirstTime};
pub use flight::{marble_colour, marble_style, throw};
pub use frame::{Frame, Marble, Motion, Place};
pub use highlights::{Badge, BowlStyle, Highlights, Pointing};
pub use mark::{Mark, MarkKind};
pub use orientation::{Arrow, Orientation, Row};
pub use packing::{BowlOutline, Packing, Point};
pub use rows::{NamePlate, Pause, active_side, report, turn_line};
pub use sound::{SAMPLE_RATE, samples};
pub use state::{BoardState, Invitation, Movers, Phase, Press};
pub use trace::{computers_last_turn, is_long_turn};
