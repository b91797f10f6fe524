//! The card about a position that is being explored.

use kalaha_present::analysis::Insight;
use kalaha_rules::Pit;
use leptos::prelude::*;

use super::{store::AnalysisStore, thinking::Thinker};
use crate::{
    platform::focus,
    reactive::{Derived, effect, live, live_text, words},
    services::{Announcer, text},
    ui::{Button, Glyph, icon},
};

#[component]
pub fn InsightCard(
    store: AnalysisStore,
    insight: Derived<Insight>,
    thinker: Thinker,
) -> impl IntoView {
    // The rounds of *Think longer* are not announced, but its end is.
    let spoken = store.playback.once_landed(move || insight.read().spoken());
    let announcer = Announcer::get();
    effect(move || {
        let spoken = spoken.get();
        if !untrack(|| thinker.is_running()) {
            announcer.say_afterwards(spoken);
        }
    });
    let remarks = move || {
        let paragraph = |text: String| view! { <p>{words(text)}</p> }.into_any();
        insight.read().paragraphs.iter().cloned().map(paragraph).collect_view().into_any()
    };
    let to_game = move || store.change(&|it| it.change_main(|game| game.go_to(game.ply())));
    let to_game = untrack(|| store.read().tree().is_main_fixed())
        .then(|| Button::new("button", text().review.back_to_game(), to_game).view());
    view! {
        <section class="comment insight">
            <div class="comment-head">
                <h2>{live_text(move || insight.read().heading.clone())}</h2> {thinker.button()}
            </div>
            {thinker.progress()}
            <div class="remarks">{live(remarks)}</div>
            {live(move || insight.read().line.clone().map(|line| line_button(store, line)).into_any())}
            {to_game}
        </section>
    }
}

fn line_button(store: AnalysisStore, (moves, told): (Vec<Pit>, String)) -> AnyView {
    let follow = move |_| {
        store.play(&moves, 1);
        focus::reveal(".board");
    };
    view! {
        <button class="line" on:click=follow>
            {icon(Glyph::PLAY)}
            <span><b>{text().analysis.add_line()}</b> " " <small>{words(told)}</small></span>
        </button>
    }
    .into_any()
}
