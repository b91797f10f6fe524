//! The exact value of every board with few stones, a byte each.
//!
//! Building the table is quicker than downloading it, so an engine builds each one that it needs.

mod build;
mod layout;

use kalaha_rules::Rules;

use crate::{
    board::{Board, PITS},
    memory::{self, OutOfMemory},
};
use layout::{Layout, TOTALS};

/// The stones in Master's endgame table.
pub const ENDGAME_STONES: u8 = 12;

/// An exact endgame table for one rule set.
pub struct EndgameTable {
    rules: Rules,
    stones: i32,
    layout: Layout,
    values: Vec<i8>,
}

impl EndgameTable {
    /// No table has more stones. One with this many takes 21 GB.
    pub const MAX_STONES: u8 = TOTALS as u8;

    /// About how much memory a table of `stones` stones takes.
    pub fn bytes(stones: u8) -> u64 {
        let stones = u64::from(stones.min(Self::MAX_STONES));
        (1..=2 * PITS as u64).fold(1, |boards, pits| boards * (stones + pits) / pits)
    }

    /// Solves every board of up to `stones` stones. One thread does about 30 MB a second.
    pub fn build(rules: Rules, stones: u8, threads: usize) -> Result<Self, OutOfMemory> {
        let mut table = Self::blank(rules, stones)?;
        build::solve(rules, table.stones as u8, &table.layout, &mut table.values, threads);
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
        // The layout has no place for a side that holds all the stones of the largest table.
        let stones = stones.min(Self::MAX_STONES - u8::from(!rules.ends_when_empty(false)));
        // If the size fits, no index can overflow, even on a 32-bit machine.
        isize::try_from(Self::bytes(stones)).map_err(|_| OutOfMemory(Self::bytes(stones)))?;
        let layout = Layout::new(rules, stones.into());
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

    fn boards(rules: Rules, most: usize) -> impl Iterator<Item = Board> {
        let with = |mine, theirs| {
            let others = sides(theirs, PITS);
            sides(mine, PITS).into_iter().flat_map(move |mine| {
                others.clone().into_iter().map(move |theirs| Board { mine, theirs })
            })
        };
        let least = usize::from(rules.ends_when_empty(false));
        (1..=most).flat_map(move |mine| (least..=most - mine).flat_map(move |it| with(mine, it)))
    }

    /// Every game ends, so only the true values can all agree with their best moves.
    #[test]
    fn each_value_is_that_of_the_best_move_and_within_the_bounds() {
        for rules in Rules::ALL {
            let stones = if rules.is_standard() { ENDGAME_STONES } else { 10 };
            let table = EndgameTable::build(rules, stones, 1).unwrap();
            let mut seen = 1;
            for board in boards(rules, stones.into()) {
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
        let [one, three] = [1, 3].map(|threads| EndgameTable::build(Rules::STANDARD, 11, threads));
        assert!(one.unwrap().values == three.unwrap().values);
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_last_board_of_the_largest_table_has_its_last_index() {
        let layout = Layout::new(Rules::STANDARD, EndgameTable::MAX_STONES.into());
        assert!(layout.length > u32::MAX as usize);
        assert_eq!(layout.index(Board { mine: 1, theirs: 31 }), layout.length - 1);
    }
}
