//! The games that wait to be taken up again.

use kalaha_play::{GameId, WaitingGame};
use kalaha_present::review::RecentEntry;
use leptos::prelude::*;

use super::list_entry::list_entry;
use crate::{
    route,
    services::{SavedGames, lang, text},
    ui::{Button, Confirm, Glyph, live},
};

#[component]
pub fn WaitingGames() -> impl IntoView {
    let (games, words) = (SavedGames::get(), text().review);
    let (is_confirming, to_delete) = (RwSignal::new(false), StoredValue::new(None));
    let entry = move |(key, waiting): (GameId, WaitingGame)| {
        let (entry, href) =
            (RecentEntry::waiting(lang(), &waiting), route::waiting_href(key, &waiting));
        let ask = move || {
            to_delete.set_value(Some(key));
            is_confirming.set(true);
        };
        let delete = Button::icon_only("button round", Glyph::DELETE, words.delete(), ask);
        let link = list_entry(entry, waiting.at, href, Box::new(move || games.take_up(key)));
        view! { <li>{link} {delete.with_tooltip().view()}</li> }.into_any()
    };
    let list = move || {
        let entries: Vec<AnyView> = games.waiting().into_iter().map(entry).collect();
        let section = |entries| {
            view! {
                <section class="waiting-games">
                    <h2>{words.waiting()}</h2>
                    <ol class="recent">{entries}</ol>
                    <h2>{words.finished()}</h2>
                </section>
            }
            .into_any()
        };
        (!entries.is_empty()).then(|| section(entries)).into_any()
    };
    view! {
        {live(list)}
        <Confirm
            open=is_confirming
            question=words.delete_question()
            detail=words.delete_detail()
            decline=text().stats.reset_cancel()
            accept=words.delete()
            on_accept=Callback::new(move |()| to_delete.get_value().into_iter().for_each(|key| games.discard(key)))
        />
    }
}
