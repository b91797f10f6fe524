//! A review as a signal, with the worker, the board and the address following it.

use std::ops::Deref;

use kalaha_link::Link;
use kalaha_protocol::{Answer, Query, Reply};
use kalaha_rules::Side;
use kalaha_teach::{Mode, Review};
use leptos::prelude::*;

use super::words;
use crate::{
    platform::site::{self, lang},
    store::{Engine, Saved, Stage},
    wording::Players,
};

#[derive(Clone, Copy)]
pub(super) struct ReviewStore {
    review: RwSignal<Review>,
    pub stage: Stage,
    pub players: Players,
    pub ply: Memo<usize>,
    pub plies: usize,
}

impl ReviewStore {
    pub fn new(review: Review) -> Self {
        let stage = Stage::new(review.shown(), &Side::ALL);
        let (players, plies) = (players(&review), review.game().plies());
        let review = RwSignal::new(review);
        let ply = Memo::new(move |_| review.read().ply());

        let wanted = Memo::new(move |_| review.read().wanted());
        Engine::get().serve(wanted, move |Answer { query, reply }| {
            if let (Query::Analyse { position }, Reply::Analysis(analysis)) = (query, reply) {
                review.write().accept(position, analysis);
            }
        });
        Self { review, stage, players, ply, plies }
    }

    pub fn read(self) -> impl Deref<Target = Review> {
        self.review.read()
    }

    /// The first mistake and how many there are, once the whole game is analysed.
    pub fn mistakes(self) -> Option<(usize, usize)> {
        let review = self.read();
        let first = review.mistakes().next().filter(|_| review.is_analysed())?;
        Some((first, review.mistakes().count()))
    }

    pub fn link(self) -> Link {
        let review = self.read();
        let ply = Some(review.ply()).filter(|ply| *ply > 0);
        Link::Game { game: review.game().clone(), level: review.level(), ply }
    }

    pub fn go_to(self, ply: usize) {
        self.change(&|review| review.go_to(ply));
    }

    /// One step forward and any detour are played on the board. Other changes show at once.
    pub fn change(self, change: &dyn Fn(&mut Review)) {
        untrack(|| {
            let earlier = self.read().ply();
            self.review.update(change);
            let review = self.read();
            let is_step = review.ply() == earlier + 1 && review.mode() == Mode::Browse;
            self.stage.jump(&review.game().until(if is_step { earlier } else { review.ply() }));
            self.stage.follow(&review.shown());
            if review.ply() != earlier {
                keep_in_address(&self.link());
            }
        });
    }
}

/// A game from a set position is never kept, so it is taken to be the player's own.
fn players(review: &Review) -> Players {
    let game = review.game();
    let is_own = || {
        game.start().as_start().is_none() || Saved::get().with_vault(|vault| vault.has_game(game))
    };
    match review.level() {
        Some(level) if !is_own() => Players::Guest(level),
        level => words::players(level),
    }
}

/// Lets a reload and Back return to the same move. It goes around the router, which would build
/// the page anew, and would panic when Safari refuses quick changes of the address.
fn keep_in_address(link: &Link) -> Option<()> {
    let history = window().history().ok()?;
    let href = site::href(&link.path(lang()));
    history.replace_state_with_url(&history.state().ok()?, "", Some(&href)).ok()
}
