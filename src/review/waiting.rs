//! The games that wait to be taken up again.

use kalaha_play::{GameId, WaitingGame};
use kalaha_present::review::RecentEntry;
use leptos::prelude::*;

use crate::{
    reactive::live,
    route,
    services::{SavedGames, lang, text},
    shared::{deletable_entries, list_entry},
};

#[component]
pub fn WaitingGames() -> impl IntoView {
    let (games, words) = (SavedGames::get(), text().review);
    let (item, question) =
        deletable_entries(words.delete_detail(), Callback::new(move |key| games.discard(key)));
    let entry = move |(key, waiting): (GameId, WaitingGame)| {
        let (entry, href) =
            (RecentEntry::waiting(lang(), &waiting), route::waiting_href(key, &waiting));
        item(key, list_entry(entry, waiting.at, href, Box::new(move || games.resume_waiting(key))))
    };
    let list = move || {
        let entries: Vec<AnyView> = games.waiting().into_iter().map(entry).collect();
        let section = |entries| {
            view! {
                <section class="waiting-games">
                    <h2>{words.waiting()}</h2>
                    <ol class="recent">{entries}</ol>
                </section>
            }
            .into_any()
        };
        (!entries.is_empty()).then(|| section(entries)).into_any()
    };
    view! { {live(list)} {question} }
}
