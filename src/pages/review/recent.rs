//! The latest finished games, newest first.

use kalaha_link::Link;
use kalaha_play::{RECENT_GAMES, RecentGame};
use kalaha_rules::Side;
use kalaha_text::Page;
use leptos::prelude::*;

use super::words;
use crate::{
    platform::{
        site::{self, lang, text},
        time::date_and_time,
    },
    store::Saved,
    wording,
};

#[component]
pub(super) fn RecentGames() -> impl IntoView {
    let (saved, words) = (Saved::get(), text().review);
    let list = move || {
        saved.track_changes();
        let games = saved.with_vault(|vault| vault.recent_games());
        if games.is_empty() {
            return view! {
                <div class="card no-games">
                    <p>{words.no_games()}</p>
                    <a class="button primary" href=site::page_href(Page::Game)>
                        {text().app.to_the_game()}
                    </a>
                </div>
            }
            .into_any();
        }
        let entries = games.into_iter().map(|(_, game)| entry(game)).collect_view();
        view! { <ol class="recent">{entries}</ol> }.into_any()
    };
    view! {
        <div class="page-head">
            <div>
                <h1>{Page::Review.name(lang())}</h1>
                <p>{words.recent(RECENT_GAMES)}</p>
            </div>
        </div>
        {list}
    }
}

fn entry(RecentGame { opponent, game, at }: RecentGame) -> impl IntoView {
    let (level, end) = (opponent.level(), game.position());
    let outcome = match (level, end.leader()) {
        (Some(_), Some(Side::South)) => "won",
        (Some(_), Some(Side::North)) => "lost",
        _ => "even",
    };
    let stones = game.start().as_start().map(|stones| wording::stones(stones.per_pit()));
    let details: Vec<String> =
        [Some(words::opponent(level)), stones].into_iter().flatten().collect();
    let link = Link::Game { game, level, ply: None };
    view! {
        <li>
            <a href=site::href(&link.path(lang())) class=outcome>
                <b>{words::players(level).result(&end)}</b>
                " "
                <small>{details.join(" · ")}</small>
                " "
                <span>{date_and_time(at)}</span>
            </a>
        </li>
    }
}
