//! The card that speaks about the move at hand.

use kalaha_present::review::{self, Offer, Remarks, grade_class, grade_name};
use kalaha_rules::Pit;
use kalaha_teach::{Mode, Review};
use leptos::prelude::*;

use super::store::ReviewStore;
use crate::{
    platform::focus,
    services::{Announcer, effect, lang, text},
    ui::{Button, Glyph, icon, live},
};

#[component]
pub fn Comment(store: ReviewStore) -> impl IntoView {
    let announcer = Announcer::get();
    let remarks = Memo::new(move |_| Remarks::of(store.shown.narrator(), &store.read()));
    let spoken = store.playback.once_landed(move || remarks.read().spoken(lang()));
    effect(move || announcer.say_afterwards(spoken.get()));

    live(move || {
        let Remarks { heading, grade, paragraphs, lines, offers, .. } = remarks.get();
        let paragraph = |text: String| view! { <p>{text}</p> }.into_any();
        view! {
            <section class="comment" data-grade=grade.map(grade_class)>
                <div class="comment-head">
                    <h2>{heading}</h2>
                    <span class="grade">{grade.map(|grade| grade_name(lang(), grade).into_any())}</span>
                </div>
                {paragraphs.into_iter().map(paragraph).collect_view()}
                <div class="offers">{offers.into_iter().map(|it| offer(store, it)).collect_view()}</div>
                {lines.into_iter().map(|pit| line(store, pit)).collect_view()}
            </section>
        }
        .into_any()
    })
}

/// On a phone the board may have been scrolled away to read the card.
fn change_in_sight(store: ReviewStore, change: &dyn Fn(&mut Review)) {
    store.change(change);
    focus::reveal(".board");
}

fn line(store: ReviewStore, pit: Pit) -> AnyView {
    let moves = review::line(store.shown.narrator(), &store.read().line(pit));
    let is_shown = store.read().mode() == Mode::Line(pit);
    view! {
        <button
            class="line"
            aria-current=is_shown.then_some("true")
            on:click=move |_| change_in_sight(store, &|review| review.show_line(pit))
        >
            {icon(Glyph::PLAY)}
            <span><b>{text().review.show_line(pit)}</b> " " <small>{moves}</small></span>
        </button>
    }
    .into_any()
}

fn offer(store: ReviewStore, offer: Offer) -> AnyView {
    let class = if offer.is_primary() { "button primary" } else { "button" };
    let accept = move || change_in_sight(store, &|review| offer.accept(review));
    Button::new(class, offer.label(lang()), accept).once().view()
}
