//! One of the two moves that a reason compares.

use kalaha_protocol::PitValue;
use kalaha_rules::{Game, Position, Sowing, turns};

use crate::{Weights, turn};

/// Where a turn has more ways than this, as a relay's can, nothing is said of all of them.
const MOST_WAYS: usize = 500;

pub(super) struct Branch {
    /// The play that the search expects.
    line: Game,
    /// Its first turn, whole.
    pub turn: Vec<Sowing>,
    pub first: Sowing,
    pub last: Sowing,
}

impl Branch {
    pub fn new(position: Position, value: &PitValue) -> Option<Self> {
        let line = Game::from_moves(position, &value.line).ok()?;
        // A line can be cut short in the middle of a turn.
        let ways = turn::starting_with(turns(line.sowings()).next()?.to_vec()).take(MOST_WAYS);
        let turn = ways.max_by_key(|way| Weights::FITTED.score(way))?;
        Some(Self { line, first: *turn.first()?, last: *turn.last()?, turn })
    }

    /// A turn of the expected line, which is empty beyond its end.
    pub fn expected(&self, index: usize) -> &[Sowing] {
        turns(self.line.sowings()).nth(index).unwrap_or_default()
    }

    /// The most of `amount` in any turn that begins with the move.
    pub fn most_in_own_turn(&self, amount: fn(&[Sowing]) -> u8) -> u8 {
        let ways = turn::starting_with(vec![self.first]).take(MOST_WAYS);
        ways.map(|way| amount(&way)).fold(amount(&self.turn), u8::max)
    }

    /// The most of `amount` in any reply to the turn, unless there are too many to try.
    pub fn most_in_reply(&self, amount: fn(&[Sowing]) -> u8) -> Option<u8> {
        let amounts = Vec::from_iter(
            turn::all(self.last.after).take(MOST_WAYS + 1).map(|reply| amount(&reply)),
        );
        (amounts.len() <= MOST_WAYS).then(|| amounts.into_iter().max().unwrap_or_default())
    }

    /// The mover's gain in the stores less the opponent's, over so many turns of the line.
    pub fn gain(&self, turns: usize) -> i32 {
        let last = (1..turns).rev().find_map(|index| self.expected(index).last());
        last.unwrap_or(&self.last).after.lead(self.first.side).into()
    }
}
