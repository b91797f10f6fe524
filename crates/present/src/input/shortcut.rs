//! What a key means.

use kalaha_rules::Pit;

use crate::board::Arrow;

/// The parts of a keyboard event that matter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct KeyPress<'a> {
    pub key: &'a str,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortcut {
    Pit(Pit),
    Tip,
    Undo,
    ReadAloud,
    Arrow(Arrow),
    Home,
    End,
    Enter,
}

impl Shortcut {
    /// The browser's own shortcuts mean nothing here. Letters and digits can be turned off, since
    /// they get in the way of speech input.
    pub fn of(press: KeyPress, characters_are_on: bool) -> Option<Self> {
        let key = press.key.to_ascii_lowercase();
        if press.command || press.alt {
            return (key == "z" && !press.shift && !press.alt).then_some(Self::Undo);
        }
        Some(match key.as_str() {
            "arrowleft" => Self::Arrow(Arrow::Left),
            "arrowright" => Self::Arrow(Arrow::Right),
            "arrowup" => Self::Arrow(Arrow::Up),
            "arrowdown" => Self::Arrow(Arrow::Down),
            "home" => Self::Home,
            "end" => Self::End,
            "enter" => Self::Enter,
            _ if !characters_are_on => return None,
            "t" => Self::Tip,
            "b" => Self::ReadAloud,
            digit => Self::Pit(Pit::from_number(digit.parse().ok()?)?),
        })
    }
}
