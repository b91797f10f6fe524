//! Keys that work wherever the focus is, while the board is in sight.

use kalaha_present::input::{KeyPress, Shortcut};
use web_sys::KeyboardEvent;

use crate::{
    platform::{dom, keys},
    services::SavedSettings,
};

/// Offers each shortcut to `handle`, which tells whether it used it.
pub fn on_shortcut(handle: impl Fn(Shortcut, &KeyboardEvent) -> bool + 'static) {
    let settings = SavedSettings::get();
    keys::on_key(move |event| {
        let shortcut = shortcut_of(event, settings);
        shortcut.is_some_and(|it| event.repeat() && it.acts_once() || handle(it, event))
    });
}

/// Calls `act` for one shortcut.
pub fn bind_shortcut(wanted: Shortcut, act: impl Fn() + 'static) {
    on_shortcut(move |shortcut, _| (shortcut == wanted).then(&act).is_some());
}

fn shortcut_of(event: &KeyboardEvent, settings: SavedSettings) -> Option<Shortcut> {
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    let is_in_reach =
        |_: &Shortcut| dom::is_in_sight(".board") || keys::comes_from(event, "[role=slider]");
    Shortcut::of(press, settings.untracked().shortcuts).filter(is_in_reach)
}
