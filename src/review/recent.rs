//! The latest finished games, newest first.

use kalaha_play::{FinishedGame, RECENT_GAMES};
use kalaha_present::review::RecentEntry;
use kalaha_text::Page;
use leptos::prelude::*;

use crate::{
    platform::time::date_and_time,
    route,
    services::{SavedGames, lang, text},
    ui::{link, live, page_head},
};

#[component]
pub fn RecentGames() -> impl IntoView {
    let (saved, words) = (SavedGames::get(), text().review);
    let list = move || {
        let games = saved.finished();
        if games.is_empty() {
            let href = route::page_href(Page::Game);
            let to_game = link("button primary", None, text().app.to_the_game(), href);
            return view! { <div class="card no-games"><p>{words.no_games()}</p>{to_game}</div> }
                .into_any();
        }
        let entries = games.into_iter().map(|(_, game)| entry(game));
        view! { <ol class="recent">{entries.collect_view()}</ol> }.into_any()
    };
    let (title, detail) = (Page::Review.name(lang()), words.recent(RECENT_GAMES));
    vec![page_head(title.into_any(), detail.into_any(), Vec::new()), live(list)]
}

fn entry(game: FinishedGame) -> AnyView {
    let when = date_and_time(game.at, lang().code());
    let RecentEntry { result, details, class, link, .. } = RecentEntry::of(lang(), game);
    view! {
        <li>
            <a href=route::link_href(&link) class=class>
                <b>{result}</b> " " <small>{details}</small> " " <span>{when}</span>
            </a>
        </li>
    }
    .into_any()
}
