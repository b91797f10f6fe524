//! The game page.

mod choices;
mod notes;
mod objection;
mod progress;
mod rating;
mod stats;

pub use choices::{
    NewGameWish, ShareOption, discard_warning, game_link, give_up_warning, opponent_detail,
    share_options,
};
pub use notes::{Ending, note, running_score};
pub use objection::Warning;
pub use progress::ProgressReport;
pub use rating::{RatingGraph, likeness, rating_news};
pub use stats::{Bar, MarginChart};
