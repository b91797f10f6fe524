//! The lessons: five rules, four tips, six slow things and four house rules, each as one small exercise.

use kalaha_rules::{Departure, Game, Pit, Position, Rules};
use kalaha_text::Lang;
use strum::{EnumString, IntoStaticStr};

use crate::{Exercise, Goal, Habit};

/// One lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[non_exhaustive]
pub enum Topic {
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

impl Topic {
    pub const RULES: [Self; 5] = [Self::Sow, Self::Lap, Self::ExtraMove, Self::Capture, Self::End];
    pub const TIPS: [Self; 4] = [Self::Count, Self::Order, Self::Defend, Self::Plan];
    /// What it takes to beat Svær.
    pub const SLOW_THINGS: [Self; 6] =
        [Self::Prepare, Self::Trap, Self::Foresee, Self::Hoard, Self::Starve, Self::Wait];
    /// One for each of [`Departure::ALL`]. They are a course of their own.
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

    /// The lesson that teaches `departure`.
    pub const fn about(departure: Departure) -> Self {
        Self::HOUSE_RULES[departure as usize]
    }

    fn rules(self) -> Rules {
        let taught = Departure::ALL.into_iter().find(|departure| Self::about(*departure) == self);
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
        let start = Position::parse_under(self.rules(), start);
        let solution = start.ok().and_then(|start| Game::replay(start, moves).ok());
        Exercise::new(goal, solution.expect("the tests play every lesson"))
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.words(lang)[0]
    }

    /// The rule or the tip, shown before the learner moves.
    pub fn idea(self, lang: Lang) -> &'static str {
        self.words(lang)[1]
    }

    /// What the learner's solution showed.
    pub fn conclusion(self, lang: Lang) -> &'static str {
        self.words(lang)[2]
    }

    fn words(self, lang: Lang) -> [&'static str; 3] {
        let text = lang.text().lessons;
        match self {
            Self::Sow => [text.sow_title(), text.sow_idea(), text.sow_done()],
            Self::Lap => [text.lap_title(), text.lap_idea(), text.lap_done()],
            Self::ExtraMove => [text.extra_title(), text.extra_idea(), text.extra_done()],
            Self::Capture => [text.capture_title(), text.capture_idea(), text.capture_done()],
            Self::End => [text.end_title(), text.end_idea(), text.end_done()],
            Self::Count => [text.count_title(), text.count_idea(), text.count_done()],
            Self::Order => [text.order_title(), text.order_idea(), text.order_done()],
            Self::Defend => [text.defend_title(), text.defend_idea(), text.defend_done()],
            Self::Plan => [text.plan_title(), text.plan_idea(), text.plan_done()],
            Self::Prepare => [text.prepare_title(), text.prepare_idea(), text.prepare_done()],
            Self::Trap => [text.trap_title(), text.trap_idea(), text.trap_done()],
            Self::Foresee => [text.foresee_title(), text.foresee_idea(), text.foresee_done()],
            Self::Hoard => [text.hoard_title(), text.hoard_idea(), text.hoard_done()],
            Self::Starve => [text.starve_title(), text.starve_idea(), text.starve_done()],
            Self::Wait => [text.wait_title(), text.wait_idea(), text.wait_done()],
            Self::Relay => [text.relay_title(), text.relay_idea(), text.relay_done()],
            Self::EmptyCapture => {
                [text.empty_capture_title(), text.empty_capture_idea(), text.empty_capture_done()]
            }
            Self::NoCapture => {
                [text.no_capture_title(), text.no_capture_idea(), text.no_capture_done()]
            }
            Self::Finisher => [text.finisher_title(), text.finisher_idea(), text.finisher_done()],
        }
    }
}
