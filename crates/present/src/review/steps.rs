//! Moving through a review, and how the board and the address follow.

use kalaha_play::{Names, Speed, Tempo, link::Link};
use kalaha_rules::{Game, Pit, Side};
use kalaha_teach::{Mode, Review};

use crate::{
    board::{Arrow, Movers},
    input::Shortcut,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Step {
    /// Left and right work anywhere. The graph also has a slider's other keys.
    pub const fn for_key(shortcut: Shortcut, is_on_graph: bool) -> Option<Self> {
        Some(match (shortcut, is_on_graph) {
            (Shortcut::Arrow(Arrow::Left), _) | (Shortcut::Arrow(Arrow::Down), true) => Self::Back,
            (Shortcut::Arrow(Arrow::Right), _) | (Shortcut::Arrow(Arrow::Up), true) => {
                Self::Forward
            }
            (Shortcut::Home, true) => Self::First,
            (Shortcut::End, true) => Self::Last,
            _ => return None,
        })
    }

    pub fn target(self, review: &Review) -> usize {
        match self {
            Self::First => 0,
            Self::Back => review.ply().saturating_sub(1),
            Self::Forward => review.game().plies().min(review.ply() + 1),
            Self::Last => review.game().plies(),
        }
    }
}

/// The side that has just tried a worse move. A press on any of its pits is then a new try.
fn wrong_try(review: &Review) -> Option<Side> {
    let Mode::Tried(pit) = review.mode() else { return None };
    review.position().turn().filter(|_| review.judge(pit).is_some_and(|it| it.cost > 0))
}

pub fn movers(review: &Review) -> Movers {
    match review.mode() {
        Mode::Browse | Mode::Retry => Movers::Anyone,
        Mode::Line(_) | Mode::Tried(_) => {
            wrong_try(review).map_or(Movers::Nobody, Movers::AnotherTry)
        }
    }
}

pub fn press(review: &mut Review, pit: Pit) {
    if wrong_try(review).is_some() {
        review.retry(review.ply());
    }
    review.press(pit);
}

/// What the board shows at once, now that the review has come from `earlier_ply`. The rest is
/// played out: one step forward, and any detour.
pub fn catch_up_from(earlier_ply: usize, review: &Review) -> Game {
    let is_step =
        review.ply() == earlier_ply + 1 && review.mode() == Mode::Browse && !review.is_story();
    review.game().until(if is_step { earlier_ply } else { review.ply() })
}

/// A line is played slowly whatever the player has set, and slowest as it comes to the point.
pub fn pace(review: &Review, plies_shown: usize) -> Option<Tempo> {
    const SLOW_SOWINGS: usize = 4;
    let Mode::Line(pit) = review.mode() else { return None };
    let is_near = review.ply() + review.line(pit).len() <= plies_shown + SLOW_SOWINGS;
    Some(Tempo::of(if is_near { Speed::Slow } else { Speed::Normal }))
}

/// Opens the review at the move at hand, or at its story.
pub fn review_link(review: &Review, names: Names) -> Link {
    let ply = Some(review.ply()).filter(|_| !review.is_story());
    Link::Game { game: review.game().clone(), seats: review.seats(), names, ply }
}
