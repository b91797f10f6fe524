//! A cache of analyses by position, so that returning to a position needs no new search.

use std::collections::VecDeque;

use kalaha_protocol::Analysis;
use kalaha_rules::Position;

use crate::Review;

/// This is more positions than the largest tree has. The oldest are dropped first.
const MOST_KEPT: usize = 2_000;

#[derive(Debug, Clone, Default)]
pub struct KnownValues(VecDeque<(Position, Analysis)>);

impl KnownValues {
    pub fn get(&self, position: Position) -> Option<&Analysis> {
        self.0.iter().rfind(|(known, _)| *known == position).map(|(_, analysis)| analysis)
    }

    /// Adds `analysis`, and returns it merged with any earlier one. An estimate never replaces a
    /// proven value.
    pub fn learn(&mut self, position: Position, mut analysis: Analysis) -> Analysis {
        let index = self.0.iter().position(|(known, _)| *known == position);
        if let Some((_, earlier)) = index.and_then(|index| self.0.remove(index)) {
            for (new, old) in analysis.values.iter_mut().zip(earlier.values) {
                if old.exact && !new.exact {
                    *new = old;
                }
            }
            let best = analysis.values.iter().max_by_key(|it| (it.margin, it.pit == analysis.best));
            analysis.best = best.map_or(analysis.best, |value| value.pit);
        }
        self.0.push_back((position, analysis.clone()));
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        analysis
    }

    /// Gives `review` what it lacks, and learns what it has.
    pub(super) fn share_with(&mut self, review: &mut Review) {
        for ply in 0..=review.game().plies() {
            let position = review.game().position_at(ply);
            match (self.get(position), review.analysis(ply)) {
                (Some(known), _) => review.accept(position, known.clone()),
                (None, Some(own)) => _ = self.learn(position, own.clone()),
                (None, None) => {}
            }
        }
    }
}
