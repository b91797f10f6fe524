//! A table of the values of all boards with few stones, and its verification.

use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use rayon::prelude::*;

use crate::board::{BINOMIALS, Board, PITS};

/// Every way to lay `stones` stones in the first `pits` pits of a side.
fn sides(stones: u8, pits: usize) -> Vec<[u8; PITS]> {
    let Some(last) = pits.checked_sub(1) else { return vec![[0; PITS]; usize::from(stones == 0)] };
    let with_last = |before| {
        sides(before, last).into_iter().map(move |mut side| {
            side[last] = stones - before;
            side
        })
    };
    (0..=stones).flat_map(with_last).collect()
}

/// Calls `visit` on every board with exactly `stones` stones, on all cores, until there is an error.
pub fn for_each_board<E: Send>(
    stones: u8,
    visit: impl Fn(Board) -> Result<(), E> + Sync,
) -> Result<(), E> {
    (0..=stones).try_for_each(|own| {
        let (mine, theirs) = (sides(own, PITS), sides(stones - own, PITS));
        // A few of the opponent's sides at a time keep their entries in the processor's cache.
        theirs.par_chunks(128).try_for_each(|few| {
            mine.iter().try_for_each(|a| few.iter().try_for_each(|b| visit(Board::new(*a, *b))))
        })
    })
}

/// Values by [`Board::number`]. Only those that have been verified are ever used.
pub struct Endgame {
    values: Vec<AtomicI8>,
    /// Every board with fewer stones than this is verified.
    verified: u8,
}

impl Endgame {
    /// How many boards have at most `stones` stones.
    pub fn length(stones: u8) -> u64 {
        BINOMIALS[usize::from(stones) + 2 * PITS][2 * PITS]
    }

    pub const fn new(values: Vec<AtomicI8>) -> Self {
        Self { values, verified: 0 }
    }

    /// Verifies the boards with one more stone than before, or returns one that is wrong.
    ///
    /// Each entry must be the value of its best move, by the table itself. Since play cannot go
    /// round in a circle, it follows from the finished games backwards that all are true.
    pub fn verify_more(&mut self) -> Result<(), Board> {
        for_each_board(self.verified, |board| {
            let moves = (0..PITS).filter_map(|pit| board.sow(pit));
            let best = || moves.map(|it| it.value(self.entry(it.next.number()))).max();
            let is_right = board.final_value().or_else(best) == Some(self.entry(board.number()));
            if is_right { Ok(()) } else { Err(board) }
        })?;
        self.verified += 1;
        Ok(())
    }

    /// Whether the boards with so many stones are verified.
    pub(crate) fn covers(&self, stones: i32) -> bool {
        stones < self.verified.into()
    }

    pub(crate) fn entry(&self, number: u64) -> i32 {
        self.values[number as usize].load(Relaxed).into()
    }
}
