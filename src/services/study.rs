//! Analyses the player's latest games while nothing else goes on. It has a worker of its own,
//! which is stopped at once when something does, so no move ever waits for it.

use gloo_timers::callback::Timeout;
use kalaha_protocol::{Request, Response};
use kalaha_teach::Review;
use leptos::prelude::*;

use super::{engine::EngineClient, saved::SavedAnalyses};
use crate::reactive::{Derived, effect};

/// Long enough for a page to settle, and for the player to go straight on.
const QUIET_MILLIS: u32 = 1_500;

#[derive(Clone, Copy)]
pub struct Study {
    saved: SavedAnalyses,
    /// How many views say that there is time.
    permits: RwSignal<usize>,
    /// The game in hand. What is known of it outlasts an interruption.
    review: RwSignal<Option<Review>>,
}

impl Study {
    pub(super) fn provide() {
        let study = Self {
            saved: SavedAnalyses::get(),
            permits: RwSignal::new(0),
            review: RwSignal::new(None),
        };
        let (is_idle, timer) = (RwSignal::new(false), StoredValue::new_local(None));
        let is_allowed = Derived::new(move |_| study.permits.get() > 0);
        effect(move || {
            is_idle.set(false);
            timer.set_value(
                is_allowed.get().then(|| Timeout::new(QUIET_MILLIS, move || is_idle.set(true))),
            );
        });
        effect(move || {
            if is_idle.get() {
                study.take_up_next_game();
            }
        });

        let wanted = Derived::new(move |_| {
            study
                .review
                .read()
                .as_ref()
                .filter(|_| is_idle.get())?
                .wanted()
                .first()
                .map(|&position| Request::Analyse { position })
        });
        EngineClient::in_background().serve(wanted, move |answer| study.accept(answer));
        provide_context(study);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Lets it work while `has_time`, until the current component goes away.
    pub fn allow_while(self, has_time: impl Fn() -> bool + Send + Sync + 'static) {
        let has_time: Box<dyn Fn() -> bool + Send + Sync> = Box::new(has_time);
        let has_time = Derived::new(move |_| has_time());
        effect(move || {
            if has_time.get() {
                *self.permits.write() += 1;
                on_cleanup(move || _ = self.permits.try_update(|permits| *permits -= 1));
            }
        });
    }

    /// Whether any of the latest games is still to be analysed.
    pub fn has_work(self) -> bool {
        self.saved.game_to_study().is_some()
    }

    /// Gives `review` all that is known of its game.
    pub fn recall(self, review: &mut Review) {
        self.saved.recall(review);
        for known in self.review.read_untracked().iter() {
            for ply in 0..known.game().plies() {
                if let Some(analysis) = known.analysis(ply) {
                    review.accept(known.game().position_at(ply), analysis.clone());
                }
            }
        }
    }

    fn take_up_next_game(self) {
        let next = self.saved.game_to_study().map(|finished| {
            let mut review = Review::new(finished.game, finished.seats, 0);
            // From the end, as a review's story goes.
            review.tell_story();
            self.recall(&mut review);
            review
        });
        self.review.set(next);
        self.keep_if_done();
    }

    fn accept(self, response: Response) {
        if let (Some((position, analysis)), Some(review)) =
            (response.into_analysis(), self.review.write().as_mut())
        {
            review.accept(position, analysis);
        }
        self.keep_if_done();
    }

    fn keep_if_done(self) {
        if let Some(review) = self.review.read_untracked().as_ref().filter(|it| it.is_analysed()) {
            self.saved.keep(review);
        }
    }
}
