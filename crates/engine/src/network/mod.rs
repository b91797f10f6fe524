//! The learned evaluation: a small network in integers that sees only the twelve pits.
//!
//! Each pit picks a row of weights by its count, and the rows are summed. The first half of the
//! sum are *gates* and the second half *signals*; a gate times its signal is a unit. One of
//! several output layers, picked by the stones left, turns the units into a [`Judgement`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod family;
#[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
mod portable;
#[cfg(all(target_arch = "wasm32", feature = "simd"))]
mod simd128;
pub mod weights;

use bytemuck::{Pod, Zeroable};

use crate::board::{Board, ONES, PITS, count};
use weights::{DOUBT, INPUT_PITS, OUTPUTS, PHASES, ROW_COUNTS, VALUE, WIDTH, Weights, phase, row};

/// Estimates are in this fraction of a stone.
pub(crate) const STONE: i32 = 64;

/// What the network makes of a board.
pub(crate) struct Judgement([i32; OUTPUTS]);

impl Judgement {
    /// The board's value, in [`STONE`]s.
    #[inline(always)]
    pub fn value(&self) -> i32 {
        self.0[VALUE]
    }

    /// How far off the value is expected to be, in [`STONE`]s.
    #[inline(always)]
    pub fn doubt(&self) -> i32 {
        self.0[DOUBT].max(STONE / 4)
    }

    /// The log-odds that `pit` is the best move, in 256ths.
    #[inline(always)]
    pub fn promise(&self, pit: usize) -> i32 {
        self.0[pit]
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Row([i16; WIDTH]);

/// For each output, the weight of each unit.
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Layer([[i16; weights::UNITS]; OUTPUTS]);

/// Two neighbouring pits share a row, which is the sum of theirs. That halves the additions.
const PAIRS: usize = INPUT_PITS / 2;
const PAIR_COUNTS: usize = ROW_COUNTS * ROW_COUNTS;

type Rows<'a> = [&'a Row; PAIRS];

/// [`Weights`], laid out for speed.
pub struct Network {
    rows: Box<[[Row; PAIRS]; PAIR_COUNTS]>,
    #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
    layers: Box<[Layer; PHASES]>,
    biases: [[i16; OUTPUTS]; PHASES],
    #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
    twin_layers: Box<[portable::TwinLayer; PHASES]>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

/// What is added to a pair's weights to make them positive, so that several share an addition.
const LIFT: i16 = 256;
const ALL_LIFTS: i16 = PAIRS as i16 * LIFT;

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let mut rows: Box<[[Row; PAIRS]; PAIR_COUNTS]> = bytemuck::zeroed_box();
        for (counts, by_pair) in rows.iter_mut().enumerate() {
            *by_pair = std::array::from_fn(|pair| {
                let one = &weights.rows[row(2 * pair, counts % ROW_COUNTS)];
                let other = &weights.rows[row(2 * pair + 1, counts / ROW_COUNTS)];
                Row(std::array::from_fn(|i| LIFT + i16::from(one[i]) + i16::from(other[i])))
            });
        }
        Self {
            rows,
            #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
            layers: Box::new(weights.layers.map(|units| {
                Layer(std::array::from_fn(|output| units.map(|weights| weights[output])))
            })),
            biases: weights.biases,
            #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
            twin_layers: Box::new(weights.layers.each_ref().map(portable::TwinLayer::new)),
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    #[inline(always)]
    fn rows(&self, board: Board) -> Rows<'_> {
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
    fn layer(&self, board: Board) -> &Layer {
        &self.layers[phase(board.stones() as usize)]
    }

    /// The outputs before scaling. Every version gives the same integers.
    #[inline(always)]
    fn sums(&self, board: Board) -> [i32; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.sums(self, board);
        }
        cfg_select! {
            all(target_arch = "wasm32", feature = "simd") => simd128::sums(self, board),
            _ => portable::sums(self, board),
        }
    }

    #[inline(always)]
    pub(crate) fn judge(&self, board: Board) -> Judgement {
        let (sums, biases) = (self.sums(board), &self.biases[phase(board.stones() as usize)]);
        Judgement(std::array::from_fn(|output| {
            (sums[output] >> weights::UNIT_BITS) + i32::from(biases[output])
        }))
    }
}

#[cold]
fn without_huge_piles(side: u64) -> u64 {
    (0..PITS).map(|pit| ((row(0, count(side, pit)) / INPUT_PITS) as u64) << (8 * pit)).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{weights::UNITS, *};
    use crate::arbitrary;

    /// The network as it is described, with no thought of speed.
    fn defined_sums(weights: &Weights, board: Board) -> [i32; OUTPUTS] {
        let pits = (0..INPUT_PITS).map(|pit| {
            row(pit, count(if pit < PITS { board.mine } else { board.theirs }, pit % PITS))
        });
        let hidden =
            |i: usize| pits.clone().map(|row| i32::from(weights.rows[row][i])).sum::<i32>();
        let (gate, signal) = (i32::from(weights::GATE_LIMIT), i32::from(weights::SIGNAL_LIMIT));
        let unit = |unit| hidden(unit).clamp(0, gate) * hidden(UNITS + unit).clamp(-signal, signal);
        let layer = &weights.layers[phase(board.stones() as usize)];
        std::array::from_fn(|output| {
            (0..UNITS).map(|it| unit(it) * i32::from(layer[it][output])).sum()
        })
    }

    #[test]
    fn simd_and_plain_code_give_the_defined_integers() {
        let weights = Weights::trained();
        let network = Network::new(&weights);
        let huge = Board { mine: 40 << 16 | 1, theirs: 31 << 8 };
        assert_eq!(network.sums(huge), defined_sums(&weights, huge));
        proptest!(arbitrary::seeded(5000), |(position in arbitrary::position())| {
            let (board, _) = Board::of(position).unwrap();
            let defined = defined_sums(&weights, board);
            prop_assert_eq!([network.sums(board), portable::sums(&network, board)], [defined; 2]);
        });
    }

    #[test]
    fn the_trained_weights_cannot_overflow() {
        for rules in kalaha_rules::Rules::ALL {
            let layers = Weights::trained_for(rules).layers;
            let mut weights = layers.iter().flatten().flatten();
            assert!(weights.all(|weight| weight.abs() <= weights::LAYER_LIMIT), "{rules}");
        }
    }
}
