//! The eight rules of thumb, and the pupil who plays by them and by nothing else.
//!
//! Each rule is one thing to count when a turn is over. `kalaha thumbs` finds their weights, and
//! shows what the pupils lose without each.

use kalaha_rules::{HouseRule, Pit, Position, Rules, Sowing};
use strum::{EnumString, IntoStaticStr};

use crate::{pattern, turn};

/// A pupil tries no more ways than this to go on after an extra move.
const MOST_WAYS: usize = 30;

/// In the order in which they are taught. Commands, addresses and storage hold their slugs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum RuleOfThumb {
    /// Sow many stones into the store, which takes extra moves.
    ExtraMoves,
    /// Take the opponent's stones.
    Capture,
    /// Leave nothing to capture.
    Guard,
    /// Leave the opponent no pit that gives an extra move.
    Block,
    /// Threaten a capture.
    Trap,
    /// Keep many waiting moves, which send no stone across.
    Wait,
    /// Leave the opponent few of those.
    Starve,
    /// Let pit 6 grow.
    Hoard,
}

impl RuleOfThumb {
    pub const ALL: [Self; 8] = [
        Self::ExtraMoves,
        Self::Capture,
        Self::Guard,
        Self::Block,
        Self::Trap,
        Self::Wait,
        Self::Starve,
        Self::Hoard,
    ];

    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        slug.parse().ok()
    }

    /// It does not pay to keep stones at home where a relay takes them from both sides alike, or
    /// where the opponent gets the leftovers.
    pub const fn holds_under(self, rules: Rules) -> bool {
        let is_about_keeping = matches!(self, Self::Wait | Self::Starve | Self::Hoard);
        !is_about_keeping || !(rules.has(HouseRule::Relay) || rules.has(HouseRule::Finisher))
    }

    /// How well a whole turn follows the rule. More is better.
    pub fn count(self, turn: &[Sowing]) -> i32 {
        let Some(last) = turn.last().filter(|it| self.holds_under(it.after.rules())) else {
            return 0;
        };
        let (theirs, own) = (last.after, last.after.passed());
        let banked = |side| i32::from(theirs.count(pattern::piggy_bank(side)));
        match self {
            Self::ExtraMoves => turn::sown_home(turn).into(),
            Self::Capture => {
                let sign = |side| if side == last.side { 1 } else { -1 };
                let leftovers = last.sweep.map_or(0, |it| sign(it.side) * i32::from(it.stones));
                i32::from(turn::captured(turn)) + leftovers
            }
            Self::Guard => -i32::from(pattern::threatened(theirs)),
            Self::Block => -(pattern::ready_pits(theirs).count() as i32),
            Self::Trap => pattern::threatened(own).into(),
            Self::Wait => pattern::waiting_moves(own).count() as i32,
            Self::Starve => -(pattern::waiting_moves(theirs).count() as i32),
            Self::Hoard => banked(last.side) - banked(last.side.opponent()),
        }
    }

    /// Whether it counts stones that the turn has stored, and not something left on the board.
    const fn is_gain(self) -> bool {
        matches!(self, Self::ExtraMoves | Self::Capture)
    }

    /// Whether it comes more than once, and more often than any other.
    pub fn stands_out(self, broken: &[Self]) -> bool {
        let times = |rule: Self| broken.iter().filter(|it| **it == rule).count();
        times(self) > 1 && broken.iter().all(|it| *it == self || times(*it) < times(self))
    }

    /// The one that comes most often, with how often. Of equal ones, the first that is taught.
    pub fn commonest(broken: &[Self]) -> Option<(Self, usize)> {
        let counted =
            broken.iter().map(|rule| (*rule, broken.iter().filter(|it| *it == rule).count()));
        counted.min_by_key(|(rule, count)| (std::cmp::Reverse(*count), *rule))
    }
}

/// What one of each rule's count is worth, in tenths of a captured stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights(pub [i32; RuleOfThumb::ALL.len()]);

impl Weights {
    /// From `kalaha thumbs --fit`.
    pub const FITTED: Self = Self([10, 10, 6, 23, 1, 7, 19, 2]);

    #[must_use]
    pub const fn without(mut self, rule: RuleOfThumb) -> Self {
        self.0[rule as usize] = 0;
        self
    }

    /// What the rules make of a whole turn.
    pub fn score(self, turn: &[Sowing]) -> i32 {
        self.sum(turn, |_| true)
    }

    fn sum(self, turn: &[Sowing], is_counted: fn(RuleOfThumb) -> bool) -> i32 {
        let rules = RuleOfThumb::ALL.into_iter().filter(|rule| is_counted(*rule));
        rules.map(|rule| self.0[rule as usize] * rule.count(turn)).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pupil {
    pub weights: Weights,
    /// Whether it counts after the reply that the rules like best, and not after its own turn.
    pub sees_reply: bool,
}

impl Pupil {
    /// Of equal moves, the one nearest the store. `None` when the game is over.
    pub fn choose(self, position: Position) -> Option<Pit> {
        let best = ways(position).max_by_key(|turn| self.value(turn))?;
        best.first().map(|first| first.pit)
    }

    fn value(self, turn: &[Sowing]) -> i32 {
        let replies = turn.last().filter(|_| self.sees_reply).into_iter();
        match replies.flat_map(|last| ways(last.after)).map(|it| self.weights.score(&it)).max() {
            Some(reply) => self.weights.sum(turn, RuleOfThumb::is_gain) - reply,
            None => self.weights.score(turn),
        }
    }
}

/// The turns that a pupil looks at.
fn ways(position: Position) -> impl Iterator<Item = Vec<Sowing>> {
    position.sowings().flat_map(|first| turn::starting_with(vec![first]).take(MOST_WAYS))
}
