//! The player's preferences.

use arrayvec::ArrayString;
use kalaha_rules::{Seats, Side};
use serde::{Deserialize, Serialize};
use strum::EnumString;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// How long something takes that takes `millis` at normal speed.
    pub const fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Slow => millis * 7 / 4,
            Self::Normal => millis,
            Self::Fast => millis / 2,
            Self::Instant => 0,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColourScheme {
    #[default]
    System,
    Light,
    Dark,
}

impl ColourScheme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

/// Such as `da`.
pub type LanguageCode = ArrayString<2>;

/// The page's first script reads `theme` and `language` too, before the app has loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    pub preview: bool,
    pub theme: ColourScheme,
    /// `None` until the player has chosen.
    pub language: Option<LanguageCode>,
    pub shortcuts: bool,
    /// Whether the coach stops a game after a mistake.
    pub coach: bool,
    pub starter: Starter,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            sound: false,
            vibration: true,
            preview: true,
            theme: ColourScheme::default(),
            language: None,
            shortcuts: true,
            coach: false,
            starter: Starter::default(),
        }
    }
}

/// Who starts a game against the computer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    #[default]
    Alternating,
    Person,
    Computer,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Alternating, Self::Person, Self::Computer];

    /// `next` is the side whose turn it is to start.
    pub(crate) fn side(self, seats: Seats, next: Side) -> Side {
        match (self, seats.lone_human()) {
            (Self::Person, Some(person)) => person,
            (Self::Computer, Some(person)) => person.opponent(),
            _ => next,
        }
    }
}

/// A choice that a message can name. It parses from the name of its stored field. The house rules
/// count as one choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    Speed,
    Theme,
    Language,
    Sound,
    Vibration,
    Preview,
    Shortcuts,
    Coach,
    Starter,
    #[strum(serialize = "variant")]
    HouseRules,
    Names,
    Facing,
    Tips,
    Handicap,
    #[strum(serialize = "own_name")]
    OwnName,
}

impl Settings {
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Setting> + use<> {
        let fields = [
            (Setting::Speed, self.speed != other.speed),
            (Setting::Theme, self.theme != other.theme),
            (Setting::Language, self.language != other.language),
            (Setting::Sound, self.sound != other.sound),
            (Setting::Vibration, self.vibration != other.vibration),
            (Setting::Preview, self.preview != other.preview),
            (Setting::Shortcuts, self.shortcuts != other.shortcuts),
            (Setting::Coach, self.coach != other.coach),
            (Setting::Starter, self.starter != other.starter),
        ];
        fields.into_iter().filter_map(|(setting, differs)| differs.then_some(setting))
    }

    /// Takes from `other` whatever is still at its default here.
    #[must_use]
    pub(crate) fn merged(self, other: Self) -> Self {
        fn chosen<T: PartialEq>(own: T, default: T, other: T) -> T {
            if own == default { other } else { own }
        }
        let default = Self::default();
        Self {
            speed: chosen(self.speed, default.speed, other.speed),
            sound: chosen(self.sound, default.sound, other.sound),
            vibration: chosen(self.vibration, default.vibration, other.vibration),
            preview: chosen(self.preview, default.preview, other.preview),
            theme: chosen(self.theme, default.theme, other.theme),
            language: chosen(self.language, default.language, other.language),
            shortcuts: chosen(self.shortcuts, default.shortcuts, other.shortcuts),
            coach: chosen(self.coach, default.coach, other.coach),
            starter: chosen(self.starter, default.starter, other.starter),
        }
    }
}
