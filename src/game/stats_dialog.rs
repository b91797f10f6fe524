use kalaha_play::LevelStats;
use kalaha_present::{game::MarginChart, words::level_name};
use kalaha_rules::Level;
use leptos::prelude::*;

use super::{chart::chart, progress::Progress, store::GameStore};
use crate::{
    services::{SavedResults, Study, lang, text},
    ui::{Button, Confirm, Dialog, live, words},
};

#[component]
pub fn StatsDialog(open: RwSignal<bool>) -> impl IntoView {
    let (saved, text) = (SavedResults::get(), text().stats);
    let store = GameStore::get();
    Study::get().allow_while(move || open.get() && store.is_at_rest());
    let is_confirming = RwSignal::new(false);
    let content = move || {
        let results = saved.all();
        let is_empty = results.is_empty();
        let level = |level| level_results(level, &LevelStats::of(level, &results));
        let reset = Button::new("button", text.reset(), move || is_confirming.set(!is_empty));
        view! {
            {Level::ALL.into_iter().map(level).collect_view()}
            <p class="fine">{if is_empty { text.empty().into() } else { format!("{} {}", text.chart_key(), text.counting()) }}</p>
            <div class="actions">{reset.disabled(is_empty).view()}</div>
        }
        .into_any()
    };
    view! {
        <Dialog open title=text.title()><Progress />{live(content)}</Dialog>
        <Confirm
            open=is_confirming
            question=text.reset_question()
            detail=text.reset_detail()
            decline=text.reset_cancel()
            accept=text.reset_confirm()
            on_accept=Callback::new(move |()| saved.reset())
        />
    }
}

fn figures(class: &'static str, figures: [(&'static str, usize); 3]) -> AnyView {
    let figure = |(name, value): (&'static str, usize)| {
        view! { <div><dt>{name}</dt><dd>{words(value.to_string())}</dd></div> }.into_any()
    };
    view! { <dl class=class>{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

fn level_results(level: Level, stats: &LevelStats) -> AnyView {
    let (text, has_games) = (text().stats, stats.games() > 0);
    let totals =
        [(text.wins(), stats.wins), (text.draws(), stats.draws), (text.losses(), stats.losses)];
    let details = [
        (text.unaided(), stats.unaided_wins),
        (text.streak(), stats.streaks.current),
        (text.best_streak(), stats.streaks.best),
    ];
    view! {
        <section class="level-results" data-level=level.slug()>
            <h3>
                {level_name(lang(), level)} " "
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
