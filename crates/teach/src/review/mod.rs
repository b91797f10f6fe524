//! Going through a game. The review stands at one ply: the board shows the position there, and
//! the verdict is on the move that was played from it.

mod actions;
mod loss;
mod state;
mod story;

pub use loss::HowLost;
pub use state::{Mode, Review, Standing};
pub use story::Story;
