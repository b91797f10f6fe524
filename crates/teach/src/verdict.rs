//! What one move cost.

use std::cmp::Ordering;

use kalaha_protocol::Analysis;
use kalaha_rules::Pit;
use strum::IntoStaticStr;

/// Estimates near zero wobble, so a smaller estimated cost is not said to change the result.
pub(crate) const LEAST_DECISIVE_ESTIMATE: u8 = 6;

/// Mildest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// There was no other move.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub pit: Pit,
    pub best: Pit,
    /// The best move's margin minus this move's.
    pub cost: u8,
    /// The mover's result with the best move and with this one, where they differ.
    pub changed_result: Option<(Ordering, Ordering)>,
    pub grade: Grade,
    pub proven: bool,
}

impl Verdict {
    pub fn of(analysis: &Analysis, pit: Pit) -> Option<Self> {
        let (best, played) = (analysis.best_value()?, analysis.value(pit)?);
        let cost = best.margin.abs_diff(played.margin.min(best.margin));
        let proven = analysis.is_proven();
        let (could, did) = (best.margin.cmp(&0), played.margin.cmp(&0));
        let is_decisive = did < could && (proven || cost >= LEAST_DECISIVE_ESTIMATE);
        let grade = match cost {
            _ if analysis.values.len() == 1 => Grade::Forced,
            0 => Grade::Best,
            10.. => Grade::Blunder,
            6.. => Grade::Mistake,
            _ if is_decisive => Grade::Mistake,
            3.. => Grade::Inaccuracy,
            _ => Grade::Good,
        };
        let changed_result = is_decisive.then_some((could, did));
        Some(Self { pit, best: best.pit, cost, changed_result, grade, proven })
    }

    /// Whether the move will do as the answer where the player looks for a better one.
    pub fn is_good_enough(&self) -> bool {
        self.grade <= Grade::Good
    }

    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}
