//! *Statistics*'s account of the stones lost per move, and of the commonest mistake.

use kalaha_present::game::{MarginChart, ProgressReport};
use kalaha_rules::Variant;
use kalaha_teach::{Lesson, RuleOfThumb};
use leptos::prelude::*;

use super::chart::chart;
use crate::{
    platform::time,
    reactive::{live, words},
    route,
    services::{SavedMistakes, SavedResults, Study, lang, text},
    shared::lesson_link,
    ui::link,
};

#[component]
pub fn Progress(variant: RwSignal<Variant>) -> impl IntoView {
    let (mistakes, results, study) = (SavedMistakes::get(), SavedResults::get(), Study::get());
    let text = text().mistakes;
    live(move || {
        // Only counted games, so that *Reset* clears this too.
        let mut games = mistakes.read().games.clone();
        games.retain(|game| results.of(game.id).is_some_and(|it| it.variant == variant.get()));
        let studying =
            study.has_work().then(|| view! { <p class="fine">{text.studying()}</p> }.into_any());
        let Some(ProgressReport { summary, bars, scale, spoken, commonest, .. }) =
            ProgressReport::of(lang(), &games)
        else {
            return studying.into_any();
        };
        view! {
            <section class="progress">
                <h3>{text.progress()}</h3>
                <p>{words(summary)}</p>
                {chart(bars, MarginChart::REACH, [scale.to_string(), "0".into()], spoken)}
                <p class="fine">{text.chart_key()}</p>
                {commonest.map(|(rule, said)| commonest_mistake(mistakes, rule, said))}
                {studying}
            </section>
        }
        .into_any()
    })
}

fn commonest_mistake(mistakes: SavedMistakes, rule: RuleOfThumb, said: String) -> AnyView {
    let book = mistakes.read();
    let due: Vec<u32> = book.due(time::local_day(), Some(rule)).map(|it| it.id()).collect();
    let practise = due.first().map(|first| {
        let label = text().mistakes.practise_habit(due.len());
        link("button primary", None, &label, route::practice_href(Some(*first), Some(rule)))
    });
    view! { <p>{words(said)}</p><div class="ways">{practise} {lesson_link(Lesson::teaching(rule))}</div> }.into_any()
}
