//! The game page.

mod choices;
mod notes;
mod stats;

pub use choices::{NewGameWish, ShareOption, discard_warning, game_link, share_options};
pub use notes::{Ending, GameNotes};
pub use stats::{Bar, MarginChart};
