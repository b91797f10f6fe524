//! Links from the clipboard, for an installed app that links do not open.

use kalaha_play::link::{
    paste::{Chat, MAX_CHAT_BYTES},
    read_room,
};
use kalaha_present::link::link_problem;
use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use crate::{
    platform::focus,
    reactive::live_text,
    route,
    services::{History, Notice, Notices, SavedFriends, lang, text},
    ui::PasteField,
};

pub fn paste_field() -> AnyView {
    let (history, saved, notices) = (History::get(), SavedFriends::get(), Notices::get());
    let (words, text) = (text().paste, text().friend);
    let (field, problem) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|it| it.value()).unwrap_or_default();
        let Some(Chat { turns, damage }) = Chat::read(&typed) else {
            return problem.set(words.too_long(MAX_CHAT_BYTES));
        };
        let Some((last, earlier)) = turns.split_last() else {
            if let Some(secret) =
                typed.split_whitespace().rev().find_map(|word| read_room(word).ok()?)
            {
                return history.push(&route::room_href(secret));
            }
            return problem
                .set(damage.map_or(text.no_link().into(), |it| link_problem(lang(), &it)));
        };
        // The page takes in the link that it opens, and only it can ask about one.
        let needs_asking = |turn: &&_| saved.receive(turn).1.needs_asking();
        let mut unsettled = Vec::from_iter(earlier.iter().filter(needs_asking));
        if !unsettled.is_empty() {
            unsettled.extend(Some(last).filter(needs_asking));
        }
        history.push(&route::turn_href(unsettled.first().unwrap_or(&last)));
        focus::scroll_to_top();
        if unsettled.len() > 1 {
            notices.show(Notice::Info(words.more_to_settle()));
        } else if !earlier.is_empty() {
            notices.show(Notice::Flash(words.several_turns().into()));
        }
        if damage.is_some() {
            notices.show(Notice::Info(words.damaged_turn()));
        }
    };
    let (label, action) = (text.paste(), text.open());
    view! {
        <form class="paste" on:submit=open on:input=move |_| problem.set(String::new())>
            {PasteField { label, action, mark: "data-paste", help: None, field }.view()}
            <p class="problem" role="status">{live_text(move || problem.get())}</p>
        </form>
    }
    .into_any()
}
