//! The lessons: five rules, four tips, six slow things and four house rules, each as one small
//! exercise.

use kalaha_rules::{Game, HouseRule, Pit, Position, Rules};
use strum::{EnumString, IntoStaticStr};

use crate::{Exercise, Goal, Habit};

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
    Order,
    Defend,
    Plan,
    Prepare,
    Trap,
    Foresee,
    Hoard,
    Starve,
    Wait,
    Relay,
    EmptyCapture,
    NoCapture,
    Finisher,
}

impl Lesson {
    pub const RULES: [Self; 5] = [Self::Sow, Self::Lap, Self::ExtraMove, Self::Capture, Self::End];
    pub const TIPS: [Self; 4] = [Self::Count, Self::Order, Self::Defend, Self::Plan];
    /// What it takes to beat Hard.
    pub const SLOW_THINGS: [Self; 6] =
        [Self::Prepare, Self::Trap, Self::Foresee, Self::Hoard, Self::Starve, Self::Wait];
    /// One for each of [`HouseRule::ALL`]. They are a course of their own.
    pub const HOUSE_RULES: [Self; 4] =
        [Self::Relay, Self::EmptyCapture, Self::NoCapture, Self::Finisher];

    /// The lessons in the standard game.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::RULES.into_iter().chain(Self::TIPS).chain(Self::SLOW_THINGS)
    }

    /// The lesson that teaches `habit`.
    pub const fn teaching(habit: Habit) -> Self {
        match habit {
            Habit::ExtraMoves => Self::Order,
            Habit::Capture => Self::Capture,
            Habit::Guard => Self::Defend,
            Habit::Prepare => Self::Prepare,
            Habit::Trap => Self::Trap,
            Habit::Foresee => Self::Foresee,
            Habit::Hoard => Self::Hoard,
            Habit::Starve => Self::Starve,
            Habit::Wait => Self::Wait,
            Habit::Relay => Self::Relay,
            Habit::Finish => Self::Finisher,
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

    pub fn exercise(self) -> Exercise {
        let (start, moves, goal) = match self {
            Self::Sow => ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", "2", Goal::Sow(Pit::ALL[1])),
            Self::Lap => ("2,1,3,1,14,2/7/1,2,1,3,2,1/8 s", "5", Goal::Lap),
            Self::ExtraMove => ("2,1,5,3,4,2/6/3,4,2,5,1,4/6 s", "4", Goal::ExtraMoves(1)),
            Self::Capture => ("1,0,2,4,0,2/12/2,6,3,1,0,3/12 s", "3", Goal::Capture(7)),
            Self::End => ("0,0,0,1,0,1/22/1,2,0,0,1,0/20 s", "64", Goal::EmptySide),
            Self::Count => ("6,6,6,6,6,6/0/6,6,6,6,6,6/0 s", "1", Goal::ExtraMoves(1)),
            Self::Order => ("6,1,4,5,2,2/5/3,4,2,5,1,3/5 s", "531", Goal::ExtraMoves(3)),
            Self::Defend => ("3,1,8,1,0,0/11/3,1,2,0,3,4/11 s", "3", Goal::Defend(9)),
            Self::Plan => ("0,0,0,1,0,1/20/0,1,0,0,5,6/14 s", "46", Goal::KeepPlaying),
            Self::Prepare => ("0,0,0,4,1,0/21/0,2,0,1,0,2/17 s", "41656", Goal::Win),
            Self::Trap => ("0,0,1,1,0,0/20/5,0,5,0,1,0/15 s", "413", Goal::Win),
            Self::Foresee => ("2,0,3,0,0,0/18/0,0,1,6,0,1/17 s", "164265", Goal::Win),
            Self::Hoard => ("0,0,0,1,0,6/18/0,0,0,0,1,1/21 s", "46556", Goal::Win),
            Self::Starve => ("0,0,2,0,5,3/14/0,0,0,0,1,2/21 s", "3546", Goal::Win),
            Self::Wait => ("0,0,0,1,1,4/20/0,0,0,1,0,2/19 s", "544556", Goal::Win),
            Self::Relay => ("1,1,0,2,0,0/17/0,3,2,0,4,1/17 s", "1", Goal::ExtraMoves(1)),
            Self::EmptyCapture => ("1,2,1,1,0,4/15/3,0,2,4,1,2/12 s", "4", Goal::Capture(1)),
            Self::NoCapture => ("1,0,2,4,0,2/12/2,6,3,1,0,3/12 s", "3", Goal::Sow(Pit::ALL[2])),
            Self::Finisher => ("0,0,0,1,0,1/17/1,2,0,4,1,3/18 s", "64", Goal::EmptySide),
        };
        let start = Position::parse(self.rules(), start);
        let solution = start.ok().and_then(|start| Game::replay(start, moves).ok());
        Exercise::new(goal, solution.expect("the tests play every lesson"))
    }
}
