//! *Your games*: the games that wait, and the finished ones.

use kalaha_play::{FinishedGame, link::Link};
use kalaha_present::{Page, review::RecentEntry};
use leptos::prelude::*;

use super::waiting::WaitingGames;
use crate::{
    platform::focus,
    reactive::{Derived, live},
    route,
    services::{SavedGames, lang, text},
    shared::list_entry,
    ui::{Button, Glyph, link, page_head},
};

/// So many more finished games are shown at a time.
const PAGE: usize = 20;

/// `children` stand above the lists.
#[component]
pub fn RecentGames(children: Children) -> impl IntoView {
    let (saved, words) = (SavedGames::get(), text().review);
    let shown = RwSignal::new(PAGE);
    // One more than is shown tells that there are older ones.
    let games = Derived::new(move |_| saved.finished(shown.get() + 1));
    let show_older = move || {
        let first_new = format!(".finished-list li:nth-child({}) a", shown.get_untracked() + 1);
        *shown.write() += PAGE;
        request_animation_frame(move || _ = focus::move_to(&first_new));
    };
    let older = move || {
        let button = || Button::new("button older", words.older(), show_older).view();
        (games.read().len() > shown.get()).then(button).into_any()
    };
    let list = move || {
        let games = games.get();
        if games.is_empty() {
            let href = route::page_href(Page::Game);
            let to_game = link("button primary", None, text().app.to_the_game(), href);
            return view! { <div class="card no-games"><p>{words.no_games()}</p>{to_game}</div> }
                .into_any();
        }
        let entries = games.into_iter().take(shown.get()).map(entry);
        view! { <ol class="recent finished-list">{entries.collect_view()}</ol> }.into_any()
    };
    let (title, detail) = (Page::Review.name(lang()), words.recent());
    let analysis = route::page_href(Page::Analysis);
    let analysis = link("button", Some(Glyph::BRANCH), Page::Analysis.name(lang()), analysis);
    vec![
        page_head(title.into_any(), detail.into_any(), vec![analysis]),
        children(),
        WaitingGames().into_any(),
        view! { <h2 class="finished-games">{words.finished()}</h2> }.into_any(),
        live(list),
        live(older),
    ]
}

fn entry(finished: FinishedGame) -> AnyView {
    let entry = RecentEntry::finished(lang(), &finished);
    let FinishedGame { seats, game, names, at } = finished;
    let link = Link::Game { game, seats, names, ply: None };
    let link = list_entry(entry, at, route::link_href(&link), Box::new(|| {}));
    view! { <li>{link}</li> }.into_any()
}
