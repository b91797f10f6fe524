//! One game with a friend. Storage holds it, and the board follows that.

use kalaha_play::{Arrival, FriendAction, FriendGame, GameId, Playback, Stage};
use kalaha_present::friend::before_friends_turn;
use leptos::prelude::*;

use crate::{
    board::{ShownGame, explain_first_times},
    reactive::{Derived, immediate_effect},
    services::{PlaybackStore, SavedFriends},
};

#[derive(Clone, Copy)]
pub struct FriendStore {
    pub key: GameId,
    saved: SavedFriends,
    pub kept: Derived<FriendGame>,
    pub stage: Derived<Stage>,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    /// How the link that opened the page relates to the game. It is cleared when the game changes.
    pub arrival: RwSignal<Option<Arrival>>,
}

impl FriendStore {
    pub fn new(key: GameId, first: FriendGame, arrival: Option<Arrival>) -> Self {
        let is_news = matches!(arrival, Some(Arrival::New | Arrival::Turn | Arrival::AnotherGuest))
            && first.game.gave_up().is_none();
        let shown = if is_news { before_friends_turn(&first) } else { first.game.clone() };
        let (saved, playback) =
            (SavedFriends::get(), PlaybackStore::new(Playback::played_by(shown, first.seats())));
        // A game that another tab deletes stays until the page has gone.
        let kept = Derived::new(move |earlier| {
            saved.game(key).unwrap_or_else(|| earlier.unwrap_or(&first).clone())
        });
        let (game, arrival) =
            (Derived::new(move |_| kept.read().game.clone()), RwSignal::new(arrival));
        let mut is_first = true;
        immediate_effect(move || {
            let game = game.get();
            untrack(|| playback.follow(&game));
            if !std::mem::take(&mut is_first) {
                arrival.set(None);
            }
        });
        let shown = ShownGame::new(playback.frame, Derived::new(move |_| kept.read().seats()))
            .naming(Derived::new(move |_| kept.read().names));
        let explanation = explain_first_times(playback.frame, Derived::new(|_| false));
        let shown = ShownGame { explanation, ..shown };
        let stage = Derived::new(move |_| kept.read().stage());
        Self { key, saved, kept, stage, playback, shown, arrival }
    }

    pub fn act(self, action: FriendAction) {
        self.saved.act(self.key, action);
    }

    pub fn show_friends_turn(self) {
        let kept = self.kept.get_untracked();
        self.playback.jump(&before_friends_turn(&kept));
        self.playback.follow(&kept.game);
    }
}
