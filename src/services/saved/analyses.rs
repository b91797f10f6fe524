use kalaha_play::FinishedGame;
use kalaha_teach::Review;
use leptos::prelude::*;

use super::storage::Storage;
use crate::platform::time;

/// The finished analyses of whole games.
#[derive(Clone, Copy)]
pub struct SavedAnalyses(Storage);

impl SavedAnalyses {
    pub fn get() -> Self {
        Self(Storage::get())
    }

    pub fn recall(self, review: &mut Review) {
        self.0.read().recall_analysis(review);
    }

    /// A game of the player's own also goes into *Your mistakes* and *Statistics*.
    pub fn keep(self, review: &Review) {
        self.0.write(|data| data.keep_analysis(review, time::now()));
        self.0.edited.notify();
    }

    pub fn game_to_study(self) -> Option<FinishedGame> {
        self.0.track_games();
        self.0.edited.track();
        self.0.read().game_to_study()
    }
}
