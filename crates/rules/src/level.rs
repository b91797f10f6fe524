//! The four levels of the computer.

use std::str::FromStr;

use strum::{Display, IntoStaticStr};

use crate::excerpt::excerpt;

/// How well the computer plays, weakest first.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr,
)]
#[strum(const_into_str)]
pub enum Level {
    #[default]
    #[strum(serialize = "let")]
    Easy,
    #[strum(serialize = "mellem")]
    Medium,
    #[strum(serialize = "svaer")]
    Hard,
    #[strum(serialize = "mester")]
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The level's Danish name, as it stands in links, commands and stored data.
    pub const fn slug(self) -> &'static str {
        self.into_str()
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|level| *level > self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: use let, mellem, svaer or mester")]
pub struct UnknownLevel(pub String);

/// The English names are accepted too.
impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let slug = text.trim().replace(['æ', 'Æ'], "ae");
        let english = |level: Self| ["easy", "medium", "hard", "master"][level as usize];
        Self::ALL
            .into_iter()
            .find(|it| {
                [it.slug(), english(*it)].iter().any(|name| name.eq_ignore_ascii_case(&slug))
            })
            .ok_or_else(|| UnknownLevel(excerpt(text)))
    }
}
