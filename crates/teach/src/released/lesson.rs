//! The first nine lessons.

use kalaha_text::Lang;

use crate::{Exercise, Topic};

#[deprecated = "use `Topic`"]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}

impl Lesson {
    pub const RULES: [Self; 5] = [Self::Sow, Self::Lap, Self::ExtraMove, Self::Capture, Self::End];
    pub const TIPS: [Self; 4] = [Self::Count, Self::Order, Self::Defend, Self::Plan];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::RULES.into_iter().chain(Self::TIPS)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|lesson| *lesson != self).nth(1)
    }

    pub const fn slug(self) -> &'static str {
        self.topic().slug()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.slug() == slug)
    }

    pub fn exercise(self) -> Exercise {
        self.topic().exercise()
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.topic().title(lang)
    }

    pub fn idea(self, lang: Lang) -> &'static str {
        self.topic().idea(lang)
    }

    pub fn conclusion(self, lang: Lang) -> &'static str {
        self.topic().conclusion(lang)
    }

    const fn topic(self) -> Topic {
        match self {
            Self::Sow => Topic::Sow,
            Self::Lap => Topic::Lap,
            Self::ExtraMove => Topic::ExtraMove,
            Self::Capture => Topic::Capture,
            Self::End => Topic::End,
            Self::Count => Topic::Count,
            Self::Order => Topic::Order,
            Self::Defend => Topic::Defend,
            Self::Plan => Topic::Plan,
        }
    }
}
