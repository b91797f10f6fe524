//! The network with WebAssembly's SIMD.

use std::{arch::wasm32::*, hint::black_box};

use bytemuck::{cast, cast_ref};

use super::{
    Network, Rows,
    weights::{GATE_LIMIT, OUTPUTS, SIGNAL_LIMIT, UNITS},
};
use crate::board::Board;

/// Units are made this many vectors at a time, so that their sums stay in x86's 16 registers.
const VECTORS: usize = 4;
const BLOCKS: usize = UNITS / 8 / VECTORS;

#[target_feature(enable = "simd128")]
pub(super) fn sums(network: &Network, board: Board) -> [i32; OUTPUTS] {
    let rows = network.rows(board);
    let units: [[v128; VECTORS]; BLOCKS] = [units::<0>(&rows), units::<1>(&rows)];

    // Unrolled, this loop makes V8 load every weight first and spill them all. Hiding its length
    // keeps it a loop.
    let pairs: &[[i32; 2]; UNITS / 4] = cast_ref(&units);
    let layer: &[[v128; 4]; UNITS / 4] = cast_ref(network.layer(board));
    let mut sums = [i32x4_splat(0); 4];
    for (pairs, weights) in black_box(pairs.as_slice()).iter().zip(layer) {
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pairs[index / 2]), weights[index]));
        }
    }
    cast([i32x4_add(sums[0], sums[2]), i32x4_add(sums[1], sums[3])])
}

#[inline]
#[target_feature(enable = "simd128")]
fn units<const BLOCK: usize>(rows: &Rows) -> [v128; VECTORS] {
    let (mut gates, mut signals) = ([i16x8_splat(0); VECTORS], [i16x8_splat(0); VECTORS]);
    for row in rows {
        let [row_gates, row_signals]: &[[[v128; VECTORS]; BLOCKS]; 2] = cast_ref(*row);
        for index in 0..VECTORS {
            gates[index] = i16x8_add(gates[index], row_gates[BLOCK][index]);
            signals[index] = i16x8_add(signals[index], row_signals[BLOCK][index]);
        }
    }
    for (gate, signal) in gates.iter_mut().zip(signals) {
        *gate = i16x8_mul(clamp(*gate, 0, GATE_LIMIT), clamp(signal, -SIGNAL_LIMIT, SIGNAL_LIMIT));
    }
    gates
}

#[inline]
#[target_feature(enable = "simd128")]
fn clamp(vector: v128, low: i16, high: i16) -> v128 {
    i16x8_min(i16x8_max(vector, i16x8_splat(low)), i16x8_splat(high))
}
