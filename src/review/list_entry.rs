use kalaha_play::Timestamp;
use kalaha_present::review::RecentEntry;
use leptos::prelude::*;

use crate::{platform::time::date_and_time, services::lang};

/// A game's line in Dine spil. `on_follow` runs before the link is followed.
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
            <span>{date_and_time(at, lang().code())}</span>
        </a>
    }
    .into_any()
}
