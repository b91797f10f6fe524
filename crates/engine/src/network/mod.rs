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

use crate::board::{Board, COUNTS, PITS, count};
use weights::{DOUBT, INPUT_PITS, OUTPUTS, PHASES, UNITS, VALUE, WIDTH, Weights, phase, row};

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
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Layer([[i16; UNITS]; OUTPUTS]);

type Rows<'a> = [&'a Row; INPUT_PITS];

/// [`Weights`], laid out for speed.
pub struct Network {
    rows: Box<[[Row; INPUT_PITS]; COUNTS]>,
    layers: Box<[Layer; PHASES]>,
    biases: [[i16; OUTPUTS]; PHASES],
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let mut rows: Box<[[Row; INPUT_PITS]; COUNTS]> = bytemuck::zeroed_box();
        for (count, by_pit) in rows.iter_mut().enumerate() {
            *by_pit = std::array::from_fn(|pit| Row(weights.rows[row(pit, count)].map(i16::from)));
        }
        let layer = |units: [[i16; OUTPUTS]; UNITS]| {
            Layer(std::array::from_fn(|output| units.map(|weights| weights[output])))
        };
        Self {
            rows,
            layers: Box::new(weights.layers.map(layer)),
            biases: weights.biases,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    #[inline(always)]
    fn rows(&self, board: Board) -> Rows<'_> {
        std::array::from_fn(|pit| {
            let side = if pit < PITS { board.mine } else { board.theirs };
            &self.rows[count(side, pit % PITS)][pit]
        })
    }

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary;

    #[test]
    fn simd_gives_the_same_integers_as_plain_code() {
        let network = Network::new(&Weights::trained());
        proptest!(arbitrary::seeded(5000), |(position in arbitrary::position())| {
            let (board, _) = Board::of(position).unwrap();
            prop_assert_eq!(network.sums(board), portable::sums(&network, board));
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
