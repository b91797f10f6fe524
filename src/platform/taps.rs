//! Taps, taken as the finger lifts. Before a tap's click, a browser sends mouse events, moves the
//! focus and paints, which on a slow phone takes longer than the move does.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, TouchEvent};

use super::observe::{on_event, on_passive_event};

pub const DOUBLE_TAP_MILLIS: f64 = 350.0;
pub const LONG_PRESS_MILLIS: u32 = 450;
/// How far a finger may slide, in pixels.
const SLOP: i32 = 10;

/// Where and when a lone finger came down or lifted.
#[derive(Clone, Copy)]
struct Contact {
    at: f64,
    x: i32,
    y: i32,
}

impl Contact {
    fn of(event: &Event) -> Option<Self> {
        let touch: &TouchEvent = event.unchecked_ref();
        let finger = touch.changed_touches().get(0).filter(|_| touch.touches().length() <= 1)?;
        Some(Self { at: event.time_stamp(), x: finger.client_x(), y: finger.client_y() })
    }

    fn is_tap_with(self, lift: Self) -> bool {
        lift.at - self.at < LONG_PRESS_MILLIS.into()
            && (lift.x - self.x).abs().max((lift.y - self.y).abs()) <= SLOP
    }
}

/// Calls `handle` for a plain tap on `element`, which then gets no click. Any other touch is left
/// to the browser, which knows whether it stopped a scroll or was half of a double tap.
pub fn on_plain_tap(element: &Element, handle: impl Fn(&Event) + 'static) {
    let stirred_at = StoredValue::new(f64::MIN);
    for stir in ["scroll", "click"] {
        on_passive_event(&window(), stir, move |event| stirred_at.set_value(event.time_stamp()));
    }
    let down = StoredValue::new(None);
    on_passive_event(element, "touchstart", move |event| down.set_value(Contact::of(event)));
    on_event(element, "touchend", move |event| {
        let touch = down.write_value().take().zip(Contact::of(event));
        let is_plain = touch.is_some_and(|(down, lift): (Contact, Contact)| {
            down.at - stirred_at.get_value() > DOUBLE_TAP_MILLIS && down.is_tap_with(lift)
        });
        if is_plain && event.cancelable() {
            event.prevent_default();
            handle(event);
        }
    });
}
