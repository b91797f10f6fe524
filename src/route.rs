//! The only file that knows addresses: how each is written, and what the current one holds.

use gloo_timers::callback::Timeout;
use kalaha_link::{
    BadLink, LINES, SharedLink, read_lines, read_sketch, read_turn, sketch_path, turn_path,
    write_lines,
};
use kalaha_play::{GameId, Letter, SaveSlot, WaitingGame};
use kalaha_present::input::AddressThrottle;
use kalaha_rules::Side;
use kalaha_teach::{Habit, Sketch, Topic, Tree};
use kalaha_text::{CHOSEN_LANGUAGE, Lang, Screen};
use leptos::prelude::*;
use leptos_router::{StaticSegment, hooks::use_location};

use crate::{
    platform::{page, time},
    services::{History, effect, lang},
};

const LESSON: &str = "lesson";
/// The side to have nearest.
const NEAR: &str = "near";
/// The key of this browser's game from the linked position.
const RESUME: &str = "resume";
/// The key of this browser's game with a friend. A link beside it has been opened already.
const OPEN: &str = "open";
/// The link beside it is the player's own.
const SENT: &str = "sent";
/// A review hides its values, since the player is looking for the move.
const RETRY: &str = "retry";
/// Dine fejl: the mistake to practise, and the habit to keep to.
const MISTAKE: &str = "mistake";
const HABIT: &str = "habit";
const GUIDE: &str = "#guide";

pub fn base() -> String {
    page_href(Screen::Game).trim_end_matches('/').to_owned()
}

pub fn segment(page: Screen) -> StaticSegment<&'static str> {
    StaticSegment(page.slug(lang()))
}

/// `path` is given from the site's root.
fn href(path: &str) -> String {
    page::root_path() + path
}

pub fn page_href(page: Screen) -> String {
    href(&page.path(lang()))
}

pub fn lesson_href(lesson: Topic) -> String {
    format!("{}?{LESSON}={}", page_href(Screen::Lessons), lesson.slug())
}

/// Without a mistake's `id`, the page tells how Dine fejl stands.
pub fn practice_href(id: Option<u32>, habit: Option<Habit>) -> String {
    let id = id.map_or("all".into(), |id| id.to_string());
    let mut href = format!("{}?{MISTAKE}={id}", page_href(Screen::Puzzles));
    href.extend(habit.map(|habit| format!("&{HABIT}={}", habit.slug())));
    href
}

pub fn link_href(link: &SharedLink) -> String {
    href(&link.path(lang()))
}

/// With the origin, for someone else to open.
pub fn link_url(link: &SharedLink) -> String {
    url_of(&link_href(link))
}

pub fn sketch_href(sketch: &Sketch) -> String {
    href(&sketch_path(sketch, lang()))
}

/// `href` with the origin.
pub fn url_of(href: &str) -> String {
    page::root_url() + href.strip_prefix(&page::root_path()).unwrap_or(href)
}

/// The review of `link`, with the variations that `sketch` has beside the game.
pub fn review_href(link: &SharedLink, sketch: &Sketch, is_retry: bool) -> String {
    let mut href = link_href(link);
    href.extend(sketch.tree.branches().nth(1).map(|_| format!("&{LINES}={}", write_lines(sketch))));
    href.extend(is_retry.then(|| format!("&{RETRY}=1")));
    href
}

/// `href`, which has a query, with the board turned so that `near` is nearest.
pub fn turned(mut href: String, near: Option<Side>) -> String {
    href.extend(near.map(|side| format!("&{NEAR}={}", side.slug())));
    href
}

pub fn turn_href(letter: &Letter) -> String {
    href(&turn_path(letter, lang()))
}

pub fn turn_url(letter: &Letter) -> String {
    url_of(&turn_href(letter))
}

/// The game with a friend under `key`. With the `letter` that led to it, a reload needs no storage.
pub fn friend_href(key: GameId, letter: Option<&Letter>) -> String {
    let start = letter.map_or(page_href(Screen::Friend) + "?", |letter| turn_href(letter) + "&");
    format!("{start}{OPEN}={key}")
}

/// The same, for a `letter` that the player has sent.
pub fn sent_href(key: GameId, letter: &Letter) -> String {
    format!("{}&{SENT}=1", friend_href(key, Some(letter)))
}

/// Where a waiting game is played.
pub fn waiting_href(key: GameId, WaitingGame { saved, slot, .. }: &WaitingGame) -> String {
    match slot {
        Some(SaveSlot::Ordinary) => page_href(Screen::Game),
        Some(SaveSlot::TwoPlayers) => page_href(Screen::TwoPlayers),
        None => {
            let (position, level) = (saved.game.start(), saved.seats.level());
            format!("{}&{RESUME}={key}", link_href(&SharedLink::Position { position, level }))
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Practice {
    pub id: Option<u32>,
    pub habit: Option<Habit>,
}

/// The address bar, as signals.
#[derive(Clone, Copy)]
pub struct Address {
    path: Memo<String>,
    query: Memo<String>,
    hash: Memo<String>,
}

impl Address {
    pub fn get() -> Self {
        use_context().unwrap_or_else(|| {
            let location = use_location();
            Self { path: location.pathname, query: location.search, hash: location.hash }
        })
    }

    /// A page outlives its address for a moment, and must not take the next page's query for its own.
    pub fn provide_for(page: Screen) {
        let bar = Self::get();
        let query = Memo::new(move |own: Option<&String>| match (bar.page() == page, own) {
            (false, Some(own)) => own.clone(),
            _ => bar.query.get(),
        });
        provide_context(Self { query, ..bar });
    }

    pub fn page(self) -> Screen {
        let path = self.path.get();
        let is_here =
            |page: &Screen| page_href(*page).trim_end_matches('/') == path.trim_end_matches('/');
        Screen::ALL.iter().copied().find(is_here).unwrap_or(Screen::Game)
    }

    pub fn link(self) -> Result<Option<SharedLink>, BadLink> {
        SharedLink::read(&self.query.get())
    }

    /// What any link is on the analysis board.
    pub fn sketch(self) -> Result<Option<Sketch>, BadLink> {
        read_sketch(&self.query.get())
    }

    /// A review's variations, and the place in them.
    pub fn lines_around(self, game: Tree) -> Option<Sketch> {
        read_lines(game, &self.parameter(LINES)?).ok()
    }

    pub fn letter(self) -> Result<Option<Letter>, BadLink> {
        read_turn(&self.query.get())
    }

    pub fn is_sent(self) -> bool {
        self.parameter(SENT).is_some()
    }

    pub fn friend_game(self) -> Option<GameId> {
        self.parameter(OPEN)?.parse().ok()
    }

    pub fn lesson(self) -> Option<Topic> {
        Topic::from_slug(&self.parameter(LESSON)?)
    }

    pub fn practice(self) -> Option<Practice> {
        let habit = self.parameter(HABIT).and_then(|slug| Habit::from_slug(&slug));
        Some(Practice { id: self.parameter(MISTAKE)?.parse().ok(), habit })
    }

    pub fn near_side(self) -> Option<Side> {
        self.parameter(NEAR)?.parse().ok()
    }

    pub fn resumed_game(self) -> Option<GameId> {
        self.parameter(RESUME)?.parse().ok()
    }

    pub fn is_retry(self) -> bool {
        self.parameter(RETRY).is_some()
    }

    pub fn is_at_guide(self) -> bool {
        self.hash.get() == GUIDE
    }

    pub fn has_guide(self) -> bool {
        matches!(self.page(), Screen::Game | Screen::TwoPlayers)
    }

    /// The guide under the game that is being played, or else under the ordinary one.
    pub fn guide_href(self) -> String {
        (if self.has_guide() { self.href_in(lang()) } else { page_href(Screen::Game) }) + GUIDE
    }

    /// What is shown now, without a place in the page.
    pub fn href_in(self, lang: Lang) -> String {
        let query = self.query.get();
        let separator = if query.is_empty() { "" } else { "?" };
        href(&format!("{}{separator}{query}", self.page().path(lang)))
    }

    /// The same, for a player who chooses `lang` by going there.
    pub fn choosing(self, lang: Lang) -> String {
        self.href_in(lang) + CHOSEN_LANGUAGE
    }

    /// This address, for the game that waits under `key`.
    pub fn resuming(self, key: GameId) -> String {
        let query = self.query.get();
        let others = query.split('&').filter(|parameter| !parameter.starts_with(RESUME));
        format!(
            "{}?{}&{RESUME}={key}",
            page_href(Screen::Game),
            others.collect::<Vec<_>>().join("&")
        )
    }

    /// Puts what `wanted` gives in place of this page's address, so that a reload and Back return
    /// to it. `None` leaves the address alone.
    pub fn keep_up(self, wanted: impl Fn() -> Option<String> + 'static) {
        let (history, page, may_change) = (History::get(), untrack(|| self.page()), Trigger::new());
        let (mut throttle, timer) = (AddressThrottle::default(), StoredValue::new_local(None));
        effect(move || {
            may_change.track();
            let Some(href) = wanted().filter(|_| untrack(|| self.page()) == page) else { return };
            match throttle.admit(time::now() as f64) {
                Ok(()) => history.replace(&href),
                Err(wait) => timer.set_value(Some(Timeout::new(wait, move || may_change.notify()))),
            }
        });
    }

    fn parameter(self, name: &str) -> Option<String> {
        let query = self.query.get();
        let value = query.split('&').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        value.map(str::to_owned)
    }
}
