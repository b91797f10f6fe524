//! The card that speaks about the move at hand.

use kalaha_play::link::Link;
use kalaha_present::review::{LineOffer, Offer, Remarks, grade_class, grade_name};
use kalaha_rules::Pit;
use kalaha_teach::{Mode, Review};
use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::{
    board,
    platform::focus,
    reactive::{Derived, effect, live, words},
    route,
    services::{Announcer, lang, text},
    shared::lesson_link,
    ui::{Button, Glyph, icon, link},
};

#[component]
pub fn Comment(store: AnalysisStore) -> impl IntoView {
    let announcer = Announcer::get();
    let remarks = Derived::new(move |_| Remarks::of(store.shown.narrator(), &store.line()));
    let spoken = store.playback.once_landed(move || remarks.read().spoken(lang()));
    effect(move || announcer.say_afterwards(spoken.get()));
    // The keyboard's next stop is the board in a retry, and after a try what the card offers.
    let mode = store.playback.once_landed(move || store.line().mode());
    effect(move || match mode.get() {
        Mode::Retry => request_animation_frame(board::take_focus),
        Mode::Tried(_) => request_animation_frame(|| _ = focus::move_to(".offers > *")),
        _ => {}
    });

    live(move || {
        let Remarks {
            heading,
            grade,
            paragraphs,
            is_estimate,
            lesson,
            lines,
            offers,
            offers_play_on,
        } = remarks.get();
        let play_on = offers_play_on.then(|| play_on_link(store)).flatten();
        let paragraph = |text: String| view! { <p>{words(text)}</p> }.into_any();
        view! {
            <section class="comment" data-grade=grade.map(grade_class)>
                <div class="comment-head">
                    <h2>{words(heading)}</h2>
                    <span class="grade">{grade.map(|grade| words(grade_name(lang(), grade).into()))}</span>
                    {is_estimate.then(estimate_mark)}
                </div>
                <div class="remarks">{paragraphs.into_iter().map(paragraph).collect_view()}</div>
                <div class="offers">{offers.into_iter().map(|it| offer(store, it)).collect_view()} {play_on}</div>
                {lines.into_iter().map(|pit| line(store, pit)).collect_view()}
                {lesson.map(lesson_link)}
            </section>
        }
        .into_any()
    })
}

fn estimate_mark() -> AnyView {
    let text = text().review;
    view! { <span class="estimate-mark" title=text.is_estimate()>{text.legend_estimate()}</span> }
        .into_any()
}

/// On a phone the board may have been scrolled away to read the card.
fn change_in_sight(store: AnalysisStore, change: &dyn Fn(&mut Review)) {
    store.change_line(change);
    focus::reveal(".board");
}

fn line(store: AnalysisStore, pit: Pit) -> AnyView {
    // The card is built anew when its remarks change, and not for each analysis that comes.
    let LineOffer { label, detail, .. } =
        untrack(|| LineOffer::of(store.shown.narrator(), &store.line(), pit));
    let is_shown = move || (store.line().mode() == Mode::Line(pit)).then_some("true");
    view! {
        <button
            class="line"
            aria-current=is_shown
            on:click=move |_| change_in_sight(store, &|review| review.show_line(pit))
        >
            {icon(Glyph::PLAY)}
            <span><b>{words(label)}</b> " " <small>{words(detail)}</small></span>
        </button>
    }
    .into_any()
}

fn offer(store: AnalysisStore, offer: Offer) -> AnyView {
    let class = if offer.is_primary() { "button primary" } else { "button" };
    let accept = move || change_in_sight(store, &|review| offer.accept(review));
    Button::new(class, offer.label(lang()), accept).view()
}

/// The link plays on against the game's own opponent. The section below offers the other levels.
fn play_on_link(store: AnalysisStore) -> Option<AnyView> {
    let (position, player) = store.line().play_on()?;
    let href =
        route::link_href(&Link::play_from(position, player, store.line().seats().computer()));
    Some(link("button", None, text().review.play_on_here(), href))
}
