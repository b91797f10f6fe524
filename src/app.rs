//! The frame around every page, and the routes.

use kalaha_text::Page;
use leptos::prelude::*;
use leptos_router::{
    StaticSegment,
    components::{FlatRoutes, Route, Router},
};

use crate::{
    components::{Footer, Header, LiveRegion, NoticeStack},
    pages::{GamePage, LessonsPage, PuzzlesPage, ReviewPage, TwoPlayersPage},
    platform::{clicks, focus, site},
    store::{Announcer, Engine, Notices, Saved},
};

#[component]
pub fn App() -> impl IntoView {
    Announcer::provide();
    Notices::provide();
    Saved::provide();
    Engine::provide();
    focus::keep();
    clicks::drop_stray_second_halves();

    let saved = Saved::get();
    Effect::new(move || site::set_theme(saved.settings().theme));

    let path = |page: Page| StaticSegment(page.slug(site::lang()));
    view! {
        <Router base=site::router_base()>
            <Header />
            <main tabindex="-1">
                <FlatRoutes fallback=GamePage>
                    <Route path=path(Page::Game) view=GamePage />
                    <Route path=path(Page::TwoPlayers) view=TwoPlayersPage />
                    <Route path=path(Page::Lessons) view=LessonsPage />
                    <Route path=path(Page::Puzzles) view=PuzzlesPage />
                    <Route path=path(Page::Review) view=ReviewPage />
                </FlatRoutes>
            </main>
            <Footer />
            <NoticeStack />
            <LiveRegion />
        </Router>
    }
}
