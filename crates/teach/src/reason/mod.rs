//! Why one move is worse than another, in terms of the rules of thumb.
//!
//! A reason is a fact about the board, in the move's own turn, the reply or the next turn. The
//! search only decides which of the facts mattered. Where none does, the mistake was hard to see.

mod branch;
mod cause;
mod finders;
mod kind;

use kalaha_rules::{Pit, Sowing};

pub use kind::ReasonKind;

use crate::{RuleOfThumb, turn};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The two whole turns, which are never empty.
    pub better: Vec<Sowing>,
    pub worse: Vec<Sowing>,
    /// The reply that the worse turn allows, or the capture that the better turn threatens.
    pub sequel: Vec<Sowing>,
    /// The stones or moves that it is about.
    pub count: u8,
    /// What the other turn has of the same.
    pub instead: u8,
}

impl Reason {
    pub const fn rule(&self) -> RuleOfThumb {
        self.kind.rule()
    }

    pub fn better_pit(&self) -> Pit {
        self.better[0].pit
    }

    pub fn worse_pit(&self) -> Pit {
        self.worse[0].pit
    }

    /// The stones that the opponent threatens before either move, in the pit that the sequel takes.
    pub fn standing_threat(&self) -> Option<u8> {
        let threat = turn::best_capture(self.better[0].before.passed())?;
        let pit = |turn: &[Sowing]| turn.last().and_then(Sowing::captured_pit);
        let count = turn::captured(&threat);
        (pit(&threat) == pit(&self.sequel) && count > self.instead).then_some(count)
    }

    /// The play that shows the point of the worse move, from the position that it is made in.
    pub fn after_worse(&self) -> Vec<Sowing> {
        let reply = if self.kind.is_about_better_move() { &[][..] } else { &self.sequel };
        [&self.worse, reply].concat()
    }
}
