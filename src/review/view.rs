//! One game under review.

use kalaha_play::{Names, link::Link};
use kalaha_present::{
    Page,
    review::{outcome, seats_for_reader},
};
use kalaha_rules::{Game, Seats};
use kalaha_teach::{Review, Tree};
use leptos::prelude::*;

use super::{
    moves::Moves,
    story::{Moments, ViewSwitch, next_time},
};
use crate::{
    analysis::{AnalysisLayout, AnalysisStore, Home, Lines, PlayOn},
    board,
    reactive::{Derived, effect, live},
    route::{self, Address},
    services::{Notice, Notices, SavedAnalyses, SavedGames, Study, lang, text},
    shared::Sharer,
    ui::{Button, Glyph, link, page_head},
};

#[component]
pub fn ReviewView(game: Game, seats: Seats) -> impl IntoView {
    let (store, sharer) = (open(game, seats), Sharer::get());
    let below = move || match store.is_story.get() {
        true => {
            view! { <Moments store /> {retry_mistakes(store, "button retry-below")} }.into_any()
        }
        false => view! { <Lines store /> <PlayOn store /> <Moves store /> }.into_any(),
    };
    let share = move || sharer.share_url(store.url());
    let share = Button::new("button", text().game.share(), share).icon(Glyph::SHARE);
    let to_list = link("to-list", None, Page::Review.name(lang()), route::page_href(Page::Review));
    let outcome = untrack(|| outcome(store.shown.narrator(), store.read().main().game()));
    let head = page_head(
        text().review.title().into_any(),
        view! { {outcome} " · " {to_list} }.into_any(),
        vec![retry_mistakes(store, "button retry-mistakes"), share.view()],
    );
    view! {
        {head}
        <AnalysisLayout store>{next_time(store)} <ViewSwitch store /></AnalysisLayout>
        {live(below)}
    }
}

/// The review starts with all that this browser knows of the game and its players.
fn open(game: Game, seats: Seats) -> AnalysisStore {
    let (games, saved) = (SavedGames::get(), SavedAnalyses::get());
    let people = games.people_of(&game).filter(|_| seats == Seats::TWO_PEOPLE);
    let (seats, names) = people.unwrap_or_else(|| {
        (seats_for_reader(seats, games.was_finished_here(&game, seats)), Names::NONE)
    });
    let address = Address::get();
    let names = match untrack(|| address.link()) {
        Ok(Some(Link::Game { names, .. })) if !names.is_empty() => names,
        _ => names,
    };
    if untrack(|| address.variations(Tree::around(&game))).is_err() {
        Notices::get().show(Notice::Info(text().links.lost_variations()));
    }
    let mut review = Review::new(game, seats, 0);
    Study::get().recall(&mut review);
    let store = AnalysisStore::new(Home::Review(names), review, names);
    let is_analysed = Derived::new(move |_| store.read().main().is_analysed());
    effect(move || {
        if is_analysed.get() {
            untrack(|| saved.keep(store.read().main()));
        }
    });
    store
}

/// It shows once the whole game is analysed.
fn retry_mistakes(store: AnalysisStore, class: &'static str) -> AnyView {
    let count = Derived::new(move |_| {
        let exploration = store.read();
        let review = exploration.main();
        if review.is_analysed() { review.mistakes().count() } else { 0 }
    });
    let retry = move || {
        store.visit(&|review| {
            let first = review.mistakes().next();
            review.retry(first.unwrap_or_default());
        });
        board::take_focus();
    };
    live(move || {
        let label = (count.get() > 0).then(|| text().review.retry_count(count.get()));
        label.map(|label| Button::new(class, &label, retry).view()).into_any()
    })
}
