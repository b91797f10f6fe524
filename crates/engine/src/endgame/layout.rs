//! Where each board lies in an endgame table.

use kalaha_rules::Rules;

use crate::board::{Board, ONES, PITS, count};

/// Running totals are masked to this, so that looking one up needs no bounds check.
pub(super) const TOTALS: usize = 32;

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
pub(super) struct Layout {
    /// Where the boards with these totals on the two sides start.
    starts: [[usize; TOTALS]; TOTALS],
    /// How many sides have each total.
    widths: [usize; TOTALS],
    pub length: usize,
}

/// The ways to split `stones` between two sides, with the larger part first. With a late end the
/// mover can have them all, and that split has no mirror image.
pub(super) fn splits(rules: Rules, stones: usize) -> impl Iterator<Item = (usize, usize)> {
    (usize::from(rules.ends_when_empty(false))..=stones / 2)
        .rev()
        .map(move |fewer| (stones - fewer, fewer))
}

impl Layout {
    pub fn new(rules: Rules, most: usize) -> Self {
        let widths = std::array::from_fn(|stones| {
            (1..PITS).fold(1, |sides, pits| sides * (stones + pits) / pits)
        });
        // The first value is the empty board's.
        let mut layout = Self { starts: [[0; TOTALS]; TOTALS], widths, length: 1 };
        for (more, fewer) in (1..=most).flat_map(|stones| splits(rules, stones)) {
            let end = layout.length + layout.length_of(more, fewer);
            layout.starts[more][fewer] = layout.length;
            layout.starts[fewer][more] = end - widths[more] * widths[fewer];
            layout.length = end;
        }
        layout
    }

    /// The boards of a split and its mirror image.
    pub const fn length_of(&self, more: usize, fewer: usize) -> usize {
        self.widths[more] * self.widths[fewer] * if more == fewer || fewer == 0 { 1 } else { 2 }
    }

    #[inline(always)]
    pub fn index(&self, board: Board) -> usize {
        let ((mine, row), (theirs, column)) = (rank(board.mine), rank(board.theirs));
        self.starts[mine][theirs] + row * self.widths[theirs] + column
    }
}
