//! The network with AVX2, for the x86 processors that have it.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref};

use super::{
    packed::{ALL_OFFSETS, Packed},
    weights::{GATE_LIMIT, OUTPUTS, SIGNAL_LIMIT, UNITS},
};
use crate::board::Board;

const VECTORS: usize = UNITS / 16;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn sums(self, packed: &Packed, board: Board) -> [i32; OUTPUTS] {
        // SAFETY: only `detect` makes a `Self`, and only where the processor has AVX2.
        unsafe { sums(packed, board) }
    }
}

#[target_feature(enable = "avx2")]
fn sums(packed: &Packed, board: Board) -> [i32; OUTPUTS] {
    let mut hidden = [_mm256_set1_epi16(-ALL_OFFSETS); 2 * VECTORS];
    for row in packed.rows(board) {
        let row: &[__m256i; 2 * VECTORS] = cast_ref(row);
        for (sum, weights) in hidden.iter_mut().zip(row) {
            *sum = _mm256_add_epi16(*sum, *weights);
        }
    }
    let clamp = |vector, low, high| {
        _mm256_min_epi16(_mm256_max_epi16(vector, _mm256_set1_epi16(low)), _mm256_set1_epi16(high))
    };
    let mut units = [_mm256_setzero_si256(); VECTORS];
    for (index, unit) in units.iter_mut().enumerate() {
        let signal = clamp(hidden[VECTORS + index], -SIGNAL_LIMIT, SIGNAL_LIMIT);
        *unit = _mm256_mullo_epi16(clamp(hidden[index], 0, GATE_LIMIT), signal);
    }

    let layer: &[[__m256i; VECTORS]; OUTPUTS] = cast_ref(packed.layer(board));
    let mut dots = [_mm256_setzero_si256(); OUTPUTS];
    for (dot, weights) in dots.iter_mut().zip(layer) {
        for (units, weights) in units.iter().zip(weights) {
            *dot = _mm256_add_epi32(*dot, _mm256_madd_epi16(*units, *weights));
        }
    }
    cast(totals(dots))
}

/// Each vector's lanes added up, into one lane for each vector.
#[inline]
#[target_feature(enable = "avx2")]
fn totals([a, b, c, d, e, f, g, h]: [__m256i; 8]) -> __m256i {
    let twos = |a, b| _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
    let fours = |a, b| _mm256_add_epi32(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
    let (low, high) = (fours(twos(a, b), twos(c, d)), fours(twos(e, f), twos(g, h)));
    let crossed = _mm256_permute2x128_si256::<0x21>(low, high);
    _mm256_add_epi32(crossed, _mm256_blend_epi32::<0xf0>(low, high))
}
