//! Where marbles come to rest in a bowl of any size.
//!
//! A layer starts as a hexagonal lattice and is shaken until it no longer looks like one. It fills
//! from the middle of the bowl, and as it spreads the next lies on top.

use kalaha_rules::{Bowl, MAX_STONES};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Dice};

use super::frame::Place;

/// Marbles are as large as they can be while this many lie side by side in a pit.
const COUNTABLE: usize = 8;
/// The lattice's spacing in diameters. The slack is room to shake in.
const PITCH: f32 = 1.1;
/// The distance between two rows of a hexagonal lattice.
const ROW: f32 = 0.866;
/// From a marble's centre to the rim, in diameters.
const CLEARANCE: f32 = 0.58;
/// A bowl is this many diameters wide when two rows just fit in it.
const TWO_ROWS: f32 = 2.12;
/// How far a layer spreads from the middle before the next begins on top of it, in diameters.
const SPREAD: f32 = 6.0;
/// Lattices to try, as offsets along and across the bowl: centred on a row, or between two.
const LATTICES: [Spot; 3] = [(0.5, 0.0), (0.0, 0.0), (0.25, ROW / 2.0)];

/// Along and across a bowl from its centre, in diameters.
type Spot = (f32, f32);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A bowl's outline: a rectangle with half circles for ends.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct BowlOutline {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
}

/// The marbles' size, and a place for every slot of every bowl.
#[derive(Debug, Clone, PartialEq)]
pub struct Packing {
    pub diameter: f32,
    spots: Vec<Vec<Point>>,
}

impl Packing {
    /// `outlines` are in [`Bowl::index`] order. A board too small to see has no packing.
    pub fn new(outlines: &[BowlOutline; Bowl::COUNT]) -> Option<Self> {
        let pit = outlines[0];
        let largest = pit.width.min(pit.height) / TWO_ROWS;
        let diameter = std::iter::successors(Some(largest), |size| Some(size * 0.98))
            .take_while(|size| *size > 2.0)
            .find(|size| Floor::of(&pit, *size).fullest_lattice().len() >= COUNTABLE)?;
        let spots = (0..).zip(outlines).map(|(seed, bowl)| bowl.pile(diameter, seed)).collect();
        Some(Self { diameter, spots })
    }

    /// The centre of the marble at `place`.
    pub fn spot(&self, place: Place) -> Point {
        self.spots[place.bowl.index()].get(place.slot).copied().unwrap_or_default()
    }
}

impl BowlOutline {
    /// The same seed gives the same pile, so a marble lies where it lay before a reload.
    fn pile(&self, diameter: f32, seed: u64) -> Vec<Point> {
        let (floor, mut dice) = (Floor::of(self, diameter), Dice::seed_from_u64(seed));
        let mut heap: Vec<(u8, Spot)> = Vec::new();
        for height in 0..MAX_STONES {
            heap.extend(floor.layer(height, &mut dice).into_iter().map(|spot| (height, spot)));
            if heap.len() >= MAX_STONES.into() {
                break;
            }
        }
        heap.sort_by_cached_key(|(height, spot)| {
            let distance = squared(*spot).sqrt();
            ((distance + f32::from(*height) * SPREAD) * 100.0) as u64
        });
        let point = |(_, (along, across)): (u8, Spot)| {
            let (x, y) = if self.width > self.height { (along, across) } else { (across, along) };
            Point { x: self.centre.x + x * diameter, y: self.centre.y + y * diameter }
        };
        heap.into_iter().take(MAX_STONES.into()).map(point).collect()
    }
}

/// Where a marble's centre can be: within `radius` of a line that goes `reach` to either side.
#[derive(Clone, Copy)]
struct Floor {
    reach: f32,
    radius: f32,
}

impl Floor {
    fn of(outline: &BowlOutline, diameter: f32) -> Self {
        let reach = (outline.width - outline.height).abs() / 2.0 / diameter;
        let radius = (outline.width.min(outline.height) / 2.0 / diameter - CLEARANCE).max(0.0);
        Self { reach, radius }
    }

    fn holds(self, (along, across): Spot) -> bool {
        squared(((along.abs() - self.reach).max(0.0), across)) <= self.radius * self.radius
    }

    fn lattice(self, offset: Spot) -> Vec<Spot> {
        let (columns, rows) = ((self.reach + self.radius) as i16 + 2, self.radius as i16 + 2);
        let spot = move |row: i16, column: i16| {
            let along = f32::from(column) + f32::from(row & 1) / 2.0 + offset.0;
            (along * PITCH, (f32::from(row) * ROW + offset.1) * PITCH)
        };
        (-rows..=rows)
            .flat_map(|row| (-columns..=columns).map(move |column| spot(row, column)))
            .filter(|spot| self.holds(*spot))
            .collect()
    }

    fn fullest_lattice(self) -> Vec<Spot> {
        LATTICES
            .map(|offset| self.lattice(offset))
            .into_iter()
            .max_by_key(Vec::len)
            .unwrap_or_default()
    }

    /// Never empty. The layers above the floor lie further from the rim, and each its own way.
    fn layer(self, height: u8, dice: &mut Dice) -> Vec<Spot> {
        let (floor, mut spots) = if height == 0 {
            (self, self.fullest_lattice())
        } else {
            let floor = Self { reach: self.reach * 0.94, radius: self.radius * 0.94 };
            (floor, floor.lattice((dice.random(), dice.random::<f32>() * ROW)))
        };
        if spots.is_empty() {
            spots.push((0.0, 0.0));
        }
        // A heap is untidy already, and all this is done before the board first shows.
        let rounds = if height == 0 { 40 } else { 4 };
        floor.shake(&mut spots, dice, rounds, 0.5, 0.0);
        // Gently, and downhill: the marbles roll together.
        floor.shake(&mut spots, dice, rounds, 0.12, 0.04);
        spots
    }

    /// Nudges each spot at random and downhill, wherever that keeps it in the bowl and
    /// clear of the others.
    fn shake(self, spots: &mut [Spot], dice: &mut Dice, rounds: usize, force: f32, slope: f32) {
        for index in (0..spots.len()).cycle().take(rounds * spots.len()) {
            let mut nudged =
                |at: f32| at - at.clamp(-1.0, 1.0) * slope + (dice.random::<f32>() - 0.5) * force;
            let moved = (nudged(spots[index].0), nudged(spots[index].1));
            let is_clear = |(other, spot): (usize, &Spot)| {
                other == index || squared((spot.0 - moved.0, spot.1 - moved.1)) > 1.01
            };
            if self.holds(moved) && spots.iter().enumerate().all(is_clear) {
                spots[index] = moved;
            }
        }
    }
}

fn squared((along, across): Spot) -> f32 {
    along * along + across * across
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn spots(width: f32, height: f32) -> (f32, Vec<Point>) {
        let outline = BowlOutline { centre: Point::default(), width, height };
        let packing = Packing::new(&[outline; Bowl::COUNT]).unwrap();
        (packing.diameter, packing.spots[3].clone())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 64, ..Default::default()
        })]

        #[test]
        fn the_first_marbles_do_not_overlap(width in 30f32..200.0, height in 30f32..200.0) {
            let (diameter, spots) = spots(width, height);
            for (i, a) in spots[..COUNTABLE].iter().enumerate() {
                for b in &spots[..i] {
                    prop_assert!((a.x - b.x).hypot(a.y - b.y) >= diameter);
                }
            }
        }

        #[test]
        fn every_marble_stays_in_its_bowl(width in 30f32..200.0, height in 30f32..200.0) {
            let (diameter, spots) = spots(width, height);
            prop_assert_eq!(spots.len(), usize::from(MAX_STONES));
            for spot in spots {
                prop_assert!(2.0 * spot.x.abs() + diameter <= width + 1.0);
                prop_assert!(2.0 * spot.y.abs() + diameter <= height + 1.0);
            }
        }
    }

    #[test]
    fn marbles_gather_in_the_middle() {
        for (width, height) in [(54.0, 72.0), (42.0, 170.0), (170.0, 60.0)] {
            let (diameter, spots) = spots(width, height);
            assert!(spots[..3].iter().all(|spot| spot.x.hypot(spot.y) < 1.3 * diameter));
        }
    }

    #[test]
    fn a_hidden_board_has_no_packing() {
        assert_eq!(Packing::new(&[BowlOutline::default(); Bowl::COUNT]), None);
    }
}
