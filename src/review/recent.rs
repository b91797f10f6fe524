//! *Your games*: the games that wait, and the latest finished ones.

use kalaha_play::{FinishedGame, RECENT_GAMES, link::Link};
use kalaha_present::{Page, review::RecentEntry};
use leptos::prelude::*;

use super::waiting::WaitingGames;
use crate::{
    reactive::live,
    route,
    services::{SavedGames, lang, text},
    shared::list_entry,
    ui::{Glyph, link, page_head},
};

/// `children` stand above the lists.
#[component]
pub fn RecentGames(children: Children) -> impl IntoView {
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
    let analysis = route::page_href(Page::Analysis);
    let analysis = link("button", Some(Glyph::BRANCH), Page::Analysis.name(lang()), analysis);
    vec![
        page_head(title.into_any(), detail.into_any(), vec![analysis]),
        children(),
        WaitingGames().into_any(),
        view! { <h2 class="finished-games">{words.finished()}</h2> }.into_any(),
        live(list),
    ]
}

fn entry(finished: FinishedGame) -> AnyView {
    let entry = RecentEntry::finished(lang(), &finished);
    let link = Link::Game { game: finished.game, seats: finished.seats, ply: None };
    let link = list_entry(entry, finished.at, route::link_href(&link), Box::new(|| {}));
    view! { <li>{link}</li> }.into_any()
}
