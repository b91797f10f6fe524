//! One glass marble on the page, and its flight.

use kalaha_play::Tempo;
use kalaha_present::board::{Marble, Motion, Packing, Point, marble_colour, marble_style, throw};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::animation::Animation;

/// Leaves the page when it is dropped.
pub struct MarbleElement {
    element: HtmlElement,
    shown: Option<(Marble, Point, f32)>,
    flight: Option<Animation>,
}

impl MarbleElement {
    pub fn add(layer: &Element, stone: usize) -> Option<Self> {
        let element: HtmlElement = document().create_element("i").ok()?.unchecked_into();
        element.set_attribute("data-colour", &marble_colour(stone).to_string()).ok()?;
        layer.append_child(&element).ok()?;
        Some(Self { element, shown: None, flight: None })
    }

    /// Puts it where it will lie. Any change of state or place stops an earlier flight.
    pub fn show(&mut self, marble: Marble, packing: &Packing, tempo: Tempo) {
        let (spot, diameter) = (packing.spot(marble.place), packing.diameter);
        let shown = (marble, spot, diameter);
        if self.shown.replace(shown) == Some(shown) {
            return;
        }
        self.element.style().set_css_text(&marble_style(marble, spot, diameter));
        self.flight = match marble.motion {
            Motion::Flying { from, millis } => {
                let poses = throw(packing.spot(from), spot, diameter);
                Animation::play(&self.element, "transform", &poses, tempo.scale(millis), "linear")
            }
            _ => None,
        };
    }
}

impl Drop for MarbleElement {
    fn drop(&mut self) {
        self.element.remove();
    }
}
