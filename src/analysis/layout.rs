//! The board with its steps, its graph and its card.

use kalaha_present::{
    analysis::Insight,
    review::{badges, movers, review_marks},
};
use kalaha_rules::Variant;
use leptos::prelude::*;

use super::{
    comment::Comment,
    graph::Graph,
    insight::InsightCard,
    steps::{self, Steps},
    store::AnalysisStore,
    thinking::Thinker,
};
use crate::{
    board::{Board, FarRow},
    reactive::{Derived, live},
    services::lang,
    shared::rules_tag,
};

/// `children` are further panels.
#[component]
pub fn AnalysisLayout(
    store: AnalysisStore,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // Before the board is built, so that the arrows step instead of entering it.
    steps::listen_for_keys(store);
    let thinker = Thinker::new(store);
    let insight = Derived::new(move |_| {
        let is_told = !store.read().is_in_game();
        if is_told {
            Insight::of(store.shown.narrator(), &store.line())
        } else {
            Default::default()
        }
    });
    let movers = Signal::derive(move || movers(&store.line()));
    let badges = Signal::derive(move || match store.playback.is_settled() {
        true => badges(lang(), &store.line()),
        false => Vec::new(),
    });
    let position = Derived::new(move |_| store.playback.frame.read().position());
    let marks = Signal::derive(move || match store.is_in_game.get() {
        true => review_marks(&store.line(), position.get()),
        false if store.playback.is_settled() => insight.read().marks.clone(),
        false => Vec::new(),
    });
    let card = move || match store.is_in_game.get() {
        true => view! { <Comment store /> }.into_any(),
        false => view! { <InsightCard store insight thinker /> }.into_any(),
    };
    let variant = Derived::new(move |_| {
        let (exploration, start) = (store.read(), store.read().tree().start());
        Variant {
            mixed: exploration.tree().is_main_fixed() && start.variant().mixed,
            rules: start.rules(),
        }
    });
    view! {
        {live(move || rules_tag(variant.get(), None))}
        <section class="table review" class:story=move || store.is_story.get()>
            <FarRow game=store.shown note=store.shown.far_report() />
            <Board
                game=store.shown
                movers
                badges
                marks
                numbered=true
                on_play=move |pit| store.press(pit)
                on_skip=store.playback.skip
            />
            <div class="review-panels">
                <Steps store />
                <Graph store />
                {live(card)}
                {children.map(|children| children())}
            </div>
        </section>
    }
}
