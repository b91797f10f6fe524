//! Explains an extra move, a capture and the sweep, each the first time that a new player sees it.

use kalaha_present::board::{Explanation, Frame};
use leptos::prelude::*;

use crate::{
    reactive::{Derived, effect},
    services::{Announcer, Pace, SavedProgress, SavedResults, lang},
};

/// After so many games, a player knows the rules.
const GAMES_AS_NEWCOMER: usize = 3;

/// Gives what is being explained, and slows the board down for it. While the game `is_rushed`, it
/// goes fast instead.
pub fn explain_first_times(
    frame: Derived<Frame>,
    is_rushed: Derived<bool>,
) -> Derived<Option<Explanation>> {
    let (progress, pace, announcer) = (SavedProgress::get(), Pace::get(), Announcer::get());
    let is_newcomer = SavedResults::get().count() < GAMES_AS_NEWCOMER;
    let is_new = move |it: &Explanation| {
        let is_watched = is_newcomer && !is_rushed.get() && pace.slowed(1).is_some();
        is_watched && !progress.read().explained.contains(it.kind.into_str())
    };
    let explanation = Derived::new(move |earlier: Option<&Option<Explanation>>| {
        let frame = frame.read();
        let goes_on = earlier.copied().flatten().and_then(|earlier| earlier.at(&frame));
        goes_on.or_else(|| Explanation::of(&frame).filter(|it| untrack(|| is_new(it))))
    });
    pace.demand(move || match is_rushed.get() {
        true => Some(pace.rush()),
        false => pace.slowed(Some(explanation.get()?.slowness()).filter(|times| *times > 1)?),
    });
    let news = Derived::new(move |_| explanation.get().map(|it| (it.kind, it.sentence(lang()))));
    effect(move || {
        if let Some((kind, sentence)) = news.get() {
            progress.change(&|it| _ = it.explained.insert(kind.into_str().to_owned()));
            announcer.say(sentence);
        }
    });
    explanation
}
