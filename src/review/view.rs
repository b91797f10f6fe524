//! One game under review.

use kalaha_present::review::{badges, movers, outcome, press, review_marks};
use kalaha_rules::{Game, Seats};
use kalaha_text::Screen;
use leptos::prelude::*;

use super::{
    comment::Comment,
    graph::Graph,
    moves::Moves,
    play_on::PlayOn,
    steps::{self, Steps},
    store::ReviewStore,
    story::{Moments, ViewSwitch, next_time},
};
use crate::{
    board::{self, Board, FarRow},
    chrome::{Sharer, rules_tag},
    route,
    services::{Derived, lang, text},
    ui::{Button, Glyph, link, live, page_head},
};

#[component]
pub fn ReviewView(game: Game, seats: Seats) -> impl IntoView {
    let rules = rules_tag(game.start().variant(), None);
    let (store, sharer) = (ReviewStore::new(game, seats), Sharer::get());
    // Before the board is built, so that the arrows step instead of entering it.
    steps::listen_for_keys(store);

    let movers = Signal::derive(move || movers(&store.read()));
    let badges = Signal::derive(move || match store.playback.is_settled() {
        true => badges(lang(), &store.read()),
        false => Vec::new(),
    });
    let position = Derived::new(move |_| store.playback.frame.read().position());
    let marks = Signal::derive(move || review_marks(&store.read(), position.get()));
    let below = move || match store.is_story.get() {
        true => {
            view! { <Moments store /> {retry_mistakes(store, "button retry-below")} }.into_any()
        }
        false => view! { <PlayOn store /> <Moves store /> }.into_any(),
    };
    let share = Button::new("button", text().game.share(), move || sharer.share(&store.link()));
    let to_list =
        link("to-list", None, Screen::Review.name(lang()), route::page_href(Screen::Review));
    let head = page_head(
        text().review.title().into_any(),
        view! { {untrack(|| outcome(store.shown.narrator(), store.read().game()))} " · " {to_list} }.into_any(),
        vec![retry_mistakes(store, "button retry-mistakes"), share.icon(Glyph::SHARE).view()],
    );
    view! {
        {head}
        {rules}
        <section class="table review" class:story=move || store.is_story.get()>
            <FarRow game=store.shown note=store.shown.far_report() />
            <Board
                game=store.shown
                movers
                badges
                marks
                numbered=true
                on_play=move |pit| store.change(&|review| press(review, pit))
                on_skip=store.playback.skip
            />
            <div class="review-panels">
                <Steps store />
                <Graph store />
                <Comment store />
                {next_time(store)}
                <ViewSwitch store />
            </div>
        </section>
        {live(below)}
    }
}

/// It shows once the whole game is analysed.
fn retry_mistakes(store: ReviewStore, class: &'static str) -> AnyView {
    let count = Derived::new(move |_| {
        let review = store.read();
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
