//! The network with WebAssembly's SIMD. Tune it in a browser, because Node's older V8 prefers other
//! code, by as much as a fifth.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_ref};

use super::{
    packed::{ALL_OFFSETS, Packed, Rows},
    weights::{GATE_LIMIT, OUTPUTS, SIGNAL_LIMIT, UNITS},
};
use crate::board::Board;

/// Units are made this many vectors at a time, so that their sums stay in x86's 16 registers.
const VECTORS: usize = 4;
const BLOCKS: usize = UNITS / 8 / VECTORS;

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn sums(packed: &Packed, board: Board) -> [i32; OUTPUTS] {
    let rows = packed.rows(board);
    let units: [v128; UNITS / 8] = cast([units::<0>(&rows), units::<1>(&rows)]);

    let layer: &[[v128; UNITS / 8]; OUTPUTS] = cast_ref(packed.layer(board));
    let mut dots = [i32x4_splat(0); OUTPUTS];
    for (dot, weights) in dots.iter_mut().zip(layer) {
        for (units, weights) in units.iter().zip(weights) {
            *dot = i32x4_add(*dot, i32x4_dot_i16x8(*units, *weights));
        }
    }
    let [low, high]: [[v128; 4]; 2] = cast(dots);
    cast([totals(low), totals(high)])
}

/// Each vector's lanes added up, into one lane for each vector.
#[inline]
#[target_feature(enable = "simd128")]
fn totals([a, b, c, d]: [v128; 4]) -> v128 {
    let twos =
        |a, b| i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
    let (ab, cd) = (twos(a, b), twos(c, d));
    i32x4_add(i64x2_shuffle::<0, 2>(ab, cd), i64x2_shuffle::<1, 3>(ab, cd))
}

#[inline]
#[target_feature(enable = "simd128")]
fn units<const BLOCK: usize>(rows: &Rows) -> [v128; VECTORS] {
    let (mut gates, mut signals) = [[i16x8_splat(-ALL_OFFSETS); VECTORS]; 2].into();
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
