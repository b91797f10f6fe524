//! What the player's hands mean, and how fast the page may follow them.

mod gesture;
mod shortcut;
mod throttle;

pub use gesture::{BoardTarget, Control, Event, Gesture, GestureRecogniser, LONG_PRESS_MILLIS};
pub use shortcut::{KeyPress, Shortcut};
pub use throttle::AddressThrottle;
