use kalaha_play::{LevelStats, Outcome, Record, Vault};
use kalaha_rules::Level;
use leptos::prelude::*;

use super::dialog::{Confirm, Dialog};
use crate::{platform::site::text, store::Saved, wording};

#[component]
pub fn StatsDialog(open: RwSignal<bool>) -> impl IntoView {
    let (saved, text) = (Saved::get(), text().stats);
    let (is_confirming, was_reset) = (RwSignal::new(false), Trigger::new());
    let reset = move |()| {
        saved.with_vault(Vault::reset_results);
        was_reset.notify();
    };
    let content = move || {
        saved.track_changes();
        was_reset.track();
        let records = saved.with_vault(Vault::results);
        let is_empty = records.is_empty();
        view! {
            <Results records />
            <div class="actions">
                // A `disabled` button could not take the focus back after a reset.
                <button
                    class="button"
                    aria-disabled=is_empty.then_some("true")
                    on:click=move |_| is_confirming.set(!is_empty)
                >
                    {text.reset()}
                </button>
            </div>
        }
    };
    view! {
        <Dialog open title=text.title()>{content}</Dialog>
        <Confirm
            open=is_confirming
            question=text.reset_question()
            detail=text.reset_detail()
            decline=text.reset_cancel()
            accept=text.reset_confirm()
            on_accept=Callback::new(reset)
        />
    }
}

#[component]
fn Results(records: Vec<Record>) -> impl IntoView {
    let text = text().stats;
    let level = |level| view! { <LevelResults level stats=LevelStats::of(level, &records) /> };
    view! {
        {Level::ALL.map(level)}
        <p class="fine">{if records.is_empty() { text.empty() } else { text.chart_key() }}</p>
    }
}

fn figure(name: &'static str, value: usize) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
}

#[component]
fn LevelResults(level: Level, stats: LevelStats) -> impl IntoView {
    let text = text().stats;
    let has_games = stats.games() > 0;
    let details = has_games.then(|| {
        view! {
            <dl class="details">
                {figure(text.unaided(), stats.unaided_wins)}
                {figure(text.streak(), stats.streaks.current)}
                {figure(text.best_streak(), stats.streaks.best)}
            </dl>
        }
    });
    view! {
        <section class="level-results" data-level=level.slug()>
            <h3>
                {wording::level_name(level)} " "
                <small>{if has_games { text.games(stats.games()) } else { text.no_games().into() }}</small>
            </h3>
            <dl class="figures">
                {figure(text.wins(), stats.wins)}
                {figure(text.draws(), stats.draws)}
                {figure(text.losses(), stats.losses)}
            </dl>
            {has_games.then(|| view! { <MarginChart margins=stats.latest_margins.clone() /> })}
            {details}
        </section>
    }
}

/// A bar for each of the latest games: up for a win, down for a loss.
#[component]
fn MarginChart(margins: Vec<i8>) -> impl IntoView {
    const BAR_PITCH: usize = 8;
    const SCALE_WIDTH: usize = 22;
    const REACH: i32 = 22;
    const SHORTEST: i32 = 3;
    let widest = margins.iter().map(|margin| i32::from(*margin).abs()).fold(10, i32::max);
    let bar = |(index, margin): (usize, &i8)| {
        let length = (i32::from(*margin).abs() * REACH / widest).max(SHORTEST);
        let (class, top) = match Outcome::from_margin(*margin) {
            Outcome::Win => ("win", -length),
            Outcome::Draw => ("draw", -length / 2),
            Outcome::Loss => ("loss", 0),
        };
        view! { <rect class=class x=index * BAR_PITCH + 1 y=top width="6" height=length rx="1.5" /> }
    };
    let spoken: Vec<String> = margins.iter().map(|margin| format!("{margin:+}")).collect();
    let width = LevelStats::CHARTED_GAMES * BAR_PITCH;
    view! {
        <svg
            class="margins"
            viewBox=format!("0 -{REACH} {} {}", width + SCALE_WIDTH, 2 * REACH)
            role="img"
            aria-label=text().stats.chart(margins.len(), spoken.join(", "))
        >
            <path d=format!("M0 0H{width}") />
            <text x=width + 3 y=7 - REACH>{format!("+{widest}")}</text>
            <text x=width + 3 y=REACH>{format!("−{widest}")}</text>
            {margins.iter().enumerate().map(bar).collect_view()}
        </svg>
    }
}
