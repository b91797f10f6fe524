//! What a proven move says of the position that it leads to, whose own pits may be only estimated.

use super::Review;

impl Review {
    /// The mover's margin at `ply`, if the move before it is proven.
    pub(super) fn inherited_margin(&self, ply: usize) -> Option<i8> {
        let before = ply.checked_sub(1)?;
        let sowing = self.game.sowings().get(before)?;
        let margin = self.analysis(before)?.value(sowing.pit).filter(|it| it.exact)?.margin;
        Some(if sowing.gives_extra_move() { margin } else { margin.saturating_neg() })
    }

    /// No pit is worth more than that margin, and the best is worth just that.
    pub(super) fn fit_estimates(&mut self, ply: usize) {
        let Some(margin) = self.inherited_margin(ply) else { return };
        let Some(Some(analysis)) = self.analyses.get_mut(ply) else { return };
        for value in analysis.values.iter_mut().filter(|it| !it.exact) {
            value.margin =
                if value.pit == analysis.best { margin } else { value.margin.min(margin) };
        }
    }
}
