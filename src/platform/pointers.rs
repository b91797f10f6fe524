//! What an event says of the finger or the mouse behind it.

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, TouchEvent, UiEvent};

pub fn is_mouse(pointer_event: &Event) -> bool {
    pointer_event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}

/// The clicks in a row, as the browser counts them. A key makes a click with none.
pub fn click_count(click: &Event) -> i32 {
    click.dyn_ref().map_or(0, UiEvent::detail)
}

pub fn spot(click: &Event) -> Option<(i32, i32)> {
    click.dyn_ref().map(|click: &MouseEvent| (click.client_x(), click.client_y()))
}

/// Where a finger came down or lifted, unless more than one is down.
pub fn lone_finger(touch_event: &Event) -> Option<(i32, i32)> {
    let touch: &TouchEvent = touch_event.unchecked_ref();
    let finger = touch.changed_touches().get(0).filter(|_| touch.touches().length() <= 1)?;
    Some((finger.client_x(), finger.client_y()))
}
