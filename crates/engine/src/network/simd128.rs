//! The network with WebAssembly's SIMD.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_ref};

use super::{
    Network,
    weights::{GATE_LIMIT, OUTPUTS, SIGNAL_LIMIT, UNITS},
};
use crate::board::Board;

const VECTORS: usize = UNITS / 8;

#[target_feature(enable = "simd128")]
pub(super) fn sums(network: &Network, board: Board) -> [i32; OUTPUTS] {
    let rows = network.rows(board);
    let layer: &[[[v128; 2]; 4]; VECTORS] = cast_ref(network.layer(board));
    let mut sums = [i32x4_splat(0); 2];
    for (index, weights) in layer.iter().enumerate() {
        let (mut gate, mut signal) = (i16x8_splat(0), i16x8_splat(0));
        for row in rows {
            let row: &[v128; 2 * VECTORS] = cast_ref(row);
            gate = i16x8_add(gate, row[index]);
            signal = i16x8_add(signal, row[VECTORS + index]);
        }
        let units =
            i16x8_mul(clamp(gate, 0, GATE_LIMIT), clamp(signal, -SIGNAL_LIMIT, SIGNAL_LIMIT));
        let pairs = [
            i32x4_shuffle::<0, 0, 0, 0>(units, units),
            i32x4_shuffle::<1, 1, 1, 1>(units, units),
            i32x4_shuffle::<2, 2, 2, 2>(units, units),
            i32x4_shuffle::<3, 3, 3, 3>(units, units),
        ];
        for (pair, weights) in pairs.iter().zip(weights) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(*pair, *weights));
            }
        }
    }
    cast(sums)
}

#[inline]
#[target_feature(enable = "simd128")]
fn clamp(vector: v128, low: i16, high: i16) -> v128 {
    i16x8_min(i16x8_max(vector, i16x8_splat(low)), i16x8_splat(high))
}
