//! The glass marbles. CSS lays out the bowls, and this layer measures them and fills them.

use kalaha_play::{Frame, Hollow, Motion, Packing, Point};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    platform::{animation::Animation, observe},
    store::Saved,
};

const COLOURS: usize = 6;
/// Above any pile.
const AIRBORNE: usize = 100;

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

    let count =
        Memo::new(move |_| if packing.read().is_some() { frame.read().marbles.len() } else { 0 });
    let size = move || packing.read().as_ref().map(|packing| pixels(packing.diameter));
    view! {
        <div class="marbles" aria-hidden="true" node_ref=layer style=("--size", size)>
            <For each=move || 0..count.get() key=|stone| *stone let:stone>
                <Marble stone frame packing />
            </For>
        </div>
    }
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

#[component]
fn Marble(stone: usize, frame: Signal<Frame>, packing: RwSignal<Option<Packing>>) -> impl IntoView {
    let saved = Saved::get();
    let element = NodeRef::<html::I>::new();
    let marble = Memo::new(move |_| frame.read().marbles.get(stone).copied());

    // A flight is dropped, and so stopped, as soon as the marble's state or the layout changes.
    Effect::new(move |_| {
        let (marble, packing) = (marble.get()?, packing.read());
        let Motion::Flying { from, millis } = marble.motion else { return None };
        let packing = packing.as_ref()?;
        let tracks = arc(packing.spot(from), packing.spot(marble.place), packing.diameter);
        let millis = saved.settings_untracked().speed.scale(millis);
        Animation::play(&element.get_untracked()?.into(), &tracks, millis, "linear")
    });

    let spot = move || Some(translation(packing.read().as_ref()?.spot(marble.get()?.place)));
    let height = move || {
        let marble = marble.get()?;
        let lift = if marble.motion == Motion::Resting { 0 } else { AIRBORNE };
        Some((lift + marble.place.slot).to_string())
    };
    view! {
        <i
            node_ref=element
            data-colour=colour(stone)
            class:lifted=move || marble.get().is_some_and(|it| it.motion == Motion::Lifted)
            style:translate=spot
            style:z-index=height
        ></i>
    }
}

/// A shuffle, so that the pits do not all start with the same colours.
const fn colour(stone: usize) -> usize {
    (stone + 7).pow(3) % 83 % COLOURS
}

/// A throw that rises towards the eye, lands, and bounces once.
fn arc(from: Point, to: Point, diameter: f32) -> [(&'static str, Vec<String>); 2] {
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
    let spots = PATH.map(|(along, height)| {
        let x = from.x + (to.x - from.x) * along;
        translation(Point { x, y: from.y + (to.y - from.y) * along - height * diameter * 1.3 })
    });
    let sizes = PATH.map(|(_, height)| format!("{}%", (100.0 + height * 45.0) as u8));
    [("translate", spots.into()), ("scale", sizes.into())]
}

fn translation(spot: Point) -> String {
    format!("{} {}", pixels(spot.x), pixels(spot.y))
}

/// In tenths, since formatting a float would add kilobytes to the download.
fn pixels(length: f32) -> String {
    format!("{}e-1px", (length * 10.0) as i32)
}
