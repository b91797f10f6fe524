//! A review as a signal, with the worker, the board and the address following it.

use std::ops::Deref;

use kalaha_link::SharedLink;
use kalaha_play::Playback;
use kalaha_present::review::{catch_up_from, review_link, seats_for_reader};
use kalaha_protocol::{Answer, Query, Reply};
use kalaha_rules::{Game, Seats};
use kalaha_teach::Review;
use leptos::prelude::*;

use crate::{
    board::ShownGame,
    route::{self, Address},
    services::{EngineClient, PlaybackStore, SavedGames, effect},
};

#[derive(Clone, Copy)]
pub struct ReviewStore {
    review: RwSignal<Review>,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    pub ply: Memo<usize>,
    pub plies: usize,
}

impl ReviewStore {
    pub fn new(game: Game, seats: Seats) -> Self {
        let (address, plies) = (Address::get(), game.plies());
        let ply_in_address = move || match address.link() {
            Ok(Some(SharedLink::Game { ply, .. })) => Some(ply.unwrap_or_default()),
            _ => None,
        };
        let seats = seats_for_reader(&game, seats, SavedGames::get().has(&game));
        let review = Review::of(game, seats, untrack(ply_in_address).unwrap_or_default());
        let playback = PlaybackStore::new(Playback::watched(review.shown()));
        let review = RwSignal::new(review);
        let shown = ShownGame::new(playback.frame, Memo::new(move |_| seats));
        let ply = Memo::new(move |_| review.read().ply());
        let store = Self { review, playback, shown, ply, plies };

        let wanted = Memo::new(move |_| review.read().wanted());
        EngineClient::get().serve(wanted, move |Answer { query, reply }| {
            if let (Query::Analyse { position }, Reply::Analysis(analysis)) = (query, reply) {
                review.write().accept(position, analysis);
            }
        });
        route::keep_in_address(move || {
            let is_behind = Some(ply.get()) != untrack(ply_in_address);
            is_behind.then(|| store.link())
        });
        // Back and Forward can lead to another move of the same game.
        effect(move || match ply_in_address() {
            Some(wanted) if wanted != ply.get_untracked() => store.go_to(wanted),
            _ => {}
        });
        store
    }

    pub fn read(self) -> impl Deref<Target = Review> {
        self.review.read()
    }

    pub fn link(self) -> SharedLink {
        review_link(&self.review.read_untracked())
    }

    pub fn go_to(self, ply: usize) {
        self.change(&|review| review.go_to(ply));
    }

    pub fn change(self, change: &dyn Fn(&mut Review)) {
        let mut review = self.review.write();
        let earlier_ply = review.ply();
        change(&mut review);
        self.playback.jump(&catch_up_from(earlier_ply, &review));
        self.playback.follow(&review.shown());
    }
}
