//! The services, the frame around every page, and which page each route shows.

use kalaha_text::Screen;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};

use crate::{
    board,
    chrome::{
        ConfirmLanguage, Footer, GuideVisit, Header, LanguageOffer, LanguageSwitch, LiveRegion,
        NoticeStack, follow_theme,
    },
    pages,
    platform::{focus, page, time},
    route::{self, Address},
    services::{self, History},
};

/// Where the focus goes when its element does, best first.
const REFUGES: &[&str] = &["dialog[open] button", "[data-refuge]", board::TAB_STOP, "main"];

/// By then the board has had the line and the processor to itself.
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
    GuideVisit::provide();
    focus::keep(REFUGES);
    follow_theme();
    view! {
        <LanguageOffer />
        <Header />
        <main tabindex="-1">
            <FlatRoutes fallback=view_of(Screen::Game)>
                <Route path=route::segment(Screen::Game) view=view_of(Screen::Game) />
                <Route path=route::segment(Screen::TwoPlayers) view=view_of(Screen::TwoPlayers) />
                <Route path=route::segment(Screen::Lessons) view=view_of(Screen::Lessons) />
                <Route path=route::segment(Screen::Puzzles) view=view_of(Screen::Puzzles) />
                <Route path=route::segment(Screen::Review) view=view_of(Screen::Review) />
                <Route path=route::segment(Screen::Friend) view=view_of(Screen::Friend) />
                <Route path=route::segment(Screen::Analysis) view=view_of(Screen::Analysis) />
            </FlatRoutes>
        </main>
        <Footer />
        <ConfirmLanguage />
        <NoticeStack />
        <LiveRegion />
    }
}

/// One type for all, so that the download holds the router's code once.
fn view_of(page: Screen) -> impl Fn() -> AnyView + Copy + Send {
    move || {
        Address::provide_for(page);
        pages::page(page)
    }
}
