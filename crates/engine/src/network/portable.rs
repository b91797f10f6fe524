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
    network.layer(board).0.each_ref().map(|weights| {
        units.iter().zip(weights).map(|(unit, weight)| i32::from(*unit) * i32::from(*weight)).sum()
    })
}
