//! The page's one gesture recogniser. It hears every scroll and click, and the board tells it more.

use kalaha_present::input::{Control, Event as Input, Gesture, GestureRecogniser};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::platform::{
    dom,
    listeners::{on_captured_event, on_passive_event},
    pointers,
};

const CONTROLS: &str = "a, button, label, dialog, [role=slider]";
/// Those that take both halves of a double click. The board judges its own.
const REPEATING: &str = "[data-repeats], [data-pit], label, dialog, [role=slider]";

/// An element and its words, since a button can stay and change its meaning.
pub type ControlId = (Element, Option<String>);

#[derive(Clone, Copy)]
pub struct Gestures(StoredValue<GestureRecogniser<ControlId>, LocalStorage>);

impl Gestures {
    pub(super) fn provide() {
        let gestures = Self(StoredValue::new_local(GestureRecogniser::default()));
        on_passive_event(&window(), "scroll", move |event| {
            gestures.feed(event.time_stamp(), Input::Scroll);
        });
        // Not every browser says what made a click.
        let is_mouse = StoredValue::new(true);
        on_captured_event(&window(), "pointerdown", move |event| {
            is_mouse.set_value(pointers::is_mouse(event));
        });
        on_captured_event(&window(), "click", move |event| {
            let count = pointers::click_count(event);
            let finger = pointers::spot(event).filter(|_| count > 0 && !is_mouse.get_value());
            let click = Input::Click { count, finger, control: control_at(event) };
            if gestures.feed(event.time_stamp(), click) == Gesture::Swallow {
                event.prevent_default();
                event.stop_propagation();
            }
        });
        // A held Enter would press again and again.
        on_captured_event(&window(), "keydown", |event| {
            let is_held = event
                .dyn_ref()
                .is_some_and(|it: &KeyboardEvent| it.repeat() && it.key() == "Enter");
            if is_held && dom::around_target(event, "[data-repeats]").is_none() {
                event.prevent_default();
            }
        });
        provide_context(gestures);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn feed(self, at: f64, input: Input<ControlId>) -> Gesture {
        self.0.write_value().feed(at, input)
    }
}

fn control_at(event: &Event) -> Option<Control<ControlId>> {
    let element = dom::around_target(event, CONTROLS)?;
    let repeats = element.matches(REPEATING).unwrap_or_default();
    let words = element.text_content().filter(|_| !repeats);
    Some(Control { id: (element, words), repeats })
}
