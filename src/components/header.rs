//! The top and bottom of every page.

use kalaha_text::Page;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::{links::LanguageLink, settings_dialog::SettingsDialog};
use crate::{
    platform::site::{self, lang, text},
    store::Announcer,
};

pub(super) fn use_page() -> Memo<Page> {
    let path = use_location().pathname;
    Memo::new(move |_| {
        let is_here = |page: &Page| {
            site::page_href(*page).trim_end_matches('/') == path.read().trim_end_matches('/')
        };
        Page::ALL.into_iter().find(is_here).unwrap_or(Page::Game)
    })
}

/// The static shell has the same markup, so that nothing moves when the app takes over.
#[component]
pub fn Header() -> impl IntoView {
    let (current, announcer) = (use_page(), Announcer::get());
    Effect::new(move |earlier: Option<()>| {
        let title = current.get().title(lang());
        document().set_title(title);
        if earlier.is_some() {
            announcer.say(title);
        }
    });

    let here = move |page| move || (current.get() == page).then_some("page");
    let link = move |(page, class): (Page, &'static str)| {
        view! { <a class=class href=site::page_href(page) aria-current=here(page)>{page.name(lang())}</a> }
    };
    view! {
        <header class="top">
            <a class="brand" href=site::page_href(Page::Game) aria-current=here(Page::Game)>
                {text().app.name()}
            </a>
            <nav aria-label=text().app.menu()>
                {Page::MENU.map(link)}
                <a href=site::page_href(Page::Game) + "#guide">{text().app.rules()}</a>
            </nav>
            <SettingsDialog />
        </header>
    }
}

#[component]
pub fn Footer() -> impl IntoView {
    view! {
        <footer class="bottom">
            <p>{text().app.footer()}</p>
            <LanguageLink class="quiet" label=lang().other().text().app.language_name() />
        </footer>
    }
}
