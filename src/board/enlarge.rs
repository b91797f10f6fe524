//! The ways into *Full screen* and out of it.

use leptos::prelude::*;

use super::pit_elements::take_focus;
use crate::{
    platform::fullscreen::Fullscreen,
    reactive::live,
    services::text,
    shared::sound_button,
    ui::{Button, Glyph},
};

pub fn enlarge_button(fullscreen: Fullscreen) -> AnyView {
    let enlarge = move || {
        fullscreen.enter();
        // This button is about to be hidden.
        take_focus();
    };
    Button::new("quiet", text().game.fullscreen(), enlarge).icon(Glyph::EXPAND).view()
}

/// The header is hidden there, so its sound button stands among the controls.
pub fn fullscreen_buttons(fullscreen: Fullscreen) -> AnyView {
    let buttons = move || {
        let (label, leave) = (text().game.leave_fullscreen(), move || fullscreen.exit());
        let leave = Button::icon_only("button round", Glyph::SHRINK, label, leave).with_tooltip();
        vec![sound_button(), leave.view()].into_any()
    };
    live(move || fullscreen.is_on().then(buttons).into_any())
}
