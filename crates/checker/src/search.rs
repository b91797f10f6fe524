//! Proves a claim by trying the moves.

use std::{
    hint::black_box,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{Board, Claim, Endgame, PITS, board::Move};

/// Eight places for proven bounds, shared between threads. Only a search can fill them.
///
/// A bound is one word, so that it is never seen half written. From the top it has the whole number
/// of its board, a byte for the value, a bit that is set for a lower bound, and seven bits that
/// tell how much work it was. An unused word is about the empty board, which is never looked up.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([AtomicU64; 8]);

const NUMBER_SHIFT: u32 = 16;
const IS_LOWER: u64 = 0x80;
const WORK: u64 = 0x7f;

/// Where the answer to a question may be found with no search.
#[derive(Clone, Copy)]
enum Source {
    Bound(i32),
    Endgame(u64),
    Bucket(u64),
    Nowhere,
}

/// One thread's search. It answers a question with a *bound*: a lower bound on the value that
/// reaches the target, or else an upper bound that is below it.
pub struct Search<'a, H> {
    endgame: &'a Endgame,
    buckets: &'a [Bucket],
    hints: H,
    /// The boards whose moves have been tried.
    boards: u64,
}

impl<'a, H: FnMut(Board, i32, [bool; PITS]) -> [u8; PITS]> Search<'a, H> {
    /// Given a board, a target and the pits that are still open, `hints` says how early to try each
    /// pit. The lowest goes first, and no answer depends on it.
    pub const fn new(endgame: &'a Endgame, buckets: &'a [Bucket], hints: H) -> Self {
        Self { endgame, buckets, hints, boards: 0 }
    }

    pub fn proves(&mut self, Claim { board, target, reaches }: Claim) -> bool {
        (self.bound(board, target, self.source(board, target)) >= target) == reaches
    }

    /// One move that reaches the target proves that the board does. If none does, the best of their
    /// upper bounds is one for the board.
    fn bound(&mut self, board: Board, target: i32, source: Source) -> i32 {
        if let Some(bound) = self.look_up(source, target) {
            return bound;
        }
        let (before, mut best) = (self.boards, i32::MIN);
        self.boards += 1;
        let (mut sources, mut is_open) = ([Source::Nowhere; PITS], [false; PITS]);
        let mut moves = [Move { stored: 0, is_extra: false, next: board }; PITS];
        for pit in 0..PITS {
            if let Some(it) = board.sow(pit) {
                sources[pit] = self.source(it.next, it.next_target(target));
                (moves[pit], is_open[pit]) = (it, true);
            }
        }
        // Reading them all at once lets the processor wait for memory once, and not six times.
        for source in sources {
            match source {
                Source::Endgame(number) => _ = black_box(self.endgame.entry(number)),
                Source::Bucket(number) => _ = black_box(self.bucket(number)[0].load(Relaxed)),
                _ => {}
            }
        }
        // The moves whose answers are known come first, since they cost nothing.
        for (pit, it) in moves.iter().enumerate() {
            if let Some(next) = self.look_up(sources[pit], it.next_target(target)) {
                (best, is_open[pit]) = (best.max(it.value(next)), false);
            }
        }
        if best < target && is_open.contains(&true) {
            let places = (self.hints)(board, target, is_open);
            while best < target
                && let Some(pit) = (0..PITS).filter(|it| is_open[*it]).min_by_key(|it| places[*it])
            {
                let it = moves[pit];
                let next = self.bound(it.next, it.next_target(target), sources[pit]);
                (best, is_open[pit]) = (best.max(it.value(next)), false);
            }
        }
        if let Source::Bucket(number) = source {
            let kind = if best >= target { IS_LOWER } else { 0 };
            let work = u64::from((self.boards - before).ilog2() + 1);
            let bucket = self.bucket(number);
            let cheapest = bucket.iter().min_by_key(|word| word.load(Relaxed) & WORK);
            let word = number << NUMBER_SHIFT | u64::from(best as u8) << 8 | kind | work;
            cheapest.unwrap_or(&bucket[0]).store(word, Relaxed);
        }
        best
    }

    #[inline(always)]
    fn source(&self, board: Board, target: i32) -> Source {
        if let Some(value) = board.final_value() {
            return Source::Bound(value);
        }
        // The only shortcut. A pit whose stones reach its store only grows, until it is sown or
        // captured or the game ends. It gives its owner a stone, unless it is captured. A capture
        // ends the turn, so an owner who sows such a pit in each turn loses at most every second
        // one: the mover after saving one, and the opponent before.
        let scoring = |side: [u8; PITS]| (0..6).zip(side).filter(|(pit, n)| pit + n >= 6).count();
        let (stones, [mine, theirs]) = (board.stones(), board.sides());
        // It can only help near the ends of the range, where a search is also cheaper than memory.
        let is_near_end = stones - target.abs() <= 6;
        if is_near_end {
            let lower = 2 * scoring(mine).div_ceil(2) as i32 - stones;
            let upper = stones - 2 * (scoring(theirs) / 2) as i32;
            if lower >= target || upper < target {
                return Source::Bound(if lower >= target { lower } else { upper });
            }
        }
        match self.endgame.covers(stones) {
            true => Source::Endgame(board.number()),
            false if is_near_end => Source::Nowhere,
            false => Source::Bucket(board.number()),
        }
    }

    #[inline(always)]
    fn look_up(&self, source: Source, target: i32) -> Option<i32> {
        match source {
            Source::Bound(bound) => Some(bound),
            Source::Endgame(number) => Some(self.endgame.entry(number)),
            Source::Bucket(number) => self.bucket(number).iter().find_map(|word| {
                let word = word.load(Relaxed);
                let (value, is_lower) = (i32::from((word >> 8) as i8), word & IS_LOWER != 0);
                (word >> NUMBER_SHIFT == number && is_lower == (value >= target)).then_some(value)
            }),
            Source::Nowhere => None,
        }
    }

    #[inline(always)]
    fn bucket(&self, number: u64) -> &[AtomicU64; 8] {
        let scattered = u128::from(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        &self.buckets[((scattered * self.buckets.len() as u128) >> 64) as usize].0
    }
}
