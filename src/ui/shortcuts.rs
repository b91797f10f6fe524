//! Keys that work wherever the focus is.

use kalaha_present::input::{KeyPress, Shortcut};
use web_sys::KeyboardEvent;

use crate::{platform::keys, services::SavedSettings};

/// Offers each shortcut to `handle`, which tells whether it used it.
pub fn on_shortcut(handle: impl Fn(Shortcut, &KeyboardEvent) -> bool + 'static) {
    let settings = SavedSettings::get();
    keys::on_key(move |event| shortcut_of(event, settings).is_some_and(|it| handle(it, event)));
}

pub fn on_tip_and_undo(tip: impl Fn() + 'static, undo: impl Fn() + 'static) {
    on_shortcut(move |shortcut, _| {
        match shortcut {
            Shortcut::Tip => tip(),
            Shortcut::Undo => undo(),
            _ => return false,
        }
        true
    });
}

fn shortcut_of(event: &KeyboardEvent, settings: SavedSettings) -> Option<Shortcut> {
    let press = KeyPress {
        key: &event.key(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    Shortcut::of(press, settings.untracked().shortcuts)
}
