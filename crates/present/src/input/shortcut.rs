//! What a key means.

use kalaha_rules::Pit;

use crate::board::Arrow;

/// The parts of a keyboard event that matter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct KeyPress<'a> {
    pub key: &'a str,
    /// Which key it is, whatever the layout makes of it: `KeyZ`, `Digit1`.
    pub code: &'a str,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Pit(Pit),
    Tip,
    Undo,
    Redo,
    ReadAloud,
    Arrow(Arrow),
    Home,
    End,
    Escape,
}

impl Shortcut {
    /// The browser's own shortcuts mean nothing here. Letters and digits can be turned off, since
    /// they get in the way of speech input.
    pub fn of(press: KeyPress, characters_are_on: bool) -> Option<Self> {
        let key = latin(press).to_ascii_lowercase();
        Some(match (key.as_str(), press.command) {
            _ if press.alt => return None,
            ("z", true) if !press.shift => Self::Undo,
            ("z", true) => Self::Redo,
            ("y", true) if !press.shift => Self::Redo,
            (_, true) => return None,
            ("arrowleft", _) => Self::Arrow(Arrow::Left),
            ("arrowright", _) => Self::Arrow(Arrow::Right),
            ("arrowup", _) => Self::Arrow(Arrow::Up),
            ("arrowdown", _) => Self::Arrow(Arrow::Down),
            ("home", _) => Self::Home,
            ("end", _) => Self::End,
            ("escape", _) => Self::Escape,
            _ if !characters_are_on => return None,
            ("t", _) => Self::Tip,
            ("b", _) => Self::ReadAloud,
            (digit, _) => Self::Pit(Pit::from_number(digit.parse().ok()?)?),
        })
    }

    /// Whether a key that is held down still acts only once.
    pub const fn acts_once(self) -> bool {
        matches!(self, Self::Pit(_) | Self::Tip | Self::Undo | Self::Redo | Self::ReadAloud)
    }
}

/// A layout with no Latin letters, or with its digits under Shift, goes by the key's place.
fn latin(press: KeyPress<'_>) -> &str {
    let by_place = match press.code.strip_prefix("Key") {
        Some(letter) => Some(letter).filter(|_| !press.key.is_ascii()),
        None => press.code.strip_prefix("Digit").filter(|_| !press.shift),
    };
    by_place.unwrap_or(press.key)
}
