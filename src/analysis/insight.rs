//! The card about a position that is being explored.

use kalaha_present::analysis::Insight;
use kalaha_rules::Pit;
use leptos::prelude::*;

use super::{store::AnalysisStore, thinking::Thinker};
use crate::{
    platform::focus,
    services::{Announcer, Derived, effect, text},
    ui::{Button, Glyph, icon, live, words},
};

#[component]
pub fn InsightCard(
    store: AnalysisStore,
    insight: Derived<Insight>,
    thinker: Thinker,
) -> impl IntoView {
    // Not for each round of a longer think, whose end is said.
    let spoken = store.playback.once_landed(move || insight.read().spoken());
    let announcer = Announcer::get();
    effect(move || {
        let spoken = spoken.get();
        if !untrack(|| thinker.is_running()) {
            announcer.say_afterwards(spoken);
        }
    });
    let said = move || {
        let Insight { heading, paragraphs, .. } = insight.get();
        let paragraph = |text: String| view! { <p>{words(text)}</p> }.into_any();
        view! {
            <div class="comment-head"><h2>{words(heading)}</h2></div>
            <div class="remarks">{paragraphs.into_iter().map(paragraph).collect_view()}</div>
        }
        .into_any()
    };
    let to_game = move || store.change(&|it| it.change_main(|game| game.go_to(game.ply())));
    let to_game = untrack(|| store.read().tree().is_main_fixed())
        .then(|| Button::new("button", text().review.back_to_game(), to_game).view());
    view! {
        <section class="comment insight">
            {live(said)}
            {live(move || insight.read().line.clone().map(|line| line_button(store, line)).into_any())}
            {thinker.view(to_game)}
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
