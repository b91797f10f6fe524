//! Turns taps, clicks and long presses into moves, skips and previews.

use gloo_timers::callback::Timeout;
use kalaha_rules::{Bowl, Pit};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, MouseEvent, PointerEvent};

use super::{Model, State, pit::pit_id};
use crate::{
    platform::{
        animation::Animation,
        site::text,
        taps::{DOUBLE_TAP_MILLIS, LONG_PRESS_MILLIS},
    },
    store::{Announcer, Saved},
};

/// A finger or a mouse button, from when it goes down until its tap or click.
#[derive(Default)]
struct Touch {
    is_mouse: bool,
    began_busy: bool,
    was_long: bool,
    long_press: Option<Timeout>,
}

#[derive(Clone, Copy)]
struct Tap {
    at: f64,
    bowl: Option<Bowl>,
    was_busy: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Input {
    model: Model,
    on_play: Callback<Pit>,
    on_skip: Callback<()>,
    saved: Saved,
    announcer: Announcer,
    pointed_at: RwSignal<Option<Bowl>>,
    held: RwSignal<Option<Bowl>>,
    touch: StoredValue<Touch, LocalStorage>,
    last_tap: StoredValue<Option<Tap>>,
    shaking: StoredValue<Option<Animation>, LocalStorage>,
}

impl Input {
    pub fn new(model: Model, on_play: Callback<Pit>, on_skip: Callback<()>) -> Self {
        Self {
            model,
            on_play,
            on_skip,
            saved: Saved::get(),
            announcer: Announcer::get(),
            pointed_at: RwSignal::new(None),
            held: RwSignal::new(None),
            touch: StoredValue::new_local(Touch::default()),
            last_tap: StoredValue::new(None),
            shaking: StoredValue::new_local(None),
        }
    }

    /// The pit under the mouse, the keyboard's focus or a held finger.
    pub fn pointed_at(self) -> Signal<Option<Bowl>> {
        self.pointed_at.into()
    }

    /// The playable pit that a finger or a mouse button is down on. `:active` comes too late on a
    /// touch screen, which first waits to see whether the finger scrolls.
    pub fn held(self) -> Signal<Option<Bowl>> {
        self.held.into()
    }

    pub fn hover(self, bowl: Bowl, event: &PointerEvent) {
        if event.pointer_type() == "mouse" {
            self.let_go();
            self.pointed_at.set(Some(bowl));
        }
    }

    pub fn focus(self, bowl: Bowl, event: &FocusEvent) {
        if target(event).is_some_and(|pit| pit.matches(":focus-visible").unwrap_or_default()) {
            self.pointed_at.set(Some(bowl));
        }
    }

    /// A focused pit is also blurred when its page goes away, and then the signal is gone.
    pub fn point_away(self, bowl: Bowl) {
        if self.pointed_at.try_get_untracked() == Some(Some(bowl)) {
            self.pointed_at.set(None);
        }
    }

    pub fn pointer_down(self, event: &PointerEvent) {
        // A second finger takes over from the first.
        self.pointer_up();
        let is_mouse = event.pointer_type() == "mouse";
        let can_preview = !is_mouse && self.saved.settings_untracked().preview;
        let held = pit_at(event).filter(|bowl| self.can_play(*bowl));
        self.held.set(held);
        let long_press = held.filter(|_| can_preview).map(|bowl| {
            Timeout::new(LONG_PRESS_MILLIS, move || {
                self.touch.update_value(|touch| touch.was_long = true);
                self.pointed_at.set(Some(bowl));
            })
        });
        let began_busy = self.is_busy();
        self.touch.set_value(Touch { is_mouse, began_busy, was_long: false, long_press });
    }

    /// Also when the pointer is cancelled or leaves the board.
    pub fn pointer_up(self) {
        self.let_go();
        self.touch.update_value(|touch| touch.long_press = None);
        if self.touch.with_value(|touch| touch.was_long) {
            self.pointed_at.set(None);
        }
    }

    /// A long press would otherwise open the browser's menu.
    pub fn context_menu(self, event: &MouseEvent) {
        if !self.touch.with_value(|touch| touch.is_mouse) {
            event.prevent_default();
        }
    }

    /// `clicks` in a row, as the browser counts them. A key makes a click with none.
    pub fn tap(self, event: &Event, clicks: i32) {
        let touch = std::mem::take(&mut *self.touch.write_value());
        let bowl = pit_at(event);
        if clicks == 0 {
            return self.press(bowl);
        }
        let tap =
            Tap { at: event.time_stamp(), bowl, was_busy: touch.began_busy || self.is_busy() };
        // A mouse counts its own double clicks, and a touch screen may not.
        let may_be_double = !touch.is_mouse || clicks > 1;
        let is_second_half = self.last_tap.get_value().is_some_and(|first| {
            tap.at - first.at < DOUBLE_TAP_MILLIS
                && (tap.was_busy || tap.bowl == first.bowl && (may_be_double || first.was_busy))
        });
        if is_second_half || touch.was_long {
            return;
        }
        self.last_tap.set_value(Some(tap));
        if tap.was_busy { self.on_skip.run(()) } else { self.press(bowl) }
    }

    /// A press by any means. While stones fly it finishes that sowing, and never plays.
    pub fn press(self, bowl: Option<Bowl>) {
        self.let_go();
        if self.is_busy() {
            return self.on_skip.run(());
        }
        let (Some(bowl @ Bowl::Pit(side, pit)), Some(mover)) =
            (bowl, self.model.mover.get_untracked())
        else {
            return;
        };
        if self.can_play(bowl) {
            return self.on_play.run(pit);
        }
        let text = text().board;
        self.announcer.say(if side == mover {
            text.empty_pit(pit)
        } else {
            text.not_your_pit().into()
        });
        let element = document().query_selector(&format!("[data-pit={}]", pit_id(side, pit)));
        self.shaking.set_value(element.ok().flatten().and_then(|pit| shake(&pit)));
    }

    fn let_go(self) {
        if self.held.get_untracked().is_some() {
            self.held.set(None);
        }
    }

    fn is_busy(self) -> bool {
        self.model.state.get_untracked() == State::Busy
    }

    fn can_play(self, bowl: Bowl) -> bool {
        self.model.mover.get_untracked() == Some(bowl.side())
            && self.model.position.read_untracked().count(bowl) > 0
    }
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub(super) fn pit_at(event: &Event) -> Option<Bowl> {
    let id = target(event)?.closest("[data-pit]").ok()??.get_attribute("data-pit")?;
    Bowl::all().find(|bowl| matches!(*bowl, Bowl::Pit(side, pit) if pit_id(side, pit) == id))
}

fn shake(pit: &Element) -> Option<Animation> {
    let offsets = [0, -5, 5, -4, 4, -2, 0].map(|x| format!("{x}px 0"));
    Animation::play(pit, "translate", &offsets, 360, "ease-out")
}
