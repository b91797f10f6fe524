//! The beats in which a sowing's stones are sown.
//!
//! A relay goes faster with each lift. The first few are sown stone by stone, and from then on each
//! handful is thrown in one beat.

use kalaha_rules::{Lift, Sowing};

/// How much of its normal time each of the first lifts takes, in percent.
const PACES: [u32; 6] = [100, 85, 70, 58, 48, 40];
/// The last stone has landed, and its pit is picked up.
const PICK_UP_MILLIS: u32 = 480;
/// A handful's time in the air: the first's, how much less each later one has, and the least.
const THROW_MILLIS: u32 = 420;
const THROW_HASTE: u32 = 25;
const QUICKEST_THROW: u32 = 140;

/// What one [`Beat::Sow`](crate::Beat::Sow) shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stroke {
    pub lift: Lift,
    /// How many lifts came before this one, and how many stones they sowed.
    pub earlier_lifts: usize,
    pub earlier_drops: usize,
    /// Whether the lift begins here, as the last stone of the one before lands.
    pub is_first: bool,
    /// How many of the lift's stones have taken off, and how many of those have landed.
    pub thrown: u8,
    pub landed: u8,
    /// The beat's length at normal speed, and a stone's time in the air.
    pub millis: u32,
    pub flight_millis: u32,
}

impl Stroke {
    /// How many strokes a sown stone is in the air.
    pub const FLIGHT: u8 = 2;
    /// The length of a stroke in the first lift, at normal speed.
    pub(super) const MILLIS: u32 = 160;

    /// As many as a beat can number. The end of a yet longer relay is shown at once.
    pub(super) fn all_of(sowing: &Sowing) -> Vec<Self> {
        let (mut strokes, mut earlier_drops) = (Vec::new(), 0);
        for (earlier_lifts, lift) in sowing.lifts().enumerate() {
            let mut is_first = true;
            let mut add = |thrown: u8, landed, millis, flight_millis| {
                let (thrown, is_first) = (thrown.min(lift.stones), std::mem::take(&mut is_first));
                let stroke = Self {
                    lift,
                    earlier_lifts,
                    earlier_drops,
                    is_first,
                    thrown,
                    landed,
                    millis,
                    flight_millis,
                };
                strokes.push(stroke);
            };
            if let Some(pace) = PACES.get(earlier_lifts) {
                let millis = Self::MILLIS * pace / 100;
                let flight = u32::from(Self::FLIGHT) * millis;
                if earlier_lifts > 0 {
                    add(0, 0, PICK_UP_MILLIS * pace / 100, flight);
                }
                for thrown in 1..lift.stones + Self::FLIGHT {
                    add(thrown, thrown.saturating_sub(Self::FLIGHT), millis, flight);
                }
            } else {
                let haste = THROW_HASTE * (earlier_lifts - PACES.len()) as u32;
                let millis = THROW_MILLIS.saturating_sub(haste).max(QUICKEST_THROW);
                add(lift.stones, 0, millis, millis);
            }
            earlier_drops += usize::from(lift.stones);
        }
        strokes.truncate(u8::MAX.into());
        strokes
    }
}
