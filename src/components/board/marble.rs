//! One glass marble on the page, and its flight.

use kalaha_play::{Marble, Motion, Packing, Point, Speed};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::animation::Animation;

const COLOURS: usize = 6;
/// Above any pile.
const AIRBORNE: usize = 100;
/// The width that marbles.css draws it at.
const DRAWN_DIAMETER: f32 = 40.0;

/// Leaves the page when it is dropped.
pub(super) struct MarbleElement {
    element: HtmlElement,
    shown: Option<(Marble, Point, f32)>,
    flight: Option<Animation>,
}

impl MarbleElement {
    pub fn add(layer: &Element, stone: usize) -> Option<Self> {
        let element: HtmlElement = document().create_element("i").ok()?.unchecked_into();
        element.set_attribute("data-colour", &colour(stone).to_string()).ok()?;
        layer.append_child(&element).ok()?;
        Some(Self { element, shown: None, flight: None })
    }

    /// Puts it where it will lie. Any change of state or place stops an earlier flight.
    pub fn show(&mut self, marble: Marble, packing: &Packing, speed: Speed) {
        let (spot, diameter) = (packing.spot(marble.place), packing.diameter);
        let shown = (marble, spot, diameter);
        if self.shown.replace(shown) == Some(shown) {
            return;
        }
        let size = if marble.motion == Motion::Lifted { 1.1 * diameter } else { diameter };
        let lift = if marble.motion == Motion::Resting { 0 } else { AIRBORNE };
        let (pose, height) = (pose(spot, size), lift + marble.place.slot);
        self.element.style().set_css_text(&format!("transform:{pose};z-index:{height}"));
        self.flight = match marble.motion {
            Motion::Flying { from, millis } => {
                let poses = arc(packing.spot(from), spot, diameter);
                Animation::play(&self.element, "transform", &poses, speed.scale(millis), "linear")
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

/// A shuffle, so that the pits do not all start with the same colours.
const fn colour(stone: usize) -> usize {
    (stone + 7).pow(3) % 83 % COLOURS
}

/// A throw that rises towards the eye, lands, and bounces once.
fn arc(from: Point, to: Point, diameter: f32) -> [String; 11] {
    /// How far along the marble is, and how high, at even steps in time.
    const PATH: [(f32, f32); 11] = [
        (0.0, 0.15),
        (0.08, 0.5),
        (0.22, 0.8),
        (0.39, 0.97),
        (0.57, 1.0),
        (0.74, 0.82),
        (0.88, 0.48),
        (0.97, 0.0),
        (0.99, 0.12),
        (1.0, 0.0),
        (1.0, 0.0),
    ];
    PATH.map(|(along, height)| {
        let x = from.x + (to.x - from.x) * along;
        let y = from.y + (to.y - from.y) * along - height * diameter * 1.3;
        pose(Point { x, y }, diameter * (1.0 + height * 0.45))
    })
}

/// In whole tenths and thousandths, since formatting a float would add kilobytes to the download.
fn pose(spot: Point, diameter: f32) -> String {
    let [x, y] = [spot.x, spot.y].map(|length| (length * 10.0) as i32);
    let scale = (diameter / DRAWN_DIAMETER * 1000.0) as i32;
    format!("translate({x}e-1px,{y}e-1px) scale({scale}e-3)")
}
