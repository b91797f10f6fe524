//! The top and bottom of every page.

use kalaha_present::Page;
use leptos::prelude::*;

use super::{guide::guide_link, language::LanguageSwitch, settings_dialog::SettingsDialog};
use crate::{
    reactive::effect,
    route::{self, Address},
    services::{Announcer, lang, text},
};

/// The static shell has the same markup, so that nothing moves when the app takes over.
#[component]
pub fn Header() -> impl IntoView {
    let (address, announcer) = (Address::get(), Announcer::get());
    let mut shown = None;
    effect(move || {
        let page = address.page();
        document().set_title(page.title(lang()));
        if shown.replace(page).is_some_and(|earlier| earlier != page) {
            announcer.say(page.title(lang()));
        }
    });

    let link = move |page: Page, class: &'static str, label: &'static str| {
        let is_here = move || (address.page() == page).then_some("page");
        view! { <a class=class href=route::page_href(page) aria-current=is_here>{label}</a> }
            .into_any()
    };
    let menu = Page::MENU.into_iter().map(|(page, class)| link(page, class, page.name(lang())));
    view! {
        <header class="top">
            {link(Page::Game, "brand", text().app.name())}
            <nav aria-label=text().app.menu()>
                {menu.collect_view()}
                {guide_link()}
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
            {LanguageSwitch::get().link(lang().other().text().app.language_name())}
        </footer>
    }
}
