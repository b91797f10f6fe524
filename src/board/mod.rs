//! The wooden board and the rows beside it. It shows frames and reports presses, and knows no page.

mod bowl_signals;
mod confetti;
mod demo;
mod enlarge;
mod feedback;
mod first_time;
mod keyboard;
mod marble;
mod marbles;
mod pit;
mod pit_elements;
mod pointer;
mod press;
mod rows;
mod scores;
mod shown_game;
mod skip;
mod view;

pub use demo::Demo;
pub use enlarge::{enlarge_button, fullscreen_buttons};
pub use first_time::explain_first_times;
pub use pit_elements::{TAB_STOP, take_focus};
pub use rows::FarRow;
pub use scores::{Tallies, celebration, result, turn_line};
pub use shown_game::ShownGame;
pub use skip::{again_offer, skip_offer};
pub use view::Board;
