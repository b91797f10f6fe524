//! The network in plain Rust: the definition that the SIMD versions must agree with.

use super::{
    Network,
    weights::{GATE_LIMIT, OUTPUTS, SIGNAL_LIMIT, UNITS, WIDTH},
};
use crate::board::Board;

pub(super) fn sums(network: &Network, board: Board) -> [i32; OUTPUTS] {
    let rows = network.rows(board);
    let hidden: [i16; WIDTH] = std::array::from_fn(|i| rows.iter().map(|row| row.0[i]).sum());
    let units: [i16; UNITS] = std::array::from_fn(|unit| {
        hidden[unit].clamp(0, GATE_LIMIT) * hidden[UNITS + unit].clamp(-SIGNAL_LIMIT, SIGNAL_LIMIT)
    });
    let mut sums = [0; OUTPUTS];
    for (pair, weights) in units.as_chunks::<2>().0.iter().zip(&network.layer(board).0) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum += i32::from(pair[0]) * i32::from(weights[0])
                + i32::from(pair[1]) * i32::from(weights[1]);
        }
    }
    sums
}
