//! What the board shows: a pure function of a game and a playhead.

mod beat;
mod frame;
mod packing;
mod playback;
mod stroke;
mod tempo;

pub use beat::Beat;
pub use frame::{Frame, Marble, Motion, Place, Scene};
pub use packing::{BowlOutline, Packing, Point};
pub use playback::Playback;
pub use stroke::Stroke;
pub use tempo::Tempo;
