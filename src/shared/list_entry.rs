use kalaha_play::{GameId, Timestamp};
use kalaha_present::review::RecentEntry;
use leptos::prelude::*;

use crate::{
    platform::time::date_and_time,
    services::{lang, text},
    ui::{Button, Confirm, Glyph},
};

/// A game's line in *Your games*. `on_follow` runs before the link is followed.
pub fn list_entry(
    entry: RecentEntry,
    at: Timestamp,
    href: String,
    on_follow: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <a href=href class=entry.class on:click=move |_| on_follow()>
            <b>{entry.heading}</b>
            " "
            <small>{entry.details}</small>
            " "
            <span>{date_and_time(at, lang())}</span>
        </a>
    }
    .into_any()
}

/// Gives what makes a list's item of a game's key and line, and the question that its bin asks.
pub fn deletable_entries(
    warning: &'static str,
    delete: Callback<GameId>,
) -> (impl Fn(GameId, AnyView) -> AnyView + Copy, AnyView) {
    let (is_asking, to_delete, words) =
        (RwSignal::new(false), StoredValue::new(None), text().review);
    let item = move |key, line: AnyView| {
        let ask = move || {
            to_delete.set_value(Some(key));
            is_asking.set(true);
        };
        let bin = Button::icon_only("button round", Glyph::DELETE, words.delete(), ask);
        view! { <li>{line} {bin.with_tooltip().view()}</li> }.into_any()
    };
    let delete_chosen = move |()| {
        if let Some(key) = to_delete.get_value() {
            delete.run(key);
        }
    };
    let question = view! {
        <Confirm
            open=is_asking
            question=words.delete_question()
            detail=warning
            decline=text().stats.reset_cancel()
            accept=words.delete()
            on_accept=Callback::new(delete_chosen)
        />
    };
    (item, question.into_any())
}
