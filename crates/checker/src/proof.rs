//! Breaks a claim into leaves, with the help of a list of claims that may be true.

use std::collections::{HashMap, HashSet};

use crate::board::{Board, Move, PITS};

/// The value of `board` is at least `target` if `reaches` is set, and below it if not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Claim {
    pub board: Board,
    pub target: i32,
    pub reaches: bool,
}

/// Claims that nobody has checked, by their boards. Those that come first are preferred.
pub struct Proof(HashMap<Board, Vec<(usize, Claim)>>);

impl Proof {
    pub fn new(claims: impl IntoIterator<Item = Claim>) -> Self {
        let mut by_board = HashMap::<_, Vec<_>>::new();
        for (place, claim) in claims.into_iter().enumerate() {
            by_board.entry(claim.board).or_default().push((place, claim));
        }
        Self(by_board)
    }

    /// Claims that together imply `goal`. A claim that does not follow from others is a leaf.
    /// Play cannot go round in a circle, so no claim can rest on itself.
    pub fn leaves(&self, goal: Claim) -> Vec<Claim> {
        let (mut open, mut seen, mut leaves) = (vec![goal], HashSet::new(), Vec::new());
        while let Some(claim) = open.pop() {
            if seen.insert(claim) {
                match self.premises(claim) {
                    Some(premises) => open.extend(premises),
                    None => leaves.push(claim),
                }
            }
        }
        leaves
    }

    /// A board reaches a target if one move does, and falls short of it if all do.
    fn premises(&self, claim: Claim) -> Option<Vec<Claim>> {
        if claim.board.final_value().is_some() {
            return None;
        }
        let moves = (0..PITS).filter_map(|pit| claim.board.sow(pit));
        let premises = moves.map(|it| self.premise(claim, it));
        match claim.reaches {
            true => premises.flatten().min_by_key(|it| it.0).map(|it| vec![it.1]),
            false => premises.map(|it| Some(it?.1)).collect(),
        }
    }

    /// A claim about the next board that shows `claim` to be true of this move.
    fn premise(&self, claim: Claim, it: Move) -> Option<(usize, Claim)> {
        let (target, reaches) = (it.next_target(claim.target), claim.reaches == it.is_extra);
        if let Some(value) = it.next.final_value() {
            let needed = Claim { board: it.next, target, reaches };
            return ((value >= target) == reaches).then_some((0, needed));
        }
        let implies = |listed: &Claim| match reaches {
            true => listed.reaches && listed.target >= target,
            false => !listed.reaches && listed.target <= target,
        };
        self.0.get(&it.next)?.iter().copied().find(|(_, listed)| implies(listed))
    }
}
