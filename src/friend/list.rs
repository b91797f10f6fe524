//! The games with friends, in *Your games* and where a new one is started.

use kalaha_play::{FriendGame, GameId};
use kalaha_present::review::RecentEntry;
use leptos::prelude::*;

use crate::{
    reactive::live,
    route,
    services::{SavedFriends, lang, text},
    shared::{deletable_entries, list_entry},
};

/// `children` stand under the list, if there is one.
#[component]
pub fn FriendGames(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let (saved, words) = (SavedFriends::get(), text().friend);
    let (item, question) =
        deletable_entries(words.delete_detail(), Callback::new(move |key| saved.delete(key)));
    let entry = move |(key, kept): (GameId, FriendGame)| {
        let (entry, href) =
            (RecentEntry::with_friend(lang(), &kept), route::friend_href(key, None));
        item(key, list_entry(entry, kept.at, href, Box::new(|| ())))
    };
    let list = move || {
        let entries: Vec<AnyView> = saved.all().into_iter().map(entry).collect();
        let section = |entries| {
            view! {
                <section class="waiting-games friend-games">
                    <h2>{words.list()}</h2>
                    <ol class="recent">{entries}</ol>
                    {children.as_ref().map(|children| children())}
                </section>
            }
            .into_any()
        };
        (!entries.is_empty()).then(|| section(entries)).into_any()
    };
    view! { {live(list)} {question} }
}
