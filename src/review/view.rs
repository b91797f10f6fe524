//! One game under review.

use kalaha_present::review::{badges, movers, outcome, press};
use kalaha_rules::{Game, Seats};
use kalaha_teach::Mode;
use kalaha_text::Page;
use leptos::prelude::*;

use super::{
    comment::Comment,
    graph::Graph,
    moves::Moves,
    play_on::PlayOn,
    steps::{self, Steps},
    store::ReviewStore,
};
use crate::{
    board::{self, Board, FarRow},
    chrome::Sharer,
    route,
    services::{lang, text},
    ui::{Button, Glyph, link, live, page_head},
};

#[component]
pub fn ReviewView(game: Game, seats: Seats) -> impl IntoView {
    let end = game.position();
    let (store, sharer) = (ReviewStore::new(game, seats), Sharer::get());
    // Before the board is built, so that the arrows step instead of entering it.
    steps::listen_for_keys(store);

    let movers = Signal::derive(move || movers(&store.read()));
    let badges = Signal::derive(move || match store.playback.is_settled() {
        true => badges(lang(), &store.read()),
        false => Vec::new(),
    });
    let is_untouched =
        Memo::new(move |_| store.ply.get() == 0 && store.read().mode() == Mode::Browse);
    let offer = move || {
        is_untouched.get().then(|| retry_mistakes(store, "quiet offer retry-mistakes")).into_any()
    };
    let share = Button::new("button", text().game.share(), move || sharer.share(&store.link()));
    let to_list = link("to-list", None, Page::Review.name(lang()), route::page_href(Page::Review));
    let head = page_head(
        text().review.title().into_any(),
        view! { {untrack(|| outcome(store.shown.narrator(), &end))} " · " {to_list} }.into_any(),
        vec![retry_mistakes(store, "button retry-mistakes"), share.icon(Glyph::SHARE).view()],
    );
    view! {
        {head}
        <section class="table review">
            <FarRow game=store.shown note=store.shown.far_report()>{live(offer)}</FarRow>
            <Board
                game=store.shown
                movers
                badges
                on_play=move |pit| store.change(&|review| press(review, pit))
                on_skip=store.playback.skip
            />
            <div class="review-panels">
                <Steps store />
                <Graph store />
                <Comment store />
            </div>
        </section>
        <PlayOn store />
        <Moves store />
    }
}

/// It shows once the whole game is analysed.
fn retry_mistakes(store: ReviewStore, class: &'static str) -> AnyView {
    let count = Memo::new(move |_| {
        let review = store.read();
        if review.is_analysed() { review.mistakes().count() } else { 0 }
    });
    let retry = move || {
        store.change(&|review| {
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
