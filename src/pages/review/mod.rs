//! The review of the game in the address, or without one the list of the latest games.

mod comment;
mod graph;
mod moves;
mod recent;
mod remarks;
mod steps;
mod store;
mod words;

use kalaha_link::Link;
use kalaha_protocol::PitValue;
use kalaha_rules::{Level, Side};
use kalaha_teach::{Mode, Review};
use leptos::prelude::*;

use self::{
    comment::Comment, graph::Graph, moves::Moves, recent::RecentGames, steps::Steps,
    store::ReviewStore,
};
use crate::{
    components::{BadLink, Badge, Board, Glyph, Icon, NorthSeat, share, use_link},
    platform::{
        focus,
        site::{self, lang, text},
    },
    wording,
};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let link = use_link();
    move || match link.get() {
        Ok(Some(Link::Game { game, level, ply })) => {
            let review = Review::new(game, level, ply.unwrap_or_default());
            view! { <OneReview review /> }.into_any()
        }
        Ok(_) => view! { <RecentGames /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn OneReview(review: Review) -> impl IntoView {
    let end = review.game().position();
    let (store, share) = (ReviewStore::new(review), share());
    // Before the board is built, so that the arrows step instead of entering it.
    steps::listen_for_keys(store);

    let playable = Memo::new(move |_| {
        let is_open = matches!(store.read().mode(), Mode::Browse | Mode::Retry);
        if is_open { &Side::ALL[..] } else { &[] }
    });
    let is_untouched =
        Memo::new(move |_| store.ply.get() == 0 && store.read().mode() == Mode::Browse);
    let badges = Memo::new(move |_| match store.stage.is_settled() {
        true => badges(&store.read()),
        false => Vec::new(),
    });
    view! {
        <div class="page-head">
            <div>
                <h1>{text().review.title()}</h1>
                <p>{words::outcome(store.players, end)}</p>
            </div>
            <RetryMistakes store class="button retry-mistakes" />
            <button class="button" on:click=move |_| share(&untrack(|| store.link()))>
                <Icon glyph=Glyph::SHARE />
                {text().game.share()}
            </button>
        </div>
        <section class="table review">
            <NorthSeat frame=store.stage.frame players=store.players>
                <Show when=move || is_untouched.get()>
                    <RetryMistakes store class="quiet offer retry-mistakes" />
                </Show>
            </NorthSeat>
            <Board
                frame=store.stage.frame
                players=store.players
                playable
                badges
                on_play=move |pit| store.change(&|review| review.press(pit))
                on_skip=store.stage.skip
            />
            <div class="review-panels" class:retrying=move || store.read().is_retrying()>
                <Steps store />
                <Graph store />
                <Comment store />
            </div>
        </section>
        <PlayOn store />
        <Moves store />
    }
}

#[component]
fn RetryMistakes(store: ReviewStore, class: &'static str) -> impl IntoView {
    let mistakes = Memo::new(move |_| store.mistakes());
    move || {
        let (first, count) = mistakes.get()?;
        let retry = move |_| {
            store.change(&|review| review.retry(first));
            focus::move_to(focus::BOARD);
        };
        Some(
            view! { <button class=class on:click=retry>{text().review.retry_count(count)}</button> },
        )
    }
}

/// Every pit's value, for the side to move.
fn badges(review: &Review) -> Vec<Badge> {
    let analysis = review.analysis(review.ply()).filter(|_| review.mode() == Mode::Browse);
    let Some(analysis) = analysis else { return Vec::new() };
    let best = review.judge(analysis.best).map(|verdict| verdict.best);
    let best_margin = best.and_then(|pit| analysis.value(pit)).map(|value| value.margin);
    let played = review.verdict(review.ply());
    let badge = |value: &PitValue| Badge {
        mark: (played.filter(|played| played.pit == value.pit))
            .map(|played| if played.is_mistake() { "chosen mistaken" } else { "chosen" }),
        pit: value.pit,
        text: words::signed(value.margin, value.exact),
        spoken: words::spoken_value(value.margin, value.exact, Some(value.margin) == best_margin),
        class: match (Some(value.margin) == best_margin, value.exact) {
            (true, true) => "value proven best",
            (true, false) => "value estimate best",
            (false, true) => "value proven",
            (false, false) => "value estimate",
        },
    };
    analysis.values.iter().map(badge).collect()
}

#[component]
fn PlayOn(store: ReviewStore) -> impl IntoView {
    let (share, words) = (share(), text().review);
    let position = Memo::new(move |_| store.read().position_to_play_on());
    move || {
        let position = position.get()?;
        let against = |level: Level| {
            let link = Link::Position { position, level: Some(level) };
            view! {
                <a class="button" href=site::href(&link.path(lang()))>{wording::level_name(level)}</a>
            }
        };
        Some(view! {
            <section class="play-on">
                <h2>{words.play_on()}</h2>
                <div>{Vec::from(Level::ALL.map(against))}</div>
                <button class="button" on:click=move |_| share(&Link::Position { position, level: None })>
                    <Icon glyph=Glyph::SHARE />
                    {text().game.share_position()}
                </button>
            </section>
        })
    }
}
