//! The only file that knows addresses: how each is written, and what the current one holds.

use gloo_timers::callback::Timeout;
use kalaha_link::{LinkError, SharedLink};
use kalaha_present::input::AddressThrottle;
use kalaha_rules::Side;
use kalaha_teach::Lesson;
use kalaha_text::{Lang, Page};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions, StaticSegment,
    hooks::{use_location, use_navigate},
};

use crate::{
    platform::{page, time},
    services::lang,
};

const LESSON: &str = "lesson";
/// The side to have nearest.
const NEAR: &str = "near";

pub fn base() -> String {
    page_href(Page::Game).trim_end_matches('/').to_owned()
}

pub fn segment(page: Page) -> StaticSegment<&'static str> {
    StaticSegment(page.slug(lang()))
}

/// `path` is given from the site's root.
fn href(path: &str) -> String {
    page::root_path() + path
}

pub fn page_href(page: Page) -> String {
    href(&page.path(lang()))
}

pub fn guide_href() -> String {
    page_href(Page::Game) + "#guide"
}

pub fn lesson_href(lesson: Lesson) -> String {
    format!("{}?{LESSON}={}", page_href(Page::Lessons), lesson.slug())
}

pub fn link_href(link: &SharedLink) -> String {
    href(&link.path(lang()))
}

/// With the origin, for someone else to open.
pub fn link_url(link: &SharedLink) -> String {
    page::root_url() + &link.path(lang())
}

/// The address bar, as signals.
#[derive(Clone, Copy)]
pub struct Address {
    path: Memo<String>,
    query: Memo<String>,
}

impl Address {
    pub fn get() -> Self {
        let location = use_location();
        Self { path: location.pathname, query: location.search }
    }

    pub fn page(self) -> Page {
        let path = self.path.get();
        let is_here =
            |page: &Page| page_href(*page).trim_end_matches('/') == path.trim_end_matches('/');
        Page::ALL.into_iter().find(is_here).unwrap_or(Page::Game)
    }

    pub fn link(self) -> Result<Option<SharedLink>, LinkError> {
        SharedLink::parse(&self.query.get())
    }

    pub fn lesson(self) -> Option<Lesson> {
        Lesson::from_slug(&self.parameter(LESSON)?)
    }

    pub fn near_side(self) -> Option<Side> {
        self.parameter(NEAR)?.parse().ok()
    }

    /// The address of what is shown now, in `lang`.
    pub fn translated(self, lang: Lang) -> String {
        let query = self.query.get();
        let separator = if query.is_empty() { "" } else { "?" };
        href(&format!("{}{separator}{query}", self.page().path(lang)))
    }

    /// Loads the other language's own HTML file.
    pub fn switch_language(self, lang: Lang) {
        page::load(&untrack(|| self.translated(lang)));
    }

    fn parameter(self, name: &str) -> Option<String> {
        let query = self.query.get();
        let value = query.split('&').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        value.map(str::to_owned)
    }
}

/// Puts `link` in place of the current address whenever it changes, so that a reload and Back
/// return to it. `None` leaves the address alone.
pub fn keep_in_address(link: impl Fn() -> Option<SharedLink> + 'static) {
    let (navigate, address, may_change) = (use_navigate(), Address::get(), Trigger::new());
    let mut throttle = AddressThrottle::default();
    Effect::new(move |_| {
        may_change.track();
        let mut href = link_href(&link()?);
        if let Err(wait) = throttle.admit(time::now() as f64) {
            return Some(Timeout::new(wait, move || may_change.notify()));
        }
        href.extend(untrack(|| address.parameter(NEAR)).map(|side| format!("&{NEAR}={side}")));
        let in_place =
            NavigateOptions { replace: true, scroll: false, resolve: false, ..Default::default() };
        untrack(|| navigate(&href, in_place));
        None
    });
}
