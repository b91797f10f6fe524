//! Links in and out: the address bar's link, sharing, and the other language.

use kalaha_link::{Link, LinkError};
use kalaha_text::{Lang, Page};
use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_location;

use super::header::use_page;
use crate::{
    platform::{
        share::{Shared, share_url},
        site::{self, lang, text},
    },
    store::{Notice, Notices, Saved},
};

/// What the address holds, if anything.
pub fn use_link() -> Memo<Result<Option<Link>, LinkError>> {
    let query = use_location().search;
    Memo::new(move |_| Link::parse(&query.read()))
}

/// Gives a function that shares a link. Call that during a tap.
pub fn share() -> impl Fn(&Link) + Copy + Send + Sync {
    let notices = Notices::get();
    move |link| {
        let url = site::url(&link.path(lang()));
        spawn_local(async move {
            match share_url(&url).await {
                Shared::BySheet => {}
                Shared::Copied => notices.show(Notice::Flash(text().app.link_copied())),
                Shared::Refused => notices.show(Notice::Link(url)),
            }
        });
    }
}

/// Stands in for a page whose link cannot be opened.
#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    view! {
        <section class="card bad-link" role="alert">
            <h1>{text().app.bad_link()}</h1>
            <p>{error.message(lang())}</p>
            <a class="button primary" href=site::page_href(Page::Game)>{text().app.to_the_game()}</a>
        </section>
    }
}

/// Gives a function for the address of what is shown now, in a language.
pub(super) fn use_translated_href() -> impl Fn(Lang) -> String + Copy + Send + Sync {
    let (page, query) = (use_page(), use_location().search);
    move |lang| {
        let query = query.read();
        let separator = if query.is_empty() { "" } else { "?" };
        site::href(&format!("{}{separator}{}", page.get().path(lang), *query))
    }
}

/// Goes to the other language's own HTML file, and remembers the choice.
#[component]
pub(super) fn LanguageLink(class: &'static str, label: &'static str) -> impl IntoView {
    let (saved, href, other) = (Saved::get(), use_translated_href(), lang().other());
    view! {
        <a
            class=class
            href=move || href(other)
            rel="external"
            lang=other.code()
            hreflang=other.code()
            on:click=move |_| saved.change_settings(|settings| settings.language = Some(other))
        >
            {label}
        </a>
    }
}
