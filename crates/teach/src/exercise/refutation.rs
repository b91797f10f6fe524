//! What goes wrong after a move, where only a search can tell.

use kalaha_protocol::Analysis;
use kalaha_rules::{Game, Sowing, turns};

use crate::{Reason, Verdict};

/// A line without a reason to illustrate is cut off after this many turns.
const MOST_TURNS: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refutation {
    /// It begins with the wrong move.
    pub line: Vec<Sowing>,
    pub reason: Option<Reason>,
    pub verdict: Verdict,
    /// The player's final margin.
    pub margin: i8,
}

impl Refutation {
    pub(super) fn of(wrong: &Sowing, analysis: &Analysis) -> Option<Self> {
        let (value, reason) =
            (analysis.value(wrong.pit)?, Reason::against(wrong.before, analysis, wrong.pit));
        let game = Game::from_moves(wrong.before, &value.line).ok()?;
        let is_open = |(index, turn): &(usize, &[Sowing])| {
            *index == 0 || *index < MOST_TURNS && turn[0].before.sure_winner().is_none()
        };
        let until_decided = || {
            let shown = turns(game.sowings()).enumerate().take_while(is_open);
            shown.flat_map(|(_, turn)| turn).copied().collect()
        };
        let line = reason.as_ref().map_or_else(until_decided, Reason::after_worse);
        Some(Self {
            line,
            reason,
            verdict: Verdict::of(analysis, wrong.pit)?,
            margin: value.margin,
        })
    }
}
