//! The transposition table that a prover's threads share, with no locks.
//!
//! A board has a number that no other has. Its bucket and 32 stored bits give that number back, so
//! a hit is never another board's. An entry is one word, so it is never seen half written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};

use crate::{
    board::{Board, COUNTS, ONES, PITS, count, total},
    memory::{self, OutOfMemory},
};

/// Every board's number fits in so many bits.
const NUMBER_BITS: u32 = 47;
/// With fewer, two keys with the same low 32 bits could share a bucket.
const LEAST_BUCKETS: u64 = 1 << (NUMBER_BITS - u32::BITS);

/// `WAYS[pit][stones]`: in how many ways fewer than `stones` stones can lie in the pits up to `pit`.
static WAYS: [[u64; COUNTS]; 2 * PITS] = {
    let mut ways = [[0; COUNTS]; 2 * PITS];
    let mut index = 0;
    while index < 2 * PITS * COUNTS {
        let (pit, stones) = (index / COUNTS, index % COUNTS);
        if stones > 0 {
            ways[pit][stones] =
                ways[pit][stones - 1] + if pit > 0 { ways[pit - 1][stones] } else { 1 };
        }
        index += 1;
    }
    ways
};

/// The board's place among all boards, by the running totals of its pits.
#[inline(always)]
fn number(board: Board) -> u64 {
    let mine = board.mine.wrapping_mul(ONES);
    let theirs = (board.theirs + total(board.mine) as u64).wrapping_mul(ONES);
    (0..PITS).map(|pit| WAYS[pit][count(mine, pit)] + WAYS[PITS + pit][count(theirs, pit)]).sum()
}

/// A board's number, shuffled one to one.
#[derive(Clone, Copy)]
pub(super) struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        Self(number(board).wrapping_mul(0x4f1b_bcdc_bfa5) % (1 << NUMBER_BITS))
    }
}

/// A bound on a value, and the logarithm of the nodes that it took to prove.
#[derive(Debug, Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Proven {
    pub value: i8,
    pub work: u8,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    tag: u32,
    pub lower: Proven,
    pub upper: Proven,
}

impl Entry {
    /// These bounds hold for every board, so it does no harm if an empty slot is taken for a hit.
    const UNKNOWN: Self = Self {
        tag: 0,
        lower: Proven { value: i8::MIN, work: 0 },
        upper: Proven { value: i8::MAX, work: 0 },
    };

    /// The bound that tells which side of `target` the value is on.
    #[inline(always)]
    pub fn decide(self, target: i32) -> Option<Proven> {
        let reaches = i32::from(self.lower.value) >= target;
        let fails = i32::from(self.upper.value) < target;
        (reaches | fails).then_some(if reaches { self.lower } else { self.upper })
    }
}

/// One cache line.
#[repr(align(64))]
struct Bucket([AtomicU64; 8]);

impl Default for Bucket {
    fn default() -> Self {
        Self(std::array::from_fn(|_| AtomicU64::new(bytemuck::cast(Entry::UNKNOWN))))
    }
}

#[inline(always)]
fn load(slot: &AtomicU64) -> Entry {
    bytemuck::cast(slot.load(Relaxed))
}

pub(super) struct SharedTable(Vec<Bucket>);

impl SharedTable {
    /// A table of about `bytes` bytes, and at least 2 MB.
    pub fn new(bytes: u64) -> Result<Self, OutOfMemory> {
        let buckets = (bytes / size_of::<Bucket>() as u64).max(LEAST_BUCKETS);
        memory::large(usize::try_from(buckets).map_err(|_| OutOfMemory(bytes))?).map(Self)
    }

    /// Each bucket holds a range of consecutive keys.
    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.0[((u128::from(key.0) * self.0.len() as u128) >> NUMBER_BITS) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Entry {
        self.bucket(key).0.iter().map(load).fold(Entry::UNKNOWN, |found, entry| {
            std::hint::select_unpredictable(entry.tag == key.0 as u32, entry, found)
        })
    }

    /// Adds a bound, in place of the bucket's cheapest entry if the board has none. A thread that
    /// writes at the same time may undo it, which costs only work.
    #[inline(always)]
    pub fn put(&self, key: Key, proven: Proven, is_lower: bool) {
        let (tag, slots) = (key.0 as u32, &self.bucket(key).0);
        let worth = |entry: Entry| match entry.tag == tag {
            true => 0,
            false => 1 + u32::from(entry.lower.work.max(entry.upper.work)),
        };
        let ranked = (0..).zip(slots).map(|(index, slot)| worth(load(slot)) << 3 | (7 - index));
        let slot = &slots[7 - ranked.fold(u32::MAX, u32::min) as usize % 8];
        let mut entry = Some(load(slot)).filter(|it| it.tag == tag).unwrap_or(Entry::UNKNOWN);
        match is_lower {
            true if proven.value > entry.lower.value => entry.lower = proven,
            false if proven.value < entry.upper.value => entry.upper = proven,
            _ => return,
        }
        slot.store(bytemuck::cast(Entry { tag, ..entry }), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use kalaha_rules::MAX_STONES;
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary;

    /// Reads the running totals back from a number, the last first.
    fn board_of(mut number: u64) -> Board {
        let mut totals = [0; 2 * PITS + 1];
        for pit in (0..2 * PITS).rev() {
            totals[pit + 1] = WAYS[pit].iter().rposition(|ways| *ways <= number).unwrap();
            number -= WAYS[pit][totals[pit + 1]];
        }
        let side = |first: usize| {
            (first..first + PITS).rfold(0, |side, pit| side << 8 | (totals[pit + 1] - totals[pit]))
        };
        Board { mine: side(0) as u64, theirs: side(PITS) as u64 }
    }

    #[test]
    fn a_number_gives_its_board_back() {
        assert!(WAYS[2 * PITS - 1][usize::from(MAX_STONES) + 1] <= 1 << NUMBER_BITS);
        proptest!(arbitrary::seeded(20_000), |(position in arbitrary::position())| {
            let (board, _) = Board::of(position).unwrap();
            prop_assert_eq!(board_of(number(board)), board);
        });
    }

    #[test]
    fn keys_with_the_same_stored_bits_never_meet() {
        for bytes in [0, 3_000_000] {
            let table = SharedTable::new(bytes).unwrap();
            let key = |high: u64| Key(high << u32::BITS | 7);
            let proven = |high| Proven { value: (high % 71) as i8, work: 1 };
            (0..LEAST_BUCKETS).for_each(|high| table.put(key(high), proven(high), true));
            for high in 0..LEAST_BUCKETS {
                assert_eq!(table.get(key(high)).lower.value, proven(high).value);
            }
        }
    }
}
