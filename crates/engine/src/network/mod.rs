//! The learned evaluation: a small network in integers that sees only the twelve pits.
//!
//! Each pit picks a row of weights by its count, and the rows are summed. The first half of the
//! sum are *gates* and the second half *signals*; a gate times its signal is a unit. One of
//! several output layers, picked by the stones left, turns the units into a [`Evaluation`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod family;
mod packed;
#[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
mod portable;
#[cfg(all(target_arch = "wasm32", feature = "simd"))]
mod simd128;
pub mod weights;

pub use family::{FAMILIES, Family};
pub(crate) use weights::STONE;

use crate::board::Board;
use packed::Packed;
use weights::{OUTPUTS, PHASES, UNCERTAINTY, VALUE, Weights, phase};

/// The network's outputs for one board. They are computed together, because computing the policy
/// on demand is slower. They are not cached, because a cache is no faster.
pub(crate) struct Evaluation([i32; OUTPUTS]);

impl Evaluation {
    /// The board's value, in [`STONE`]s.
    #[inline(always)]
    pub fn value(&self) -> i32 {
        self.0[VALUE]
    }

    /// How far off the value is expected to be, in [`STONE`]s.
    #[inline(always)]
    pub fn uncertainty(&self) -> i32 {
        self.0[UNCERTAINTY].max(STONE * 7 / 16)
    }

    /// The log-odds that `pit` is the best move, in 256ths.
    #[inline(always)]
    pub fn policy(&self, pit: usize) -> i32 {
        self.0[pit]
    }
}

/// A network that is ready to evaluate boards.
pub struct Network {
    packed: Packed,
    biases: [[i16; OUTPUTS]; PHASES],
    #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
    twin_layers: Box<[portable::TwinLayer; PHASES]>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        Self {
            packed: Packed::new(weights),
            biases: weights.biases,
            #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
            twin_layers: Box::new(weights.layers.each_ref().map(portable::TwinLayer::new)),
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// The outputs before scaling. Every version gives the same integers.
    #[inline(always)]
    fn sums(&self, board: Board) -> [i32; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.sums(&self.packed, board);
        }
        cfg_select! {
            all(target_arch = "wasm32", feature = "simd") => simd128::sums(&self.packed, board),
            _ => portable::sums(&self.packed, &self.twin_layers, board),
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, board: Board) -> Evaluation {
        let (sums, biases) = (self.sums(board), &self.biases[phase(board.stones() as usize)]);
        Evaluation(std::array::from_fn(|output| {
            (sums[output] >> weights::UNIT_BITS) + i32::from(biases[output])
        }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{
        weights::{INPUT_PITS, UNITS, row},
        *,
    };
    use crate::{
        arbitrary,
        board::{PITS, count},
    };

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
        let weights = Weights::trained(kalaha_rules::Rules::STANDARD);
        let network = Network::new(&weights);
        let huge = Board { mine: 40 << 16 | 1, theirs: 31 << 8 };
        assert_eq!(network.sums(huge), defined_sums(&weights, huge));
        proptest!(arbitrary::seeded(5000), |(position in arbitrary::position())| {
            let (board, _) = Board::of(position).unwrap();
            let defined = defined_sums(&weights, board);
            let plain = portable::sums(&network.packed, &network.twin_layers, board);
            prop_assert_eq!([network.sums(board), plain], [defined; 2]);
        });
    }

    #[test]
    fn every_rule_set_has_trained_weights_that_cannot_overflow() {
        for rules in kalaha_rules::Rules::ALL {
            let layers = Weights::trained(rules).layers;
            let mut weights = layers.iter().flatten().flatten();
            assert!(weights.all(|weight| weight.abs() <= weights::LAYER_LIMIT), "{rules}");
        }
    }
}
