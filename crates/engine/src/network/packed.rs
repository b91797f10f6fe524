//! The network's weights, laid out in memory for speed.

use bytemuck::{Pod, Zeroable};

use super::weights::{self, INPUT_PITS, ROW_COUNTS, WIDTH, Weights};
use crate::board::{Board, ONES, PITS, count};

/// Two neighbouring pits share a row, which is the sum of theirs. That halves the additions, and
/// costs 1.5 MB.
const PAIRS: usize = INPUT_PITS / 2;
const PAIR_COUNTS: usize = ROW_COUNTS * ROW_COUNTS;

/// This is added to a pair's weights to make them positive, so that several share an addition.
const OFFSET: i16 = 256;
pub(super) const ALL_OFFSETS: i16 = PAIRS as i16 * OFFSET;

/// The weights are 16 bits wide here, because bytes are slower in wasm.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Row([i16; WIDTH]);

pub(super) type Rows<'a> = [&'a Row; PAIRS];

/// For each output, the weight of each unit.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Layer([[i16; weights::UNITS]; weights::OUTPUTS]);

pub(super) struct Packed {
    rows: Box<[[Row; PAIRS]; PAIR_COUNTS]>,
    #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
    layers: Box<[Layer; weights::PHASES]>,
}

impl Packed {
    pub fn new(weights: &Weights) -> Self {
        let mut rows: Box<[[Row; PAIRS]; PAIR_COUNTS]> = bytemuck::zeroed_box();
        for (counts, by_pair) in rows.iter_mut().enumerate() {
            *by_pair = std::array::from_fn(|pair| {
                let one = &weights.rows[weights::row(2 * pair, counts % ROW_COUNTS)];
                let other = &weights.rows[weights::row(2 * pair + 1, counts / ROW_COUNTS)];
                Row(std::array::from_fn(|i| OFFSET + i16::from(one[i]) + i16::from(other[i])))
            });
        }
        Self {
            rows,
            #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
            layers: Box::new(weights.layers.map(|units| {
                Layer(std::array::from_fn(|output| units.map(|weights| weights[output])))
            })),
        }
    }

    #[inline(always)]
    pub fn rows(&self, board: Board) -> Rows<'_> {
        let mut sides = [board.mine, board.theirs];
        if (board.mine | board.theirs) & (ONES * (256 - ROW_COUNTS as u64)) != 0 {
            sides = sides.map(without_huge_piles);
        }
        // Each pair's second count moves down to just above its first.
        const FIRSTS: u64 = 0x00ff_00ff_00ff;
        let pairs = sides.map(|side| side & FIRSTS | (side & !FIRSTS) >> (8 - ROW_COUNTS.ilog2()));
        std::array::from_fn(|pair| {
            let counts = pairs[pair / (PAIRS / 2)] >> (16 * (pair % (PAIRS / 2)));
            &self.rows[counts as usize % PAIR_COUNTS][pair]
        })
    }

    #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
    #[inline(always)]
    pub fn layer(&self, board: Board) -> &Layer {
        &self.layers[weights::phase(board.stones() as usize)]
    }
}

#[cold]
fn without_huge_piles(side: u64) -> u64 {
    (0..PITS)
        .map(|pit| ((weights::row(0, count(side, pit)) / INPUT_PITS) as u64) << (8 * pit))
        .sum()
}
