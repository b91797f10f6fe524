//! The only file that knows addresses: how each is written, and what the current one holds.

use gloo_timers::callback::Timeout;
use kalaha_play::{
    GameId, SaveSlot, Secret, TurnMessage, WaitingGame,
    link::{
        Link, LinkError, Query, read_room, read_tree, read_turn, read_variations, review_query,
        room_query, tree_query, turn_query,
    },
};
use kalaha_present::{Page, link::page_of};
use kalaha_rules::{Animal, Side, StonesPerPit};
use kalaha_teach::{Lesson, Puzzle, RuleOfThumb, Theme, Tree, VariationCursor};
use kalaha_text::{CHOSEN_LANGUAGE, Lang};
use leptos::prelude::*;
use leptos_router::{StaticSegment, hooks::use_location, location::Location};

use crate::{
    platform::page,
    reactive::effect,
    services::{History, lang},
};

const LESSON: &str = "lesson";
/// Which of a lesson's exercises, or of the openings.
const STEP: &str = "step";
/// The openings' size.
const STONES: &str = "stones";
/// The puzzles' theme to keep to.
const THEME: &str = "theme";
/// What the board of the solved game shows.
const MOVES: &str = "moves";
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
/// *Your mistakes*: the mistake to practise, and the rule of thumb to keep to.
const MISTAKE: &str = "mistake";
const HABIT: &str = "habit";
const GUIDE: &str = "#guide";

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

fn page_with(page: Page, query: &str) -> String {
    format!("{}?{query}", page_href(page))
}

/// For parameters with names in them, since a fragment reaches no host or crawler.
fn page_with_private(page: Page, parameters: &str) -> String {
    format!("{}#{parameters}", page_href(page))
}

fn page_of_link(link: &Link, parameters: &str) -> String {
    let with = if link.has_names() { page_with_private } else { page_with };
    with(page_of(link), parameters)
}

/// `href` with one more parameter, whose `value` must need no escapes.
fn with_parameter(href: String, name: &str, value: &str) -> String {
    let separator = if href.contains(['?', '#']) { '&' } else { '?' };
    format!("{href}{separator}{name}={value}")
}

/// The guide under the ordinary game.
pub fn guide_href() -> String {
    page_href(Page::Game) + GUIDE
}

pub fn portrait_href(animal: Animal) -> String {
    href(&format!("animals/{}.svg", animal.slug()))
}

fn at_step(href: String, step: usize) -> String {
    if step == 0 { href } else { with_parameter(href, STEP, &step.to_string()) }
}

pub fn lesson_href(lesson: Lesson, step: usize) -> String {
    at_step(with_parameter(page_href(Page::Lessons), LESSON, lesson.slug()), step)
}

pub fn opening_href(stones: StonesPerPit, step: usize) -> String {
    at_step(with_parameter(page_href(Page::Openings), STONES, &stones.to_string()), step)
}

pub fn solved_href(moves: &str) -> String {
    let href = page_href(Page::Solved);
    if moves.is_empty() { href } else { with_parameter(href, MOVES, moves) }
}

/// With a `theme`, the puzzles that follow have it too.
pub fn puzzle_href(puzzle: &Puzzle, theme: Option<Theme>) -> String {
    let href = link_href(&Link::Puzzle(puzzle.clone()));
    theme.into_iter().fold(href, |href, theme| with_parameter(href, THEME, theme.slug()))
}

/// Without a mistake's `id`, the page gives an overview of *Your mistakes*.
pub fn practice_href(id: Option<u32>, rule: Option<RuleOfThumb>) -> String {
    let id = id.map_or("all".into(), |id| id.to_string());
    let href = with_parameter(page_href(Page::Puzzles), MISTAKE, &id);
    match rule {
        Some(rule) => with_parameter(href, HABIT, rule.slug()),
        None => href,
    }
}

pub fn link_href(link: &Link) -> String {
    page_of_link(link, &link.query())
}

/// With the origin, for someone else to open.
pub fn link_url(link: &Link) -> String {
    url_of(&link_href(link))
}

pub fn tree_href(cursor: &VariationCursor) -> String {
    page_with(Page::Analysis, &tree_query(cursor))
}

/// The site's address, as one would say it.
pub fn site_name() -> String {
    let url = page::root_url();
    url.split_once("://").map_or(&*url, |(_, rest)| rest).trim_end_matches('/').to_owned()
}

/// `href` with the origin.
pub fn url_of(href: &str) -> String {
    page::root_url() + href.strip_prefix(&page::root_path()).unwrap_or(href)
}

/// The review of `link`, with the variations that `cursor` has beside the game.
pub fn review_href(link: &Link, cursor: &VariationCursor, is_retry: bool) -> String {
    let href = page_of_link(link, &review_query(link, cursor));
    if is_retry { with_parameter(href, RETRY, "1") } else { href }
}

/// `href` with the board turned so that `near` is nearest.
pub fn turned(href: String, near: Option<Side>) -> String {
    match near {
        Some(side) => with_parameter(href, NEAR, side.slug()),
        None => href,
    }
}

pub fn turn_href(message: &TurnMessage) -> String {
    page_with_private(Page::Friend, &turn_query(message))
}

pub fn turn_url(message: &TurnMessage) -> String {
    url_of(&turn_href(message))
}

/// The game with a friend under `key`. With the `message` that led to it, a reload needs no
/// storage.
pub fn friend_href(key: GameId, message: Option<&TurnMessage>) -> String {
    with_parameter(message.map_or(page_href(Page::Friend), turn_href), OPEN, &key.to_string())
}

/// The same, for a `message` that the player has sent.
pub fn sent_href(key: GameId, message: &TurnMessage) -> String {
    with_parameter(friend_href(key, Some(message)), SENT, "1")
}

/// A live game's invitation, which is also where its players find it.
pub fn room_href(secret: Secret) -> String {
    page_with_private(Page::Friend, &room_query(secret))
}

/// Where a waiting game is played.
pub fn waiting_href(key: GameId, WaitingGame { saved, slot, .. }: &WaitingGame) -> String {
    match slot {
        Some(SaveSlot::Ordinary) => page_href(Page::Game),
        Some(SaveSlot::TwoPlayers) => page_href(Page::TwoPlayers),
        None => {
            let (position, computer) = (saved.game.start(), saved.seats.computer());
            with_parameter(
                link_href(&Link::Position { position, computer }),
                RESUME,
                &key.to_string(),
            )
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Practice {
    pub id: Option<u32>,
    pub rule: Option<RuleOfThumb>,
}

fn page_at(path: &str) -> Page {
    let is_here =
        |page: &Page| page_href(*page).trim_end_matches('/') == path.trim_end_matches('/');
    Page::ALL.iter().copied().find(is_here).unwrap_or(Page::Game)
}

const fn has_guide(page: Page) -> bool {
    matches!(page, Page::Game | Page::TwoPlayers)
}

/// The address bar, as signals.
#[derive(Clone, Copy)]
pub struct Address {
    path: Memo<String>,
    /// The query with its `?`, and any fragment that is not a place in the page.
    content: Memo<String>,
    hash: Memo<String>,
}

impl Address {
    pub fn get() -> Self {
        use_context().unwrap_or_else(|| {
            let Location { pathname: path, search, hash, .. } = use_location();
            let content = Memo::new(move |_| {
                let query = search.get();
                let fragment =
                    if has_guide(page_at(&path.get())) { String::new() } else { hash.get() };
                format!("{}{query}{fragment}", if query.is_empty() { "" } else { "?" })
            });
            Self { path, content, hash }
        })
    }

    /// A page outlives its address for a moment, and must not take the next page's content for its
    /// own.
    pub fn provide_for(page: Page) {
        let bar = Self::get();
        let content = Memo::new(move |own: Option<&String>| match (bar.page() == page, own) {
            (false, Some(own)) => own.clone(),
            _ => bar.content.get(),
        });
        provide_context(Self { content, ..bar });
    }

    pub fn page(self) -> Page {
        page_at(&self.path.get())
    }

    pub fn link(self) -> Result<Option<Link>, LinkError> {
        Link::parse(&self.content.get())
    }

    /// What any link is on the analysis board.
    pub fn cursor(self) -> Result<Option<VariationCursor>, LinkError> {
        read_tree(&self.content.get())
    }

    /// A review's variations, and the place in them.
    pub fn variations(self, game: Tree) -> Result<Option<VariationCursor>, LinkError> {
        read_variations(game, &self.content.get())
    }

    pub fn message(self) -> Result<Option<TurnMessage>, LinkError> {
        read_turn(&self.content.get())
    }

    pub fn room(self) -> Option<Secret> {
        read_room(&self.content.get()).ok().flatten()
    }

    pub fn is_sent(self) -> bool {
        self.parameter(SENT).is_some()
    }

    pub fn friend_game(self) -> Option<GameId> {
        self.parameter(OPEN)?.parse().ok()
    }

    pub fn lesson(self) -> Option<Lesson> {
        Lesson::from_slug(&self.parameter(LESSON)?)
    }

    pub fn step(self) -> usize {
        self.parameter(STEP).and_then(|step| step.parse().ok()).unwrap_or_default()
    }

    pub fn stones(self) -> Option<StonesPerPit> {
        self.parameter(STONES)?.parse().ok()
    }

    pub fn theme(self) -> Option<Theme> {
        Theme::from_slug(&self.parameter(THEME)?)
    }

    pub fn moves(self) -> String {
        self.parameter(MOVES).unwrap_or_default()
    }

    pub fn practice(self) -> Option<Practice> {
        let rule = self.parameter(HABIT).and_then(|slug| RuleOfThumb::from_slug(&slug));
        Some(Practice { id: self.parameter(MISTAKE)?.parse().ok(), rule })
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

    /// What is shown now, without a place in the page.
    pub fn href_in(self, lang: Lang) -> String {
        href(&self.page().path(lang)) + &self.content.get()
    }

    /// The same, for a player who chooses `lang` by going there.
    pub fn choosing(self, lang: Lang) -> String {
        self.href_in(lang) + CHOSEN_LANGUAGE
    }

    /// This address, for the game that waits under `key`.
    pub fn resuming(self, key: GameId) -> String {
        let query = self.content.get();
        let others = query.trim_start_matches('?').split('&').filter(|it| !it.starts_with(RESUME));
        let href = page_with(Page::Game, &Vec::from_iter(others).join("&"));
        with_parameter(href, RESUME, &key.to_string())
    }

    /// Puts what `wanted` gives in place of this page's address, so that a reload and Back return
    /// to it. `None` leaves the address alone.
    pub fn keep_up(self, wanted: impl Fn() -> Option<String> + 'static) {
        let (history, page, may_change) = (History::get(), untrack(|| self.page()), Trigger::new());
        let timer = StoredValue::new_local(None);
        effect(move || {
            may_change.track();
            let Some(href) = wanted().filter(|_| untrack(|| self.page()) == page) else { return };
            match history.wait() {
                None => history.replace(&href),
                Some(wait) => {
                    timer.set_value(Some(Timeout::new(wait, move || may_change.notify())));
                }
            }
        });
    }

    fn parameter(self, name: &str) -> Option<String> {
        Query::decode(&self.content.get()).ok()?.value(name).map(str::to_owned)
    }
}
