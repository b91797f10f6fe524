//! What changes a review: new analyses, and the player's steps.

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position};

use super::{
    state::{Mode, Review},
    story::Story,
};

impl Review {
    /// Keeps the analysis of any position in the game. Stones never move back, so none repeats.
    pub fn accept(&mut self, position: Position, analysis: Analysis) {
        let mut slots = self.analyses.iter_mut().enumerate();
        if let Some((ply, slot)) = slots.find(|(ply, _)| self.game.position_at(*ply) == position) {
            *slot = Some(analysis);
            self.fit_estimates(ply);
            self.fit_estimates(ply + 1);
        }
        if self.is_story && self.mode == Mode::Browse {
            self.tell_story();
        }
    }

    /// A proven move bounds the estimates in the position that it leads to: no pit there is worth
    /// more than its margin, and the best is worth just that.
    fn fit_estimates(&mut self, ply: usize) {
        let Some(margin) = self.inherited_margin(ply) else { return };
        let Some(Some(analysis)) = self.analyses.get_mut(ply) else { return };
        for value in analysis.values.iter_mut().filter(|it| !it.exact) {
            value.margin =
                if value.pit == analysis.best { margin } else { value.margin.min(margin) };
        }
    }

    /// Ends a retry by showing every pit's value.
    pub fn show_answer(&mut self) {
        self.answered.push(self.ply);
        self.mode = Mode::Browse;
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.game.plies());
        (self.mode, self.is_story) = (Mode::Browse, false);
    }

    /// Until the story has a move to begin with, the board shows how the game ended.
    pub fn tell_story(&mut self) {
        self.go_to(Story::of(self).focus.unwrap_or(usize::MAX));
        self.is_story = true;
    }

    /// Goes to a position to look for a better move there.
    pub fn retry(&mut self, ply: usize) {
        self.go_to(ply);
        if !self.position().is_over() {
            self.mode = Mode::Retry;
        }
    }

    pub fn show_line(&mut self, pit: Pit) {
        self.mode = Mode::Line(pit);
    }

    /// A press on a pit tries that move. While browsing, the game's own move steps forward.
    pub fn press(&mut self, pit: Pit) {
        let is_played = self.played().is_some_and(|played| played.pit == pit);
        match self.mode {
            Mode::Browse if is_played => self.go_to(self.ply + 1),
            Mode::Browse | Mode::Retry if self.position().play(pit).is_ok() => {
                (self.mode, self.is_story) = (Mode::Tried(pit), false);
                if self.judge(pit).is_some_and(|verdict| verdict.is_good_enough()) {
                    self.answered.push(self.ply);
                }
            }
            _ => {}
        }
    }
}
