//! What the story adds to the card, and the moments under it.

use kalaha_present::{
    reasons::rule_idea,
    review::{Moment, grade_class, moments, rule_to_learn},
};
use kalaha_teach::{Lesson, Review};
use leptos::prelude::*;

use crate::{
    analysis::AnalysisStore,
    reactive::{Derived, live, words},
    route,
    services::{lang, text},
    shared::lesson_link,
    ui::{Button, Glyph, icon},
};

/// One thing to do next time, once the whole game is analysed.
pub fn next_time(store: AnalysisStore) -> AnyView {
    let rule = Derived::new(move |_| {
        store.is_story.get().then(|| rule_to_learn(lang(), store.read().main())).flatten()
    });
    live(move || {
        let Some((rule, named)) = rule.get() else { return ().into_any() };
        view! {
            <div class="advice">
                <p>{words(named)}</p>
                <p><b>{text().story.next_time()}</b> " " {words(rule_idea(lang(), rule).into())}</p>
                {lesson_link(Lesson::teaching(rule))}
            </div>
        }
        .into_any()
    })
}

/// The buttons that switch between the story and the values, and that open the analysis board.
#[component]
pub fn ViewSwitch(store: AnalysisStore) -> impl IntoView {
    let switch = move || {
        let button = match store.is_story.get() {
            true => {
                Button::new("button", text().story.details(), move || store.visit(&leave_story))
            }
            false => Button::new("button", text().story.overview(), move || {
                store.visit(&Review::tell_story);
            }),
        };
        button.icon(if store.is_story.get() { Glyph::CHART } else { Glyph::BACK }).view()
    };
    let href = move || route::tree_href(&store.read().cursor());
    let analyse =
        view! { <a class="button" href=href>{icon(Glyph::BRANCH)} {text().analysis.open()}</a> };
    view! { <div class="view-switch">{live(switch)} {analyse}</div> }
}

/// The end of a game has no values, so they begin at its start.
fn leave_story(review: &mut Review) {
    review.go_to(review.played().map_or(0, |_| review.ply()));
}

#[component]
pub fn Moments(store: AnalysisStore) -> impl IntoView {
    let moments = Derived::new(move |_| moments(store.shown.narrator(), store.read().main()));
    let card = move |Moment { ply, title, grade, label, text, .. }| {
        view! {
            <li>
                <button data-grade=grade_class(grade) on:click=move |_| store.visit(&|review| review.go_to(ply))>
                    <b>{words(title)}</b> " " <span class="grade">{words(label.into())}</span> " "
                    <span class="why">{words(text)}</span>
                </button>
            </li>
        }
        .into_any()
    };
    live(move || {
        let cards: Vec<AnyView> = moments.get().into_iter().map(card).collect();
        let section = |cards| {
            view! { <section class="moments"><h2>{text().story.moments()}</h2><ol>{cards}</ol></section> }
                .into_any()
        };
        (!cards.is_empty()).then(|| section(cards)).into_any()
    })
}
