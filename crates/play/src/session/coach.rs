//! The coach who watches a game against the computer, and stops it after a mistake that breaks
//! a rule of thumb.

use kalaha_protocol::Analysis;
use kalaha_rules::{Position, Sowing, turns};
use kalaha_teach::{Reason, Verdict};

use crate::SavedGame;

/// A mistake that the player has yet to take back or stand by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Objection {
    pub sowing: Sowing,
    pub verdict: Verdict,
    pub reason: Reason,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Coach {
    is_on: bool,
    /// The latest analysis. It is made while the player thinks, so that no move waits for it.
    known: Option<(Position, Analysis)>,
    /// The position after the latest move that needs no verdict.
    passed: Option<Position>,
    objection: Option<Objection>,
}

impl Coach {
    /// Turns the coach on or off. A move that the computer has not yet answered is still judged, so
    /// that a reload cannot avoid the verdict.
    pub fn switch(&mut self, is_on: bool, game: &SavedGame) {
        if is_on != self.is_on {
            let has_ended = game.game.has_ended() && !game.ends_unseen;
            let passed = (game.is_persons_turn() || has_ended).then(|| game.game.position());
            *self = Self { is_on, passed, ..Self::default() };
        }
    }

    /// Another game, or another tab's move, has taken the board.
    pub fn forget(&mut self) {
        (self.passed, self.objection) = (None, None);
    }

    /// Accepts the game's latest move without a verdict.
    pub fn pass(&mut self, game: &SavedGame) {
        (self.passed, self.objection) = (Some(game.game.position()), None);
    }

    pub const fn objection(&self) -> Option<&Objection> {
        self.objection.as_ref()
    }

    /// Whether the computer must wait with its answer.
    pub fn holds(&self, game: &SavedGame) -> bool {
        self.objection.is_some() || self.to_judge(game).is_some()
    }

    pub fn analysis_of(&self, position: Position) -> Option<&Analysis> {
        self.known.as_ref().filter(|(known, _)| *known == position).map(|(_, analysis)| analysis)
    }

    /// The position to analyse: the one that a move was made in, or the one that the player is in.
    pub fn wanted(&self, game: &SavedGame) -> Option<Position> {
        let ahead = Some(game.game.position())
            .filter(|it| self.watches(game, *it) && game.is_persons_turn());
        let position = self.to_judge(game).map(|sowing| sowing.before).or(ahead);
        position.filter(|it| it.legal_moves().count() > 1 && self.analysis_of(*it).is_none())
    }

    pub fn accept(&mut self, position: Position, analysis: Analysis) {
        self.known = Some((position, analysis));
    }

    /// Judges the latest move if it can, and tells whether it did.
    pub fn judge(&mut self, game: &SavedGame) -> bool {
        self.objection = self.objection.take().filter(|it| it.sowing.after == game.game.position());
        let Some(sowing) = self.to_judge(game) else { return false };
        let Some(analysis) = self.analysis_of(sowing.before) else { return false };
        let mistake = Verdict::of(analysis, sowing.pit).filter(Verdict::is_mistake);
        let reason = Reason::against(sowing.before, analysis, sowing.pit);
        self.pass(game);
        self.objection = (mistake.zip(reason).filter(|_| !is_first_turn(game, &sowing)))
            .map(|(verdict, reason)| Objection { sowing, verdict, reason });
        true
    }

    /// Whether a move that is made in `position` is judged.
    fn watches(&self, game: &SavedGame, position: Position) -> bool {
        let is_open = !position.is_over() && position.sure_winner().is_none();
        self.is_on && game.seats.computer().is_some() && is_open
    }

    fn to_judge(&self, game: &SavedGame) -> Option<Sowing> {
        let last = game.game.sowings().last().filter(|last| self.watches(game, last.before))?;
        let had_choice = game.seats.is_here(last.side) && last.before.legal_moves().count() > 1;
        let wins = last.after.sure_winner() == Some(last.side);
        (had_choice && !wins && self.passed != Some(last.after)).then_some(*last)
    }
}

/// Whether `sowing` is in its side's first turn of a whole game, where there is little to see.
fn is_first_turn(game: &SavedGame, sowing: &Sowing) -> bool {
    let is_own = |turn: &&[Sowing]| turn[0].side == sowing.side;
    game.setup().is_some() && turns(game.game.sowings()).filter(is_own).count() == 1
}
