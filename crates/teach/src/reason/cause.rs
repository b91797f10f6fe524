//! Picks the reason among all that sets two moves apart.

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position};

use super::{
    Reason,
    branch::Branch,
    finders::{Finding, Pair},
};

/// A cause must stand for at least one in this many stones of the move's cost.
const SHARE: i32 = 3;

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
        nearest_cause(pair.events(), cost)
            .or_else(|| nearest_cause(pair.counts(), cost))
            .or_else(|| pair.plain_extra_move())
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
