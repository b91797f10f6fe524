//! A review as a signal, with the worker, the board and the address following it.

use std::ops::Deref;

use kalaha_link::SharedLink;
use kalaha_play::{Names, Playback};
use kalaha_present::review::{catch_up_from, pace, review_link, seats_for_reader};
use kalaha_protocol::Analysis;
use kalaha_rules::{Game, Position, Seats};
use kalaha_teach::Review;
use leptos::prelude::*;

use crate::{
    board::ShownGame,
    platform::focus,
    route::Address,
    services::{
        Derived, EngineClient, History, Pace, PlaybackStore, SavedAnalyses, SavedGames, Study,
        effect,
    },
};

/// The move in the address, or `None` for the story, and whether it is being retried.
type Place = (Option<usize>, bool);

#[derive(Clone, Copy)]
pub struct ReviewStore {
    review: RwSignal<Review>,
    address: Address,
    history: History,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    pub ply: Derived<usize>,
    pub is_retrying: Derived<bool>,
    pub is_story: Derived<bool>,
    pub is_analysed: Derived<bool>,
    pub plies: usize,
}

impl ReviewStore {
    pub fn new(game: Game, seats: Seats) -> Self {
        let (address, plies) = (Address::get(), game.plies());
        let place_in_address = move || match address.link() {
            Ok(Some(SharedLink::Game { ply, .. })) => Some((ply, address.is_retry())),
            _ => None,
        };
        let games = SavedGames::get();
        let people = games.people_of(&game).filter(|_| seats == Seats::TWO_PEOPLE);
        let (seats, names) = people.unwrap_or_else(|| {
            (seats_for_reader(seats, games.was_finished_here(&game, seats)), Names::NONE)
        });
        let mut review = Review::of(game, seats, 0);
        Study::get().recall(&mut review);
        go_to_place(&mut review, untrack(place_in_address).unwrap_or_default());
        let playback = PlaybackStore::new(Playback::watched(review.shown()));
        let review = RwSignal::new(review);
        let shown = ShownGame::new(playback.frame, Derived::new(move |_| seats))
            .naming(Derived::new(move |_| names));
        let ply = Derived::new(move |_| review.read().ply());
        let is_retrying = Derived::new(move |_| review.read().is_retrying());
        let is_story = Derived::new(move |_| review.read().is_story());
        let is_analysed = Derived::new(move |_| review.read().is_analysed());
        let history = History::get();
        let store = Self {
            review,
            address,
            history,
            playback,
            shown,
            ply,
            is_retrying,
            is_story,
            is_analysed,
            plies,
        };
        Pace::get().demand(move || pace(&review.read(), playback.frame.read().shown.plies()));

        let wanted = Derived::new(move |_| review.read().wanted().map(Into::into));
        EngineClient::get().serve(wanted, move |response| {
            if let Some((position, analysis)) = response.into_analysis() {
                store.accept(position, analysis);
            }
        });
        let saved = SavedAnalyses::get();
        effect(move || _ = is_analysed.get().then(|| saved.keep(&review.read_untracked())));

        let place = move || (Some(ply.get()).filter(|_| !is_story.get()), is_retrying.get());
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
                store.follow(&|review| go_to_place(review, wanted));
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

    /// Going into the story or out of it adds to the history, so that Back undoes that.
    pub fn change(self, change: &dyn Fn(&mut Review)) {
        untrack(|| {
            let was_story = self.is_story.get();
            self.follow(change);
            if self.is_story.get() != was_story {
                self.history.push(&self.address.reviewing(&self.link(), self.is_retrying.get()));
            }
        });
    }

    /// For a press far down the page, which also brings the board into view.
    pub fn visit(self, change: &dyn Fn(&mut Review)) {
        self.change(change);
        focus::scroll_to_top();
        focus::move_to(".graph");
    }

    /// An analysis can give the story its place on the board.
    fn accept(self, position: Position, analysis: Analysis) {
        let mut review = self.review.write();
        let earlier_ply = review.ply();
        review.accept(position, analysis);
        if review.ply() != earlier_ply {
            self.playback.jump(&review.shown());
        }
    }

    fn follow(self, change: &dyn Fn(&mut Review)) {
        let mut review = self.review.write();
        let earlier_ply = review.ply();
        change(&mut review);
        self.playback.jump(&catch_up_from(earlier_ply, &review));
        self.playback.follow(&review.shown());
    }
}

fn go_to_place(review: &mut Review, place: Place) {
    match place {
        (ply, true) => review.retry(ply.unwrap_or_default()),
        (Some(ply), false) => review.go_to(ply),
        (None, false) => review.tell_story(),
    }
}
