//! Solves an endgame table, from the fewest stones up.
//!
//! A move either puts stones in a store, or keeps both totals and lowers the mover's rank: not
//! even a relay gets to the other side without passing the store. So a split of the stones and its
//! mirror image need only each other and the boards with fewer stones.

use std::{sync::Mutex, thread};

use kalaha_rules::Rules;

use super::layout::{Layout, splits};
use crate::board::{Board, PITS};

/// One side goes through this many ranks at a time, so that their look-ups stay in the cache.
const BAND: usize = 128;

/// Every way to lay `stones` in the first `pits` pits, by rising rank.
pub(super) fn sides(stones: usize, pits: usize) -> Vec<u64> {
    if pits == 1 {
        return vec![stones as u64];
    }
    let with_last = |before| {
        let last = ((stones - before) as u64) << (8 * (pits - 1));
        sides(before, pits - 1).into_iter().map(move |side| side | last)
    };
    (0..=stones).flat_map(with_last).collect()
}

/// One split and its mirror image.
struct Part<'a> {
    rules: Rules,
    layout: &'a Layout,
    split: (usize, usize),
    /// The values of all boards with fewer stones.
    smaller: &'a [i8],
    /// Where its own `values` start in the table.
    start: usize,
    values: &'a mut [i8],
}

/// Fills `values` for every board with up to `most_stones` stones.
pub(super) fn solve(
    rules: Rules,
    most_stones: u8,
    layout: &Layout,
    values: &mut [i8],
    threads: usize,
) {
    let mut solved = 1;
    for stones in 1..=most_stones.into() {
        let (smaller, mut rest) = values.split_at_mut(solved);
        let mut parts = Vec::new();
        for split @ (more, fewer) in splits(rules, stones) {
            let (values, later) = rest.split_at_mut(layout.length_of(more, fewer));
            let start = solved;
            (solved, rest) = (solved + values.len(), later);
            parts.push(Part { rules, layout, split, smaller, start, values });
        }
        solve_parts(parts, threads);
    }
}

fn solve_parts(parts: Vec<Part>, threads: usize) {
    // The browser has no threads.
    if threads <= 1 || cfg!(target_arch = "wasm32") {
        return parts.into_iter().for_each(Part::solve);
    }
    let parts = Mutex::new(parts.into_iter());
    let work = || std::iter::from_fn(|| parts.lock().ok()?.next()).for_each(Part::solve);
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
}

impl Part<'_> {
    /// The boards are taken by rising rank, so every move leads to one that is already solved.
    fn solve(mut self) {
        let (more, fewer) = self.split;
        let (ones, others) = (sides(more, PITS), sides(fewer, PITS));
        for (first, band) in (0..).step_by(BAND).zip(others.chunks(BAND)) {
            for (seen, one) in (1_usize..).zip(&ones) {
                let unmirrored = if more == fewer { seen.saturating_sub(first) } else { BAND };
                self.solve_row(*one, &band[..unmirrored.min(band.len())]);
            }
        }
    }

    /// Browsers switch to optimised code only between calls, so this must not be one long call.
    #[inline(never)]
    fn solve_row(&mut self, one: u64, others: &[u64]) {
        for &other in others {
            self.solve_board(Board { mine: one, theirs: other });
            if other != 0 {
                self.solve_board(Board { mine: other, theirs: one });
            }
        }
    }

    #[inline(always)]
    fn solve_board(&mut self, board: Board) {
        let mut best = i32::MIN;
        for pit in board.moves() {
            let step = board.sow(self.rules, pit);
            let index = self.layout.index(step.board);
            let value = match index.checked_sub(self.start) {
                Some(own) => self.values[own],
                None => self.smaller[index],
            };
            best = best.max(step.value(value.into()));
        }
        self.values[self.layout.index(board) - self.start] = best as i8;
    }
}
