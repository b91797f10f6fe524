//! Where marbles come to rest in a bowl of any size.
//!
//! They fill a hexagonal lattice from the middle outwards. When the floor is full, the next layer
//! lies in its dimples.

use kalaha_rules::{Bowl, MAX_STONES};

use super::Place;

/// Marbles are as large as they can be while this many lie side by side in a pit.
const COUNTABLE: usize = 9;
/// From one marble's centre to the next, in diameters. The slack is room for the jitter.
const PITCH: f32 = 1.06;
const JITTER: f32 = 0.02;
/// The distance between two rows of a hexagonal lattice.
const ROW: f32 = 0.866;
/// Lattices to try, as offsets along and across the bowl: centred on a row, or between two.
const LATTICES: [(f32, f32); 3] = [(0.5, 0.0), (0.0, 0.0), (0.25, ROW / 2.0)];

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A bowl's outline: a rectangle with half circles for ends.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hollow {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
}

/// The marbles' size, and a spot for every slot of every bowl.
#[derive(Debug, Clone, PartialEq)]
pub struct Packing {
    pub diameter: f32,
    spots: Vec<Vec<Point>>,
}

impl Packing {
    /// `hollows` are in [`Bowl::index`] order. A board too small to see has no packing.
    pub fn new(hollows: &[Hollow; Bowl::COUNT]) -> Option<Self> {
        let pit = hollows[0];
        let sizes = std::iter::successors(Some(pit.radius()), |size| Some(size * 0.98));
        let diameter = (sizes.take_while(|size| *size > 2.0))
            .find(|size| pit.floor(pit.best_lattice(*size), *size, 0.0).len() >= COUNTABLE)?;
        let spots = (0..).zip(hollows).map(|(seed, bowl)| bowl.pile(diameter, seed)).collect();
        Some(Self { diameter, spots })
    }

    /// The centre of the marble at `place`.
    pub fn spot(&self, place: Place) -> Point {
        self.spots[place.bowl.index()].get(place.slot).copied().unwrap_or_default()
    }
}

impl Hollow {
    fn radius(&self) -> f32 {
        self.width.min(self.height) / 2.0
    }

    /// Half the length of the straight part.
    fn reach(&self) -> f32 {
        (self.width - self.height).abs() / 2.0
    }

    fn best_lattice(&self, diameter: f32) -> (f32, f32) {
        let room = |lattice: &(f32, f32)| self.floor(*lattice, diameter, 0.0).len();
        LATTICES.into_iter().rev().max_by_key(room).unwrap_or_default()
    }

    /// One layer's spots as (along, across), nearest the middle first.
    fn floor(&self, offset: (f32, f32), diameter: f32, inset: f32) -> Vec<(f32, f32)> {
        let pitch = diameter * PITCH;
        let room = (self.radius() - diameter * (0.56 + inset)).max(0.0);
        let columns = ((self.reach() + room) / pitch) as i16 + 2;
        let rows = (room / pitch / ROW) as i16 + 2;
        let mut spots = Vec::new();
        for row in -rows..=rows {
            for column in -columns..=columns {
                let along = (f32::from(column) + f32::from(row & 1) / 2.0 + offset.0) * pitch;
                let across = (f32::from(row) * ROW + offset.1) * pitch;
                let beyond = (along.abs() - self.reach()).max(0.0);
                if beyond * beyond + across * across <= room * room {
                    spots.push((along, across));
                }
            }
        }
        spots.sort_by_key(|(along, across)| (along * along + across * across) as u32);
        spots
    }

    fn pile(&self, diameter: f32, seed: u32) -> Vec<Point> {
        let (along, across) = self.best_lattice(diameter);
        let layers = (0..MAX_STONES).flat_map(|layer| {
            let dimple = f32::from(layer % 3);
            let offset = (along + dimple / 2.0, across + dimple * ROW / 3.0);
            let mut spots = self.floor(offset, diameter, f32::from(layer.min(3)) * 0.04);
            if spots.is_empty() {
                spots.push((0.0, 0.0));
            }
            spots
        });
        let slots = (seed * 1000..).step_by(2).zip(layers).take(MAX_STONES.into());
        slots
            .map(|(noise, (along, across))| {
                let jitter = |noise| wobble(noise) * JITTER * diameter;
                self.point(along + jitter(noise), across + jitter(noise + 1), seed)
            })
            .collect()
    }

    /// Turns each bowl's pattern its own way, as far as its shape allows.
    fn point(&self, along: f32, across: f32, seed: u32) -> Point {
        let flip = |noise| wobble(noise).signum();
        let (along, across) = (along * flip(seed * 2 + 1), across * flip(seed * 2 + 2));
        let (x, y) = if self.reach() < 1.0 {
            let (sin, cos) = (wobble(seed + 99) * 3.0).sin_cos();
            (along * cos - across * sin, along * sin + across * cos)
        } else if self.width > self.height {
            (along, across)
        } else {
            (across, along)
        };
        Point { x: self.centre.x + x, y: self.centre.y + y }
    }
}

/// A fixed number from -1 to 1 that looks unrelated to `seed`.
fn wobble(seed: u32) -> f32 {
    let mixed = seed.wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    f32::from((mixed >> 16) as i16) / f32::from(i16::MAX)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn spots(width: f32, height: f32) -> (f32, Vec<Point>) {
        let hollow = Hollow { centre: Point::default(), width, height };
        let packing = Packing::new(&[hollow; Bowl::COUNT]).unwrap();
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
    fn a_hidden_board_has_no_packing() {
        assert_eq!(Packing::new(&[Hollow::default(); Bowl::COUNT]), None);
    }
}
