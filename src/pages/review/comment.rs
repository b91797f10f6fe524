//! The card that speaks about the move at hand.

use kalaha_rules::Pit;
use kalaha_teach::{Mode, Review};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{
    remarks::{Offer, Remarks},
    store::ReviewStore,
    words,
};
use crate::{
    components::{Glyph, Icon},
    platform::{focus, site::text},
    store::Announcer,
};

const PLAY: Glyph = Glyph("M8 5l11 7-11 7z");

#[component]
pub(super) fn Comment(store: ReviewStore) -> impl IntoView {
    let announcer = Announcer::get();
    let remarks = Memo::new(move |_| Remarks::of(&store.read(), store.players));
    // Nothing is said while stones fly.
    let spoken = Memo::new(move |earlier: Option<&String>| match earlier {
        Some(earlier) if !store.stage.is_settled() => earlier.clone(),
        _ => remarks.read().spoken(),
    });
    Effect::new(move || announcer.say_afterwards(spoken.get()));

    let grade = move || remarks.read().grade.map(words::grade);
    let paragraphs =
        move || remarks.get().paragraphs.into_iter().map(|it| view! { <p>{it}</p> }).collect_view();
    let lines = move || remarks.get().lines.into_iter().map(|pit| line(store, pit)).collect_view();
    let offers = move || remarks.get().offers.into_iter().map(|it| offer(store, it)).collect_view();
    view! {
        <section class="comment" data-grade=move || grade().map(|(_, slug)| slug)>
            <div class="comment-head">
                <h2>{move || remarks.read().heading.clone()}</h2>
                <span class="grade">{move || grade().map(|(name, _)| name)}</span>
            </div>
            {paragraphs}
            <div class="offers">{offers}</div>
            {lines}
        </section>
    }
}

/// On a phone the board may have been scrolled away to read the card.
fn change_in_sight(store: ReviewStore, change: &dyn Fn(&mut Review)) {
    store.change(change);
    focus::reveal(".board");
}

fn line(store: ReviewStore, pit: Pit) -> impl IntoView {
    let moves = words::line(store.players, &store.read().line(pit));
    let is_shown = store.read().mode() == Mode::Line(pit);
    view! {
        <button
            class="line"
            aria-current=is_shown.then_some("true")
            on:click=move |_| change_in_sight(store, &|review| review.show_line(pit))
        >
            <Icon glyph=PLAY />
            <span><b>{text().review.show_line(pit)}</b> " " <small>{moves}</small></span>
        </button>
    }
}

fn offer(store: ReviewStore, offer: Offer) -> impl IntoView {
    let words = text().review;
    let (label, is_primary) = match offer {
        Offer::Retry => (words.retry(), true),
        Offer::TryAgain => (text().exercise.try_again(), true),
        Offer::ShowAnswer => (words.show_answer(), false),
        Offer::NextMistake(_) => (words.next_mistake(), false),
        Offer::FirstMistake(_) => (words.retry_mistakes(), true),
        Offer::BackToGame => (words.back_to_game(), false),
    };
    let accept = move |review: &mut Review| match offer {
        Offer::Retry | Offer::TryAgain => review.retry(review.ply()),
        Offer::NextMistake(ply) | Offer::FirstMistake(ply) => review.retry(ply),
        Offer::ShowAnswer | Offer::BackToGame => review.go_to(review.ply()),
    };
    // The second half of a double click was aimed at the offer that stood here before.
    let on_click =
        move |event: MouseEvent| _ = (event.detail() <= 1).then(|| change_in_sight(store, &accept));
    view! { <button class="button" class:primary=is_primary on:click=on_click>{label}</button> }
}
