use kalaha_play::LevelStats;
use kalaha_present::{game::MarginChart, house::variant_name, words::level_name};
use kalaha_rules::{Computer, Level, Variant};
use leptos::prelude::*;

use super::{chart::chart, progress::Progress, rating::rating};
use crate::{
    reactive::{live, words},
    services::{SavedNextGame, SavedResults, Study, lang, text},
    ui::{Button, Choice, Confirm, segmented},
};

#[component]
pub fn Statistics() -> impl IntoView {
    let (saved, next_game) = (SavedResults::get(), SavedNextGame::get());
    let (adaptive, text) = (text().opponent.adaptive(), text().stats);
    Study::get().allow_while(|| true);
    let is_confirming = RwSignal::new(false);
    let variant = RwSignal::new(next_game.untracked().variant);
    let content = move || {
        let history = saved.rating(variant.get());
        let stats = |is_against: &dyn Fn(Computer) -> bool| {
            let results = history.games.iter().map(|(result, _)| *result);
            LevelStats::of(&Vec::from_iter(results.filter(|it| is_against(it.computer))))
        };
        let level = |level: Level| {
            level_results(level.slug(), level_name(lang(), level), &stats(&|it| it == level.into()))
        };
        let others = [
            ("tilpasset", adaptive, stats(&Computer::is_adaptive)),
            ("animals", text.animals(), stats(&|it| it.animal().is_some())),
        ];
        let others = others.into_iter().filter(|(.., stats)| stats.games() > 0);
        let is_empty = history.games.is_empty();
        let key = match is_empty {
            true => text.empty().into(),
            false => format!("{} {}", text.chart_key(), text.counting()),
        };
        let reset = Button::new("button", text.reset(), move || is_confirming.set(!is_empty));
        view! {
            {others.map(|(slug, name, stats)| level_results(slug, name, &stats)).collect_view()}
            {Level::ALL.into_iter().map(level).collect_view()}
            <p class="fine">{key}</p>
            <div class="actions">{reset.disabled(is_empty).view()}</div>
        }
        .into_any()
    };
    view! {
        <section class="statistics" aria-label=text.title()>
            <h2>{text.title()}</h2>
            {live(move || variants(saved, next_game.read().variant, variant))}
            {live(move || rating(&saved.rating(variant.get())))}
            <Progress variant />
            {live(content)}
        </section>
        <Confirm
            open=is_confirming
            question=text.reset_question()
            detail=text.reset_detail()
            decline=text.reset_cancel()
            accept=text.reset_confirm()
            on_accept=Callback::new(move |()| {
                variant.set(next_game.untracked().variant);
                saved.reset();
            })
        />
    }
}

/// The choice of whose results to show, once there is more than the standard game.
fn variants(saved: SavedResults, chosen: Variant, shown: RwSignal<Variant>) -> AnyView {
    let mut all = vec![Variant::STANDARD];
    for variant in [chosen].into_iter().chain(saved.variants()) {
        if !all.contains(&variant) {
            all.push(variant);
        }
    }
    let choice = |&variant: &Variant| {
        let name = variant_name(lang(), variant);
        Choice::new(&name, move || shown.get() == variant, move || shown.set(variant))
    };
    let choices = || segmented(text().house.results_for(), all.iter().map(choice).collect());
    (all.len() > 1).then(|| view! { <div class="variants">{choices()}</div> }.into_any()).into_any()
}

fn figures(class: &'static str, figures: [(&'static str, usize); 3]) -> AnyView {
    let figure = |(name, value): (&'static str, usize)| {
        view! { <div><dt>{name}</dt><dd>{words(value.to_string())}</dd></div> }.into_any()
    };
    view! { <dl class=class>{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

fn level_results(slug: &'static str, name: &'static str, stats: &LevelStats) -> AnyView {
    let (text, has_games) = (text().stats, stats.games() > 0);
    let totals =
        [(text.wins(), stats.wins), (text.draws(), stats.draws), (text.losses(), stats.losses)];
    let details = [
        (text.unaided(), stats.unaided_wins),
        (text.streak(), stats.streaks.current),
        (text.best_streak(), stats.streaks.best),
    ];
    view! {
        <section class="level-results" data-level=slug>
            <h3>
                {name} " "
                <small>{if has_games { text.games(stats.games()) } else { text.no_games().into() }}</small>
            </h3>
            {figures("figures", totals)}
            {has_games.then(|| margins(&stats.latest_margins))}
            {has_games.then(|| figures("details", details))}
        </section>
    }
    .into_any()
}

fn margins(latest: &[i8]) -> AnyView {
    let MarginChart { bars, scale, spoken, .. } = MarginChart::of(lang(), latest);
    chart(bars, 0, [format!("+{scale}"), format!("−{scale}")], spoken)
}
