//! The player's rating, and its graph.

use kalaha_play::RatingHistory;
use kalaha_present::game::{RatingGraph, likeness};
use leptos::prelude::*;

use crate::{
    reactive::words,
    services::{lang, text},
};

/// To the right of the graph, for the levels' names.
const LABELS_WIDTH: usize = 80;

pub fn rating(history: &RatingHistory) -> AnyView {
    let text = text().rating;
    let content = match history.games.is_empty() {
        true => view! { <p>{words(text.unrated(history.now()))}</p> }.into_any(),
        false => view! {
            <p class="now"><b>{words(history.now().to_string())}</b> " · " {words(likeness(lang(), history.now()))}</p>
            {graph(RatingGraph::of(lang(), history))}
            <p class="fine">{text.key()}</p>
        }
        .into_any(),
    };
    view! { <section class="rating"><h3>{text.title()}</h3> {content}</section> }.into_any()
}

fn graph(RatingGraph { line, now: (x, y), levels, spoken }: RatingGraph) -> AnyView {
    let width = RatingGraph::WIDTH;
    let level = |(y, name): (u8, String)| {
        view! { <path class="level" d=format!("M0 {y}H{width}") /> <text x=width + 9 y=i32::from(y) + 4>{name}</text> }
            .into_any()
    };
    view! {
        <svg viewBox=format!("-2 -8 {} 114", width + LABELS_WIDTH) role="img" aria-label=spoken>
            <path class="floor" d=format!("M0 100H{width}") />
            {levels.into_iter().map(level).collect_view()}
            <path class="line" d=line />
            <path class="line dot" d=format!("M{x} {y}h.001") />
        </svg>
    }
    .into_any()
}
