//! The 24 rule sets, each written as the house rules that it adds to the standard game.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::excerpt::excerpt;

const STANDARD: &str = "standard";

/// One difference from the standard game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum HouseRule {
    /// A last stone in a pit with stones lifts that pit, and sows on.
    Relay,
    /// A last stone in an own empty pit goes to the store, even with nothing opposite.
    EmptyCapture,
    /// Nothing is ever captured.
    NoCapture,
    /// The player whose side is empty takes the leftovers.
    Finisher,
    /// The game ends only when the player to move has no stones.
    LateEnd,
}

impl HouseRule {
    /// In the order in which they are written.
    pub const ALL: [Self; 5] =
        [Self::Relay, Self::EmptyCapture, Self::NoCapture, Self::Finisher, Self::LateEnd];

    /// The rule's name in links, commands and stored data.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The house rule that contradicts this one.
    const fn opposite(self) -> Option<Self> {
        match self {
            Self::EmptyCapture => Some(Self::NoCapture),
            Self::NoCapture => Some(Self::EmptyCapture),
            Self::Relay | Self::Finisher | Self::LateEnd => None,
        }
    }
}

/// A rule set.
///
/// ```
/// use kalaha_rules::{HouseRule, Rules};
///
/// let rules: Rules = "No-Capture, relay".parse()?;
/// assert_eq!(rules.to_string(), "relay,no-capture");
/// assert_eq!(rules.with(HouseRule::EmptyCapture).to_string(), "relay,empty-capture");
/// # Ok::<(), kalaha_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rules(u8);

impl Rules {
    pub const STANDARD: Self = Self(0);
    /// As some Danish homes play.
    pub const AVALANCHE: Self = Self::only(HouseRule::Relay).with(HouseRule::NoCapture);
    /// As Swedish rule pages have it.
    pub const SWEDISH: Self = Self::only(HouseRule::Finisher);
    /// As most published analysis has it.
    pub const SCHOLARLY: Self = Self::only(HouseRule::EmptyCapture);

    /// The sets that people know by a name.
    pub const NAMED: [Self; 4] = [Self::STANDARD, Self::AVALANCHE, Self::SWEDISH, Self::SCHOLARLY];

    /// Every rule set: first by the end, then by sowing, by who takes the leftovers, and by capture.
    /// A link names a set by its place here, as in `r8`, so new sets go at the end.
    pub const ALL: [Self; 24] = {
        use HouseRule::{EmptyCapture, Finisher, LateEnd, NoCapture, Relay};
        let (mut sets, mut place) = ([Self::STANDARD; 24], 0);
        while place < sets.len() {
            let capture = [0, EmptyCapture.bit(), NoCapture.bit()][place % 3];
            let leftovers = [0, Finisher.bit()][place / 3 % 2];
            let sowing = [0, Relay.bit()][place / 6 % 2];
            sets[place] = Self(capture | leftovers | sowing | [0, LateEnd.bit()][place / 12]);
            place += 1;
        }
        sets
    };

    pub const fn only(rule: HouseRule) -> Self {
        Self(rule.bit())
    }

    pub const fn is_standard(self) -> bool {
        self.0 == 0
    }

    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// Whether an empty side ends the game, which can depend on whether it `is_to_move`.
    #[inline(always)]
    pub const fn ends_when_empty(self, is_to_move: bool) -> bool {
        is_to_move | !self.has(HouseRule::LateEnd)
    }

    /// The same rules with `rule`, in the place of one that contradicts it.
    #[must_use]
    pub const fn with(self, rule: HouseRule) -> Self {
        let others = match rule.opposite() {
            Some(opposite) => self.without(opposite),
            None => self,
        };
        Self(others.0 | rule.bit())
    }

    #[must_use]
    pub const fn without(self, rule: HouseRule) -> Self {
        Self(self.0 & !rule.bit())
    }

    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> + Clone {
        HouseRule::ALL.into_iter().filter(move |rule| self.has(*rule))
    }
}

const CHOICES: &str = "use standard, or any of relay, empty-capture or no-capture, finisher and late-end, between commas";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("no rules are named: {CHOICES}")]
    Empty,
    #[error("\"{0}\" is not a rule: {CHOICES}")]
    Unknown(String),
    #[error("{0} contradicts {1}: {CHOICES}")]
    Contradiction(&'static str, &'static str),
}

/// Any order, stray spaces and either letter case are accepted.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut rules, mut says_standard) = (Self::STANDARD, false);
        for word in text.split([',', ' ']).map(str::trim).filter(|word| !word.is_empty()) {
            match HouseRule::ALL.into_iter().find(|it| it.slug().eq_ignore_ascii_case(word)) {
                Some(rule) => match rule.opposite().filter(|opposite| rules.has(*opposite)) {
                    Some(opposite) => {
                        return Err(RulesError::Contradiction(rule.slug(), opposite.slug()));
                    }
                    None => rules = rules.with(rule),
                },
                None if word.eq_ignore_ascii_case(STANDARD) => says_standard = true,
                None => return Err(RulesError::Unknown(excerpt(word))),
            }
        }
        match (rules.house_rules().next(), says_standard) {
            (None, false) => Err(RulesError::Empty),
            (Some(rule), true) => Err(RulesError::Contradiction(rule.slug(), STANDARD)),
            _ => Ok(rules),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut slugs = self.house_rules().map(HouseRule::slug);
        f.write_str(slugs.next().unwrap_or(STANDARD))?;
        slugs.try_for_each(|slug| write!(f, ",{slug}"))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Rules {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Rules> for String {
    fn from(rules: Rules) -> Self {
        rules.to_string()
    }
}
