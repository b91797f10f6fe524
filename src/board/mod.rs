//! The wooden board and the rows beside it. It shows frames and reports presses, and knows no page.

mod bowl_signals;
mod feedback;
mod keyboard;
mod marble;
mod marbles;
mod pit;
mod pit_elements;
mod pointer;
mod press;
mod rows;
mod shown_game;
mod view;

pub use pit_elements::{TAB_STOP, take_focus};
pub use rows::FarRow;
pub use shown_game::ShownGame;
pub use view::Board;
