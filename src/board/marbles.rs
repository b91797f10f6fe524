//! The glass marbles. CSS lays out the bowls, and this layer measures them and fills them.

use kalaha_present::board::{BowlOutline, Packing, Point};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{marble::MarbleElement, shown_game::ShownGame};
use crate::{platform::listeners, reactive::effect, services::Pace};

#[component]
pub fn Marbles(game: ShownGame) -> impl IntoView {
    let layer = NodeRef::<html::Div>::new();
    let packing = RwSignal::new(None::<Packing>);
    effect(move || {
        // A board that is turned keeps its sizes, so it is measured anew.
        game.orientation.track();
        layer.get().and_then(|layer| keep_measured(layer.into(), packing));
    });

    // One effect moves the marbles that changed. With effects of their own, all would wake on
    // every beat, and a slow phone would drop a frame.
    let (pace, mut elements) = (Pace::get(), Vec::new());
    effect(move || {
        let (packing, frame) = (packing.read(), game.frame.read());
        let (Some(layer), Some(packing)) = (layer.get(), packing.as_ref()) else {
            return elements.clear();
        };
        elements.truncate(frame.marbles.len());
        let missing = elements.len()..frame.marbles.len();
        elements.extend(missing.map_while(|stone| MarbleElement::add(&layer, stone)));
        let tempo = untrack(|| pace.tempo());
        for (element, marble) in elements.iter_mut().zip(&frame.marbles) {
            element.show(*marble, packing, tempo);
        }
    });

    view! { <div class="marbles" aria-hidden="true" node_ref=layer></div> }
}

fn keep_measured(layer: Element, packing: RwSignal<Option<Packing>>) -> Option<()> {
    let bowls = layer.parent_element()?.query_selector_all(".bowl").ok()?;
    let bowls = (0..bowls.length()).filter_map(|index| bowls.get(index)?.dyn_into().ok());
    let mut watched: Vec<Element> = bowls.collect();
    let bowls = watched.clone();
    watched.push(layer.clone());
    listeners::on_resize(&watched, move || _ = packing.try_set(measure(&layer, &bowls)));
    Some(())
}

fn measure(layer: &Element, bowls: &[Element]) -> Option<Packing> {
    let origin = layer.get_bounding_client_rect();
    let outline = |bowl: &Element| {
        let bounds = bowl.get_bounding_client_rect();
        let (width, height) = (bounds.width() as f32, bounds.height() as f32);
        let x = (bounds.x() - origin.x()) as f32 + width / 2.0;
        let y = (bounds.y() - origin.y()) as f32 + height / 2.0;
        BowlOutline { centre: Point { x, y }, width, height }
    };
    Packing::new(&bowls.iter().map(outline).collect::<Vec<_>>().try_into().ok()?)
}
