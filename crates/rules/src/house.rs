//! The twelve rule sets, each written as its departures from the standard game.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::notation::excerpt;

const STANDARD: &str = "standard";

/// A way in which some homes play otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Departure {
    /// A last stone in a pit with stones lifts that pit, and sows on.
    Relay,
    /// A last stone in an own empty pit goes to the store, even with nothing opposite.
    EmptyCapture,
    /// Nothing is ever captured.
    NoCapture,
    /// The player whose side is empty takes the leftovers.
    Finisher,
}

impl Departure {
    /// In the order in which they are written.
    pub const ALL: [Self; 4] = [Self::Relay, Self::EmptyCapture, Self::NoCapture, Self::Finisher];

    /// The departure's name in links, commands and stored data.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The other answer to the same question.
    const fn rival(self) -> Option<Self> {
        match self {
            Self::EmptyCapture => Some(Self::NoCapture),
            Self::NoCapture => Some(Self::EmptyCapture),
            Self::Relay | Self::Finisher => None,
        }
    }
}

/// A rule set.
///
/// ```
/// use kalaha_rules::{Departure, Rules};
///
/// let rules: Rules = "No-Capture, relay".parse()?;
/// assert_eq!(rules.to_string(), "relay,no-capture");
/// assert_eq!(rules.with(Departure::EmptyCapture).to_string(), "relay,empty-capture");
/// # Ok::<(), kalaha_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rules(u8);

impl Rules {
    pub const STANDARD: Self = Self(0);
    /// As some Danish homes play.
    pub const AVALANCHE: Self = Self::only(Departure::Relay).with(Departure::NoCapture);
    /// As Swedish rule pages have it.
    pub const SWEDISH: Self = Self::only(Departure::Finisher);
    /// As most published analysis has it.
    pub const SCHOLARLY: Self = Self::only(Departure::EmptyCapture);

    /// The sets that people know by a name.
    pub const NAMED: [Self; 4] = [Self::STANDARD, Self::AVALANCHE, Self::SWEDISH, Self::SCHOLARLY];

    /// By rising [`Self::index`].
    pub const ALL: [Self; 12] = {
        let mut all = [Self::STANDARD; 12];
        let mut bits = 0;
        while bits < 1 << Departure::ALL.len() {
            let rules = Self(bits);
            if !(rules.has(Departure::EmptyCapture) && rules.has(Departure::NoCapture)) {
                all[rules.index()] = rules;
            }
            bits += 1;
        }
        all
    };

    pub const fn only(departure: Departure) -> Self {
        Self(departure.bit())
    }

    pub const fn is_standard(self) -> bool {
        self.0 == 0
    }

    pub const fn has(self, departure: Departure) -> bool {
        self.0 & departure.bit() != 0
    }

    /// The same rules with `departure`, in the place of one that contradicts it.
    #[must_use]
    pub const fn with(self, departure: Departure) -> Self {
        let others = match departure.rival() {
            Some(rival) => self.without(rival),
            None => self,
        };
        Self(others.0 | departure.bit())
    }

    #[must_use]
    pub const fn without(self, departure: Departure) -> Self {
        Self(self.0 & !departure.bit())
    }

    pub fn departures(self) -> impl Iterator<Item = Departure> + Clone {
        Departure::ALL.into_iter().filter(move |departure| self.has(*departure))
    }

    /// 0 to 11: by sowing, then by leftovers, then by capture. Links store it.
    pub const fn index(self) -> usize {
        6 * self.has(Departure::Relay) as usize
            + 3 * self.has(Departure::Finisher) as usize
            + 2 * self.has(Departure::NoCapture) as usize
            + self.has(Departure::EmptyCapture) as usize
    }
}

const CHOICES: &str =
    "use standard, or any of relay, empty-capture or no-capture, and finisher, between commas";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
            match Departure::ALL.into_iter().find(|it| it.slug().eq_ignore_ascii_case(word)) {
                Some(departure) => match departure.rival().filter(|rival| rules.has(*rival)) {
                    Some(rival) => {
                        return Err(RulesError::Contradiction(departure.slug(), rival.slug()));
                    }
                    None => rules = rules.with(departure),
                },
                None if word.eq_ignore_ascii_case(STANDARD) => says_standard = true,
                None => return Err(RulesError::Unknown(excerpt(word))),
            }
        }
        match (rules.departures().next(), says_standard) {
            (None, false) => Err(RulesError::Empty),
            (Some(departure), true) => Err(RulesError::Contradiction(departure.slug(), STANDARD)),
            _ => Ok(rules),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut slugs = self.departures().map(Departure::slug);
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
