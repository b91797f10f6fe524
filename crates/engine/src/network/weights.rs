//! The network's shape and its file, shared with the trainer.

use bytemuck::{Pod, Zeroable};

use crate::board::{LAP, PITS};

/// Estimates are in this fraction of a stone.
pub(crate) const STONE: i32 = 64;

/// The inputs are the mover's pits, and then the opponent's.
pub const INPUT_PITS: usize = 2 * PITS;
/// Each pit has a row for each count below this.
pub(super) const ROW_COUNTS: usize = 32;
pub const ROWS: usize = INPUT_PITS * ROW_COUNTS;
/// Half as many units would be 20% faster, and make a third more wrong moves. The budget counts
/// nodes and not time, so the stronger network is the better one.
pub const UNITS: usize = 64;
/// A gate and a signal for each unit.
pub const WIDTH: usize = 2 * UNITS;
pub const PHASES: usize = 8;

/// The outputs are each pit's policy, and then [`VALUE`] and [`UNCERTAINTY`].
pub const OUTPUTS: usize = PITS + 2;
pub const VALUE: usize = PITS;
pub const UNCERTAINTY: usize = PITS + 1;

/// The integer that stands for 1 in a row.
pub const ROW_ONE: i16 = 64;
/// The integer that stands for 1 in an output layer, a bias and an output.
pub const OUTPUT_ONE: i16 = 256;
/// The stones that 1 stands for in the value and the uncertainty.
pub const STONES_PER_ONE: i32 = OUTPUT_ONE as i32 / STONE;
pub(super) const UNIT_BITS: u32 = 2 * ROW_ONE.ilog2();

/// Gates are clamped from 0 to this, and signals to ±[`SIGNAL_LIMIT`], so a unit fits 16 bits.
pub const GATE_LIMIT: i16 = 127;
pub const SIGNAL_LIMIT: i16 = 255;
/// Output weights within ± this keep the sum of all units within 32 bits.
pub const LAYER_LIMIT: i16 = (i32::MAX / UNITS as i32 / (GATE_LIMIT * SIGNAL_LIMIT) as i32) as i16;

/// The row for `count` stones in `pit`. A huge pile is seen as the same pile some laps smaller.
pub const fn row(pit: usize, count: usize) -> usize {
    let laps = (count + 1).saturating_sub(ROW_COUNTS).div_ceil(LAP);
    (count - laps * LAP) * INPUT_PITS + pit
}

/// The output layer for a board with `stones` stones.
#[inline(always)]
pub fn phase(stones: usize) -> usize {
    (stones / 8).saturating_sub(1).min(PHASES - 1)
}

/// The size of [`Weights::rows`], and of the rest.
pub const ROW_BYTES: usize = ROWS * WIDTH;
pub(super) const HEAD_BYTES: usize = size_of::<Weights>() - ROW_BYTES;

/// One rule set's weights. A file has them in this order, little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub rows: [[i8; WIDTH]; ROWS],
    pub layers: [[[i16; OUTPUTS]; UNITS]; PHASES],
    pub biases: [[i16; OUTPUTS]; PHASES],
}

impl Weights {
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        bytemuck::pod_read_unaligned::<Self>(bytes).swapped_if_big_endian()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        bytemuck::bytes_of(&self.swapped_if_big_endian()).to_vec()
    }

    fn swapped_if_big_endian(mut self) -> Self {
        let layers = self.layers.as_flattened_mut().iter_mut();
        for weight in layers.chain(&mut self.biases).flatten() {
            *weight = weight.to_le();
        }
        self
    }
}
