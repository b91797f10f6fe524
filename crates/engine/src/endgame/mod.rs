//! The exact value of every board with few stones, a byte each.
//!
//! Building the table is quicker than downloading it, so an engine builds each one that it needs.

mod build;

use kalaha_rules::Rules;

use crate::{
    board::{Board, ONES, PITS, count},
    memory::{self, OutOfMemory},
};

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

/// Where each board's value lies. Boards with fewer stones come first, and a split of the stones
/// between the sides lies next to its mirror image.
struct Layout {
    /// Where the boards with these totals on the two sides start.
    starts: [[usize; TOTALS]; TOTALS],
    /// How many sides have each total.
    widths: [usize; TOTALS],
    length: usize,
}

/// The ways to split `stones` between two sides, with the larger part first.
fn splits(stones: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=stones / 2).rev().map(move |fewer| (stones - fewer, fewer))
}

impl Layout {
    fn new(most: usize) -> Self {
        let widths = std::array::from_fn(|stones| {
            (1..PITS).fold(1, |sides, pits| sides * (stones + pits) / pits)
        });
        // The first value is the empty board's.
        let mut layout = Self { starts: [[0; TOTALS]; TOTALS], widths, length: 1 };
        for (more, fewer) in (2..=most).flat_map(splits) {
            let end = layout.length + layout.length_of(more, fewer);
            layout.starts[more][fewer] = layout.length;
            layout.starts[fewer][more] = end - widths[more] * widths[fewer];
            layout.length = end;
        }
        layout
    }

    /// The boards of a split and its mirror image.
    const fn length_of(&self, more: usize, fewer: usize) -> usize {
        self.widths[more] * self.widths[fewer] * if more == fewer { 1 } else { 2 }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let ((mine, row), (theirs, column)) = (rank(board.mine), rank(board.theirs));
        self.starts[mine][theirs] + row * self.widths[theirs] + column
    }
}

/// An exact endgame table for one rule set.
pub struct EndgameTable {
    rules: Rules,
    stones: i32,
    layout: Layout,
    values: Vec<i8>,
}

impl EndgameTable {
    /// The largest table of [`Self::under`]: 1.25 GB.
    pub const MOST_STONES: u8 = 24;
    /// The largest table of [`Self::build`]: 21 GB.
    pub const LARGEST: u8 = TOTALS as u8;

    /// About how much memory [`Self::under`] takes for `stones` stones.
    pub fn bytes(stones: u8) -> u64 {
        Self::size(stones.min(Self::MOST_STONES))
    }

    /// About how much memory [`Self::build`] takes for `stones` stones.
    pub fn size(stones: u8) -> u64 {
        let stones = u64::from(stones.min(Self::LARGEST));
        (1..=2 * PITS as u64).fold(1, |boards, pits| boards * (stones + pits) / pits)
    }

    /// [`Self::under`] the standard rules.
    pub fn new(stones: u8) -> Self {
        Self::under(Rules::STANDARD, stones)
    }

    /// Solves every board of up to `stones` stones, or [`Self::MOST_STONES`] if that is fewer.
    pub fn under(rules: Rules, stones: u8) -> Self {
        let stones = stones.min(Self::MOST_STONES);
        let layout = Layout::new(stones.into());
        let values = vec![0; layout.length];
        let mut table = Self { rules, stones: stones.into(), layout, values };
        table.solve(|parts| parts.into_iter().for_each(build::Part::solve));
        table
    }

    /// Solves every board of up to `stones` stones, or [`Self::LARGEST`], on so many threads.
    pub fn build(rules: Rules, stones: u8, threads: usize) -> Result<Self, OutOfMemory> {
        let mut table = Self::blank(rules, stones)?;
        table.solve(|parts| build::solve_on(threads, parts));
        Ok(table)
    }

    /// A table that `read` fills with what [`Self::as_bytes`] gave for the same rules and stones.
    pub fn restore<E: From<OutOfMemory>>(
        rules: Rules,
        stones: u8,
        read: impl FnOnce(&mut [u8]) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut table = Self::blank(rules, stones)?;
        read(bytemuck::cast_slice_mut(&mut table.values))?;
        Ok(table)
    }

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.values)
    }

    fn blank(rules: Rules, stones: u8) -> Result<Self, OutOfMemory> {
        let stones = stones.min(Self::LARGEST);
        // Then no index overflows, also with 32 bits.
        isize::try_from(Self::size(stones)).map_err(|_| OutOfMemory(Self::size(stones)))?;
        let layout = Layout::new(stones.into());
        let values = memory::large(layout.length)?;
        Ok(Self { rules, stones: stones.into(), layout, values })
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
        self.values[self.layout.index(board)].into()
    }

    /// Starts fetching that value from memory.
    #[inline(always)]
    pub(crate) fn prefetch(&self, board: Board) {
        memory::prefetch(self.values.as_ptr().wrapping_add(self.layout.index(board)));
    }
}

#[cfg(test)]
mod tests {
    use super::{build::sides, *};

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

    #[test]
    fn threads_build_the_same_table() {
        let threaded = EndgameTable::build(Rules::STANDARD, 13, 3).unwrap();
        assert!(threaded.values == EndgameTable::new(13).values);
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_last_board_of_the_largest_table_has_its_last_index() {
        let layout = Layout::new(EndgameTable::LARGEST.into());
        assert!(layout.length > u32::MAX as usize);
        assert_eq!(layout.index(Board { mine: 1, theirs: 31 }), layout.length - 1);
    }
}
