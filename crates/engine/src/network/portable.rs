//! The network without SIMD: four sums share a 64-bit addition, and two outputs a multiplication.

use bytemuck::{cast, cast_ref};

use super::{
    packed::{ALL_OFFSETS, Packed},
    weights::{GATE_LIMIT, OUTPUTS, PHASES, SIGNAL_LIMIT, UNITS, WIDTH, phase},
};
use crate::board::Board;

const TWINS: usize = OUTPUTS / 2;

/// For each unit, its weights for two outputs as one number.
pub(super) struct TwinLayer([[i64; TWINS]; UNITS]);

impl TwinLayer {
    pub fn new(units: &[[i16; OUTPUTS]; UNITS]) -> Self {
        let twin =
            |it: &[i16; OUTPUTS], twin| i64::from(it[twin]) + (i64::from(it[TWINS + twin]) << 32);
        Self(units.each_ref().map(|weights| std::array::from_fn(|index| twin(weights, index))))
    }
}

pub(super) fn sums(packed: &Packed, layers: &[TwinLayer; PHASES], board: Board) -> [i32; OUTPUTS] {
    let rows = packed.rows(board).map(cast_ref::<_, [u64; WIDTH / 4]>);
    let mut offset_sums = [0_u64; WIDTH / 4];
    for (index, four) in offset_sums.iter_mut().enumerate() {
        *four = rows.iter().map(|row| row[index]).sum();
    }
    let hidden: [i16; WIDTH] = cast(offset_sums);

    let mut twins = [0_i64; TWINS];
    let layer = &layers[phase(board.stones() as usize)].0;
    for (unit, weights) in layer.iter().enumerate() {
        let sum = |index: usize| i64::from(hidden[index]) - i64::from(ALL_OFFSETS);
        let limit = i64::from(SIGNAL_LIMIT);
        let unit = sum(unit).clamp(0, GATE_LIMIT.into()) * sum(UNITS + unit).clamp(-limit, limit);
        for (twin, weights) in twins.iter_mut().zip(weights) {
            *twin += unit * weights;
        }
    }
    // A negative low half has borrowed from the high one.
    let high = |twin: i64| ((twin - i64::from(twin as i32)) >> 32) as i32;
    std::array::from_fn(|output| match twins[output % TWINS] {
        twin if output < TWINS => twin as i32,
        twin => high(twin),
    })
}
