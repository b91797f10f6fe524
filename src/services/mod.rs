//! What all pages share. Each service is a small `Copy` handle with private signals.

mod announcer;
mod effects;
mod engine;
mod gestures;
mod locales;
mod notices;
mod playback;
mod saved;

pub use announcer::Announcer;
pub use effects::{effect, immediate_effect};
pub use engine::EngineClient;
pub use gestures::Gestures;
pub use locales::{lang, text};
pub use notices::{Notice, Notices};
pub use playback::{PlaybackStore, run_clock};
pub use saved::{SavedBackup, SavedGames, SavedProgress, SavedResults, SavedSettings};

/// Makes every service available to the current component and all below it.
pub fn provide() {
    Announcer::provide();
    Notices::provide();
    saved::provide();
    EngineClient::provide();
    Gestures::provide();
}
