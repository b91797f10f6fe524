//! The services, the frame around every page, and which page each route shows.

use kalaha_present::Page;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};

use crate::{
    board, pages,
    platform::{focus, page, time},
    route::{self, Address},
    services::{self, History},
    shared::{
        ConfirmLanguage, Footer, Header, LanguageOffer, LanguageSwitch, LiveRegion, NoticeStack,
        SettingsDialog, SettingsOpener, follow_theme,
    },
};

/// Where the focus goes when the focused element is removed, best first.
const FOCUS_FALLBACKS: &[&str] =
    &["dialog[open] button", "[data-focus-fallback]", board::TAB_STOP, "main"];

/// The other pages' code is fetched after this delay, so that it does not slow the first board.
const LATER_PAGES_MILLIS: u32 = 1_000;

/// The static page stays until the app has the code for it.
pub fn start() {
    if page::meta("kalaha-later-pages").is_some_and(|file| !file.is_empty()) {
        pages::load_later_pages(Box::new(|| page::replace_shell(App)));
    } else {
        page::replace_shell(App);
        time::after(LATER_PAGES_MILLIS, || pages::load_later_pages(Box::new(|| ())));
    }
}

#[component]
fn App() -> impl IntoView {
    History::listen_before_router();
    view! { <Router base=route::base()><Frame /></Router> }
}

#[component]
fn Frame() -> impl IntoView {
    services::provide();
    LanguageSwitch::provide();
    SettingsOpener::provide();
    focus::keep(FOCUS_FALLBACKS);
    follow_theme();
    view! {
        <LanguageOffer />
        <Header />
        <main tabindex="-1">
            <FlatRoutes fallback=view_of(Page::Game)>
                <Route path=route::segment(Page::Game) view=view_of(Page::Game) />
                <Route path=route::segment(Page::TwoPlayers) view=view_of(Page::TwoPlayers) />
                <Route path=route::segment(Page::Lessons) view=view_of(Page::Lessons) />
                <Route path=route::segment(Page::Puzzles) view=view_of(Page::Puzzles) />
                <Route path=route::segment(Page::Review) view=view_of(Page::Review) />
                <Route path=route::segment(Page::Friend) view=view_of(Page::Friend) />
                <Route path=route::segment(Page::Analysis) view=view_of(Page::Analysis) />
                <Route path=route::segment(Page::Together) view=view_of(Page::Together) />
                <Route path=route::segment(Page::School) view=view_of(Page::School) />
                <Route path=route::segment(Page::Me) view=view_of(Page::Me) />
                <Route path=route::segment(Page::Ladder) view=view_of(Page::Ladder) />
                <Route path=route::segment(Page::Openings) view=view_of(Page::Openings) />
                <Route path=route::segment(Page::Solved) view=view_of(Page::Solved) />
            </FlatRoutes>
        </main>
        <Footer />
        <SettingsDialog />
        <ConfirmLanguage />
        <NoticeStack />
        <LiveRegion />
    }
}

/// Every route has this one type of view, so that the download holds the router's code once.
fn view_of(page: Page) -> impl Fn() -> AnyView + Copy + Send {
    move || {
        Address::provide_for(page);
        pages::page(page)
    }
}
