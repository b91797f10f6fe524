//! The page's one gesture recogniser. It hears every scroll and click, and the board tells it more.

use kalaha_present::input::{Control, Event as Input, Gesture, GestureRecogniser};
use leptos::prelude::*;
use web_sys::Element;

use crate::platform::{
    dom,
    observe::{on_captured_event, on_passive_event},
    pointers,
};

#[derive(Clone, Copy)]
pub struct Gestures(StoredValue<GestureRecogniser<Element>, LocalStorage>);

impl Gestures {
    pub(super) fn provide() {
        let gestures = Self(StoredValue::new_local(GestureRecogniser::default()));
        on_passive_event(&window(), "scroll", move |event| {
            gestures.feed(event.time_stamp(), Input::Scroll);
        });
        on_captured_event(&window(), "click", move |event| {
            let control = dom::around_target(event, "a, button, label, dialog")
                .map(|id| Control { repeats: !id.has_attribute("data-once"), id });
            let click = Input::Click { count: pointers::click_count(event), control };
            if gestures.feed(event.time_stamp(), click) == Gesture::Swallow {
                event.prevent_default();
                event.stop_propagation();
            }
        });
        provide_context(gestures);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn feed(self, at: f64, input: Input<Element>) -> Gesture {
        self.0.write_value().feed(at, input)
    }
}
