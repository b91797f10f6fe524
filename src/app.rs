//! The services, the frame around every page, and which page each route shows.

use kalaha_text::Page;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};

use crate::{
    board,
    chrome::{
        ConfirmLanguage, Footer, GuideVisit, Header, LanguageOffer, LanguageSwitch, LiveRegion,
        NoticeStack, follow_theme,
    },
    pages::{GamePage, LessonsPage, PuzzlesPage, ReviewPage, TwoPlayersPage},
    platform::focus,
    route::{self, Address},
    services::{self, History},
};

/// Where the focus goes when its element does, best first.
const REFUGES: &[&str] = &["dialog[open] button", "[data-refuge]", board::TAB_STOP, "main"];

#[component]
pub fn App() -> impl IntoView {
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
            <FlatRoutes fallback=view_of(Page::Game)>
                <Route path=route::segment(Page::Game) view=view_of(Page::Game) />
                <Route path=route::segment(Page::TwoPlayers) view=view_of(Page::TwoPlayers) />
                <Route path=route::segment(Page::Lessons) view=view_of(Page::Lessons) />
                <Route path=route::segment(Page::Puzzles) view=view_of(Page::Puzzles) />
                <Route path=route::segment(Page::Review) view=view_of(Page::Review) />
            </FlatRoutes>
        </main>
        <Footer />
        <ConfirmLanguage />
        <NoticeStack />
        <LiveRegion />
    }
}

/// One type for all, so that the download holds the router's code once.
fn view_of(page: Page) -> impl Fn() -> AnyView + Copy + Send {
    move || {
        Address::provide_for(page);
        match page {
            Page::Game => GamePage().into_any(),
            Page::TwoPlayers => TwoPlayersPage().into_any(),
            Page::Lessons => LessonsPage().into_any(),
            Page::Puzzles => PuzzlesPage().into_any(),
            Page::Review => ReviewPage().into_any(),
        }
    }
}
