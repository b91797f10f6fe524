//! The lessons: the rules, two tips, the rules of thumb and the house rules.

use kalaha_rules::{Game, HouseRule, Pit, Position, Rules};
use strum::{EnumString, IntoStaticStr};

use crate::{Drill, Exercise, Goal, Reason, ReasonKind, RuleOfThumb};

/// One lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Lesson {
    Sow,
    Lap,
    ExtraMove,
    Capture,
    End,
    Count,
    Plan,
    Order,
    Prepare,
    Defend,
    Foresee,
    Trap,
    Wait,
    Starve,
    Hoard,
    Relay,
    EmptyCapture,
    NoCapture,
    Finisher,
    LateEnd,
}

impl Lesson {
    pub const RULES: [Self; 5] = [Self::Sow, Self::Lap, Self::ExtraMove, Self::Capture, Self::End];
    pub const TIPS: [Self; 2] = [Self::Count, Self::Plan];
    /// One for each of [`RuleOfThumb::ALL`].
    pub const THUMBS: [Self; 8] = [
        Self::Order,
        Self::Prepare,
        Self::Defend,
        Self::Foresee,
        Self::Trap,
        Self::Wait,
        Self::Starve,
        Self::Hoard,
    ];
    /// A rule of thumb is learned after its example and this many exercises. The rest are practice.
    const EXERCISES: usize = 3;
    /// One for each of [`HouseRule::ALL`]. They are a course of their own.
    pub const HOUSE_RULES: [Self; 5] =
        [Self::Relay, Self::EmptyCapture, Self::NoCapture, Self::Finisher, Self::LateEnd];

    /// The lessons in the standard game.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::RULES.into_iter().chain(Self::TIPS).chain(Self::THUMBS)
    }

    pub const fn teaching(rule: RuleOfThumb) -> Self {
        Self::THUMBS[rule as usize]
    }

    /// The lesson that would have helped. What only a house rule allows is taught with that rule.
    pub const fn for_reason(reason: &Reason) -> Self {
        match reason.kind {
            ReasonKind::MissesFinish | ReasonKind::AllowsFinish | ReasonKind::EmptiesOtherSide => {
                Self::Finisher
            }
            ReasonKind::MissesHaul | ReasonKind::AllowsHaul => Self::Relay,
            kind => Self::teaching(kind.rule()),
        }
    }

    pub fn rule_of_thumb(self) -> Option<RuleOfThumb> {
        RuleOfThumb::ALL.into_iter().find(|rule| Self::teaching(*rule) == self)
    }

    /// The step at which the lesson counts as done.
    pub fn last_step(self) -> usize {
        self.rule_of_thumb().map_or(0, |_| Self::EXERCISES)
    }

    /// How many steps there are, with those that are only practice.
    pub fn steps(self) -> usize {
        self.rule_of_thumb().map_or(1, |rule| Drill::of(rule).count())
    }

    /// What saved progress knows a solved step by.
    pub fn step_id(self, step: usize) -> String {
        match step == self.last_step() {
            true => self.slug().into(),
            false => format!("{}.{step}", self.slug()),
        }
    }

    pub fn next(self) -> Option<Self> {
        let is_before = |lesson: &Self| *lesson != self;
        let mut house = Self::HOUSE_RULES.into_iter().skip_while(is_before);
        house.nth(1).or_else(|| Self::all().skip_while(is_before).nth(1))
    }

    /// The lesson that teaches `rule`.
    pub const fn about(rule: HouseRule) -> Self {
        Self::HOUSE_RULES[rule as usize]
    }

    fn rules(self) -> Rules {
        let taught = HouseRule::ALL.into_iter().find(|rule| Self::about(*rule) == self);
        taught.map_or(Rules::STANDARD, Rules::only)
    }

    /// The lesson's name in addresses and saved progress, so it never changes.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        slug.parse().ok()
    }

    /// A rule of thumb begins with an example, which is step 0.
    pub fn exercise(self, step: usize) -> Option<Exercise> {
        if let Some(rule) = self.rule_of_thumb() {
            let exercise = Drill::of(rule).nth(step)?.exercise();
            return Some(if step == 0 { exercise.into_example() } else { exercise });
        }
        let (start, moves, goal) = match self {
            Self::Sow => ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", "2", Goal::Sow(Pit::ALL[1])),
            Self::Lap => ("2,1,3,1,14,2/7/1,2,1,3,2,1/8 s", "5", Goal::Lap),
            Self::ExtraMove => ("2,1,5,3,4,2/6/3,4,2,5,1,4/6 s", "4", Goal::ExtraMoves(1)),
            Self::Capture => ("1,0,2,4,0,2/12/2,6,3,1,0,3/12 s", "3", Goal::Capture(7)),
            Self::End => ("0,0,0,1,0,1/22/1,2,0,0,1,0/20 s", "64", Goal::EmptySide),
            Self::Count => ("6,6,6,6,6,6/0/6,6,6,6,6,6/0 s", "1", Goal::ExtraMoves(1)),
            Self::Plan => ("0,0,0,1,0,1/20/0,1,0,0,5,6/14 s", "46", Goal::KeepPlaying),
            Self::Relay => ("1,1,0,2,0,0/17/0,3,2,0,4,1/17 s", "1", Goal::ExtraMoves(1)),
            Self::EmptyCapture => ("1,2,1,1,0,4/15/3,0,2,4,1,2/12 s", "4", Goal::Capture(1)),
            Self::NoCapture => ("1,0,2,4,0,2/12/2,6,3,1,0,3/12 s", "3", Goal::Sow(Pit::ALL[2])),
            Self::Finisher => ("0,0,0,1,0,1/17/1,2,0,4,1,3/18 s", "64", Goal::EmptySide),
            Self::LateEnd => ("0,0,0,0,1,0/20/2,0,0,0,4,3/18 s", "56", Goal::Sow(Pit::ALL[4])),
            _ => return None,
        };
        let solution = Game::replay(Position::parse(self.rules(), start).ok()?, moves).ok()?;
        Some(Exercise::new(goal, solution))
    }
}
