//! What all pages share. Each service is a small `Copy` handle with private signals.

mod announcer;
mod engine;
mod gestures;
mod history;
mod notices;
mod pace;
mod playback;
mod saved;
mod sentences;
mod study;
mod wished_game;

pub use announcer::Announcer;
pub use engine::EngineClient;
pub use gestures::{ControlId, Gestures};
pub use history::History;
pub use notices::{Notice, Notices};
pub use pace::Pace;
pub use playback::{PlaybackStore, run_clock};
pub use saved::{
    SavedAnalyses, SavedBackup, SavedFriends, SavedGames, SavedMistakes, SavedNextGame,
    SavedProgress, SavedPuzzleNotes, SavedResults, SavedSettings, SavedTwoPlayers,
};
pub use sentences::{lang, text};
pub use study::Study;
pub use wished_game::WishedGame;

/// Makes every service available to the current component and all below it. It must be inside the
/// router.
pub fn provide() {
    Announcer::provide();
    Notices::provide();
    saved::provide();
    EngineClient::provide();
    Study::provide();
    Pace::provide();
    Gestures::provide();
    WishedGame::provide();
    History::provide();
}
