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
    route::Address,
    services::{EngineClient, PlaybackStore, SavedGames, effect},
};

#[derive(Clone, Copy)]
pub struct ReviewStore {
    review: RwSignal<Review>,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    pub ply: Memo<usize>,
    pub is_retrying: Memo<bool>,
    pub plies: usize,
}

impl ReviewStore {
    pub fn new(game: Game, seats: Seats) -> Self {
        let (address, plies) = (Address::get(), game.plies());
        let place_in_address = move || match address.link() {
            Ok(Some(SharedLink::Game { ply, .. })) => {
                Some((ply.unwrap_or_default(), address.is_retry()))
            }
            _ => None,
        };
        let seats = seats_for_reader(seats, SavedGames::get().was_finished_here(&game, seats));
        let mut review = Review::of(game, seats, 0);
        go_to_place(&mut review, untrack(place_in_address).unwrap_or_default());
        let playback = PlaybackStore::new(Playback::watched(review.shown()));
        let review = RwSignal::new(review);
        let shown = ShownGame::new(playback.frame, Memo::new(move |_| seats));
        let ply = Memo::new(move |_| review.read().ply());
        let is_retrying = Memo::new(move |_| review.read().is_retrying());
        let store = Self { review, playback, shown, ply, is_retrying, plies };

        let wanted = Memo::new(move |_| review.read().wanted());
        EngineClient::get().serve(wanted, move |Answer { query, reply }| {
            if let (Query::Analyse { position }, Reply::Analysis(analysis)) = (query, reply) {
                review.write().accept(position, analysis);
            }
        });
        let place = move || (ply.get(), is_retrying.get());
        address.keep_up(move || {
            let place = place();
            untrack(|| {
                (Some(place) != place_in_address())
                    .then(|| address.reviewing(&store.link(), place.1))
            })
        });
        // Back and Forward can lead to another move of the same game.
        effect(move || {
            if let Some(wanted) = place_in_address().filter(|wanted| *wanted != untrack(place)) {
                store.change(&|review| go_to_place(review, wanted));
            }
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

fn go_to_place(review: &mut Review, (ply, is_retry): (usize, bool)) {
    if is_retry { review.retry(ply) } else { review.go_to(ply) }
}
