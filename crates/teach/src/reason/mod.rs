//! Why one move is worse than another, in terms of the rules of thumb.
//!
//! A reason is a fact about the board, in the move's own turn, the reply or the next turn. The
//! search only decides which of the facts mattered. Where none does, the mistake was hard to see.

mod branch;
mod finders;
mod kind;

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position, Sowing};

use branch::Branch;
use finders::{Finding, Pair};
pub use kind::ReasonKind;

use crate::RuleOfThumb;

/// A cause must stand for at least one in this many stones of the move's cost.
const SHARE: i32 = 3;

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
    /// Why `pit` is worse than the best move.
    pub fn against(position: Position, analysis: &Analysis, pit: Pit) -> Option<Self> {
        Self::between(position, analysis, analysis.best_value()?.pit, pit)
    }

    /// Why `worse` is worth less than `better`, if it is.
    pub fn between(
        position: Position,
        analysis: &Analysis,
        better: Pit,
        worse: Pit,
    ) -> Option<Self> {
        let (better, worse) = (analysis.value(better)?, analysis.value(worse)?);
        let cost = Some(i32::from(better.margin) - i32::from(worse.margin)).filter(|it| *it > 0)?;
        let pair =
            Pair { better: Branch::new(position, better)?, worse: Branch::new(position, worse)? };
        nearest_cause(pair.events(), cost).or_else(|| nearest_cause(pair.counts(), cost))
    }

    pub const fn rule(&self) -> RuleOfThumb {
        self.kind.rule()
    }

    pub fn better_pit(&self) -> Pit {
        self.better[0].pit
    }

    pub fn worse_pit(&self) -> Pit {
        self.worse[0].pit
    }

    /// The play that shows the point of the worse move, from the position that it is made in.
    pub fn after_worse(&self) -> Vec<Sowing> {
        let reply = if self.kind.is_about_better_move() { &[][..] } else { &self.sequel };
        [&self.worse, reply].concat()
    }
}

/// The nearest of the findings that stand for enough of the cost, and for at least half as much as
/// the largest.
fn nearest_cause(findings: Vec<Finding>, cost: i32) -> Option<Reason> {
    let largest = findings.iter().map(|it| it.swing.min(cost)).max()?;
    let causes =
        findings.into_iter().filter(|it| SHARE * it.swing >= cost && 2 * it.swing >= largest);
    causes.map(|it| it.reason).min_by_key(|reason| reason.kind)
}
