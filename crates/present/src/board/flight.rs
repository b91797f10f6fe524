//! How a marble lies and flies, as CSS.

use crate::board::{Marble, Motion, Point};

const COLOURS: usize = 6;
/// Above any pile.
const AIRBORNE: usize = 100;
/// The width that marbles.css draws a marble at.
const DRAWN_DIAMETER: f32 = 40.0;

/// How far along a thrown marble is, and how high, at even steps in time.
const THROW: [(f32, f32); 11] = [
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

/// A shuffle, so that the pits do not all start with the same colours.
pub const fn marble_colour(stone: usize) -> usize {
    (stone + 7).pow(3) % 83 % COLOURS
}

/// The inline style of a marble whose place is at `spot`.
pub fn marble_style(marble: Marble, spot: Point, diameter: f32) -> String {
    let size = if marble.motion == Motion::Lifted { 1.1 * diameter } else { diameter };
    let lift = if marble.motion == Motion::Resting { 0 } else { AIRBORNE };
    format!("transform:{};z-index:{}", pose(spot, size), lift + marble.place.slot)
}

/// The transforms of a throw that rises towards the eye, lands, and bounces once.
pub fn throw(from: Point, to: Point, diameter: f32) -> Vec<String> {
    let step = |&(along, height): &(f32, f32)| {
        let x = from.x + (to.x - from.x) * along;
        let y = from.y + (to.y - from.y) * along - height * diameter * 1.3;
        pose(Point { x, y }, diameter * (1.0 + height * 0.45))
    };
    THROW.iter().map(step).collect()
}

/// In whole tenths and thousandths, since formatting a float would add kilobytes to the download.
fn pose(spot: Point, diameter: f32) -> String {
    let [x, y] = [spot.x, spot.y].map(|length| (length * 10.0) as i32);
    let scale = (diameter / DRAWN_DIAMETER * 1000.0) as i32;
    format!("translate({x}e-1px,{y}e-1px) scale({scale}e-3)")
}
