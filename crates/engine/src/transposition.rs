//! A transposition table. It stores whole boards, so a hit is never another board's.

use crate::{board::Board, memory::prefetch};

pub(crate) const BUCKET_BYTES: u64 = size_of::<Bucket<u32>>() as u64;

/// What is stored about a board, in four bytes.
pub(crate) trait Record: Copy + Default {
    /// Roughly what it cost to find. Of two records, the cheaper is dropped first.
    fn worth(self) -> u32;
}

#[derive(Clone, Copy, Default)]
struct Slot<R> {
    low: u64,
    high: u32,
    record: R,
}

impl<R> Slot<R> {
    #[inline(always)]
    fn new(board: Board, record: R) -> Self {
        Self { low: board.mine | board.theirs << 48, high: (board.theirs >> 16) as u32, record }
    }

    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        let key = Slot::new(board, ());
        (self.low == key.low) & (self.high == key.high)
    }
}

/// A bucket keeps the costliest record that has come to it, and the latest of the others.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket<R>([Slot<R>; 2]);

#[derive(Clone)]
pub(crate) struct TranspositionTable<R> {
    buckets: Vec<Bucket<R>>,
    shift: u32,
}

impl<R: Record> TranspositionTable<R> {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); 2], shift: u64::BITS - 1 }
    }

    /// Forgets everything, and makes room for 2<sup>`bits`</sup> buckets.
    pub fn reset(&mut self, bits: u32) {
        self.buckets.clear();
        self.buckets.resize(1 << bits, Bucket::default());
        self.shift = u64::BITS - bits;
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let mine = board.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let theirs = board.theirs.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        ((mine ^ theirs) >> self.shift) as usize
    }

    /// Starts fetching `board`'s bucket from memory, on processors where that is possible.
    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(self.buckets.as_ptr().wrapping_add(self.index(board)));
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<R> {
        let [kept, latest] = &self.buckets[self.index(board)].0;
        let slot = std::hint::select_unpredictable(kept.holds(board), kept, latest);
        slot.holds(board).then_some(slot.record)
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, record: R) {
        let index = self.index(board);
        let [kept, latest] = &mut self.buckets[index].0;
        let slot = Slot::new(board, record);
        if kept.holds(board) {
            *kept = slot;
        } else if record.worth() >= kept.record.worth() {
            *latest = std::mem::replace(kept, slot);
        } else {
            *latest = slot;
        }
    }
}
