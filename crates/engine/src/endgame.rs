//! The exact value of every board with few stones, a byte each.
//!
//! Building the table is quicker than downloading it, so an engine builds each one that it needs.

use kalaha_rules::Rules;

use crate::board::{Board, ONES, PITS, count, total};

/// Running totals are masked to this, so that looking one up needs no bounds check.
const TOTALS: usize = 32;

/// `WAYS[pits][stones]`: in how many ways fewer than `stones` stones can lie in `pits` pits.
static WAYS: [[u32; TOTALS]; PITS] = {
    let mut ways = [[1; TOTALS]; PITS];
    let mut index = 0;
    while index < PITS * TOTALS {
        let (pits, stones) = (index / TOTALS, index % TOTALS);
        if stones == 0 {
            ways[pits][stones] = 0;
        } else if pits > 0 {
            ways[pits][stones] = ways[pits][stones - 1] + ways[pits - 1][stones];
        }
        index += 1;
    }
    ways
};

/// A side's total, and its number among the sides with that total. Moving stones towards the
/// store always lowers the number.
#[inline(always)]
fn rank(side: u64) -> (usize, usize) {
    let totals = side.wrapping_mul(ONES);
    let running = |pit| count(totals, pit) % TOTALS;
    let rank: u32 = (1..PITS).map(|pits| WAYS[pits][running(pits - 1)]).sum();
    (running(PITS - 1), rank as usize)
}

/// Every way to lay `stones` in the first `pits` pits, by rising [`rank`].
fn sides(stones: usize, pits: usize) -> Vec<u64> {
    if pits == 1 {
        return vec![stones as u64];
    }
    let with_last = |before| {
        let last = ((stones - before) as u64) << (8 * (pits - 1));
        sides(before, pits - 1).into_iter().map(move |side| side | last)
    };
    (0..=stones).flat_map(with_last).collect()
}

/// An exact endgame table for one rule set.
pub struct EndgameTable {
    rules: Rules,
    stones: i32,
    /// Where the boards with these totals on the two sides start.
    starts: [[usize; TOTALS]; TOTALS],
    /// How many sides have each total.
    widths: [usize; TOTALS],
    values: Vec<i8>,
}

impl EndgameTable {
    /// The largest table: 1.25 GB.
    pub const MOST_STONES: u8 = 24;

    /// About how much memory a table of `stones` stones takes.
    pub fn bytes(stones: u8) -> u64 {
        let stones = u64::from(stones.min(Self::MOST_STONES));
        (1..=2 * PITS as u64).fold(1, |boards, pits| boards * (stones + pits) / pits)
    }

    /// [`Self::under`] the standard rules.
    pub fn new(stones: u8) -> Self {
        Self::under(Rules::STANDARD, stones)
    }

    /// Solves every board of up to `stones` stones, or [`Self::MOST_STONES`] if that is fewer.
    pub fn under(rules: Rules, stones: u8) -> Self {
        let most = usize::from(stones.min(Self::MOST_STONES));
        let sides: Vec<Vec<u64>> = (0..most).map(|stones| sides(stones, PITS)).collect();
        let widths = std::array::from_fn(|stones| sides.get(stones).map_or(0, Vec::len));
        let splits = || (2..=most).flat_map(|stones| (1..stones).map(move |n| (n, stones - n)));

        // The first value is the empty board's.
        let (mut starts, mut length) = ([[0; TOTALS]; TOTALS], 1);
        for (mine, theirs) in splits() {
            starts[mine][theirs] = length;
            length += widths[mine] * widths[theirs];
        }
        let mut table =
            Self { rules, stones: most as i32, starts, widths, values: vec![0; length] };
        for (more, fewer) in splits().filter(|(more, fewer)| more >= fewer) {
            table.solve_split(&sides[more], &sides[fewer]);
        }
        table
    }

    /// A move either puts stones in a store, or keeps both totals and lowers the mover's rank: not
    /// even a relay gets to the other side without passing the store. So going by rising rank, with
    /// each side to move in turn, meets only boards that are solved.
    fn solve_split(&mut self, ones: &[u64], others: &[u64]) {
        let is_mirrored = total(ones[0]) == total(others[0]);
        for (seen, &one) in (1..).zip(ones) {
            self.solve_row(one, if is_mirrored { &others[..seen] } else { others });
        }
    }

    /// Browsers switch to optimised code only between calls, so this must not be one long call.
    #[inline(never)]
    fn solve_row(&mut self, one: u64, others: &[u64]) {
        for &other in others {
            self.solve(Board { mine: one, theirs: other });
            self.solve(Board { mine: other, theirs: one });
        }
    }

    #[inline(always)]
    fn solve(&mut self, board: Board) {
        let steps = board.moves().map(|pit| board.sow(self.rules, pit));
        let best = steps.fold(i32::MIN, |best, step| best.max(step.value(self.value(step.board))));
        let index = self.index(board);
        self.values[index] = best as i8;
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let ((mine, row), (theirs, column)) = (rank(board.mine), rank(board.theirs));
        self.starts[mine][theirs] + row * self.widths[theirs] + column
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The most stones on a board in the table.
    #[inline(always)]
    pub(crate) const fn stones(&self) -> i32 {
        self.stones
    }

    /// The value of a board with at most [`Self::stones`] stones.
    #[inline(always)]
    pub(crate) fn value(&self, board: Board) -> i32 {
        self.values[self.index(board)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards(most: usize) -> impl Iterator<Item = Board> {
        let with = |mine, theirs| {
            let others = sides(theirs, PITS);
            sides(mine, PITS).into_iter().flat_map(move |mine| {
                others.clone().into_iter().map(move |theirs| Board { mine, theirs })
            })
        };
        (1..most).flat_map(move |mine| (1..=most - mine).flat_map(move |theirs| with(mine, theirs)))
    }

    /// Every game ends, so only the true values can all agree with their best moves.
    #[test]
    fn each_value_is_that_of_the_best_move_and_within_the_bounds() {
        for rules in Rules::ALL {
            let table = EndgameTable::under(rules, 12);
            let mut seen = 1;
            for board in boards(12) {
                let steps = board.moves().map(|pit| board.sow(rules, pit));
                let best = steps.map(|step| step.value(table.value(step.board))).max().unwrap();
                assert_eq!(table.value(board), best, "{rules} {board:x?}");
                let (lower, upper) = board.bounds(rules);
                assert!((lower..=upper).contains(&best), "{rules} {board:x?}");
                seen += 1;
            }
            assert_eq!(seen, table.values.len());
            assert_eq!(table.value(Board::default()), 0);
        }
    }
}
