//! The glass marbles. CSS lays out the bowls, and this layer measures them and fills them.

use kalaha_play::{Frame, Hollow, Packing, Point};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::marble::MarbleElement;
use crate::{platform::observe, store::Saved};

#[component]
pub(super) fn Marbles(frame: Signal<Frame>) -> impl IntoView {
    let layer = NodeRef::<html::Div>::new();
    let packing = RwSignal::new(None::<Packing>);
    Effect::new(move |_| {
        let layer: Element = layer.get()?.into();
        let bowls = layer.parent_element()?.query_selector_all(".bowl").ok()?;
        let bowls = (0..bowls.length()).filter_map(|index| bowls.get(index)?.dyn_into().ok());
        let mut watched: Vec<Element> = bowls.collect();
        let bowls = watched.clone();
        watched.push(layer.clone());
        observe::on_resize(&watched, move || _ = packing.try_set(measure(&layer, &bowls)));
        Some(())
    });

    // One effect moves the marbles that changed. With effects of their own, all would wake on
    // every beat, and a slow phone would drop a frame.
    let saved = Saved::get();
    Effect::new(move |earlier: Option<Option<Vec<MarbleElement>>>| {
        let (layer, packing, frame) = (layer.get()?, packing.read(), frame.read());
        let (packing, speed) = (packing.as_ref()?, saved.settings_untracked().speed);
        let mut elements = earlier.flatten().unwrap_or_default();
        elements.truncate(frame.marbles.len());
        for stone in elements.len()..frame.marbles.len() {
            elements.push(MarbleElement::add(&layer, stone)?);
        }
        for (element, marble) in elements.iter_mut().zip(&frame.marbles) {
            element.show(*marble, packing, speed);
        }
        Some(elements)
    });

    view! { <div class="marbles" aria-hidden="true" node_ref=layer></div> }
}

fn measure(layer: &Element, bowls: &[Element]) -> Option<Packing> {
    let origin = layer.get_bounding_client_rect();
    let hollow = |bowl: &Element| {
        let outline = bowl.get_bounding_client_rect();
        let (width, height) = (outline.width() as f32, outline.height() as f32);
        let x = (outline.x() - origin.x()) as f32 + width / 2.0;
        let y = (outline.y() - origin.y()) as f32 + height / 2.0;
        Hollow { centre: Point { x, y }, width, height }
    };
    Packing::new(&bowls.iter().map(hollow).collect::<Vec<_>>().try_into().ok()?)
}
