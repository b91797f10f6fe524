//! What is wrong with a move that is worth less than the best.

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position, Sowing};
use kalaha_text::Lang;

use super::line::{Line, has_extra_move};
use crate::{reason::best_value, turn};

/// No fault's sentence names the best pit, so a retry can use it without giving the answer away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[deprecated = "use `Reason`"]
pub enum Fault {
    /// The turn empties the mover's side, and the opponent keeps so many stones.
    EmptiesTooSoon(u8),
    /// The expected reply captures so many, which it could not after the best move.
    AllowsCapture(u8),
    /// The best move's turn captures so many, which this move's turn cannot.
    MissesCapture(u8),
    MissesExtraMove,
    /// The best move starts so many extra moves in a row, and this one starts fewer.
    ShortensChain(usize),
    /// The expected reply is an extra move, and after the best move there is none.
    AllowsExtraMove,
}

impl Fault {
    pub fn of(position: Position, analysis: &Analysis, pit: Pit) -> Option<Self> {
        let (best, played) = (best_value(analysis)?, analysis.value(pit)?);
        if played.margin >= best.margin {
            return None;
        }
        let (best, played) = (Line::new(position, best)?, Line::new(position, played)?);
        if let (Some(stones), None) = (played.stones_given_up(), best.stones_given_up()) {
            return Some(Self::EmptiesTooSoon(stones));
        }
        let mut still_open = turn::all(position);
        still_open.retain(|turn| turn.first().is_some_and(|first| first.pit == pit));
        Self::about_captures(&best, &played, &still_open)
            .or_else(|| Self::about_extra_moves(&best, &played, &still_open))
    }

    /// The larger of a capture allowed and a capture missed.
    fn about_captures(best: &Line, played: &Line, still_open: &[Vec<Sowing>]) -> Option<Self> {
        let allowed = Some(turn::captured(played.reply())).filter(|stones| {
            best.handed_over().is_some_and(|after| turn::most_captured(after) < *stones)
        });
        let missed = Some(turn::captured(best.own()))
            .filter(|stones| still_open.iter().all(|turn| turn::captured(turn) < *stones));
        if allowed > missed {
            allowed.map(Self::AllowsCapture)
        } else {
            missed.map(Self::MissesCapture)
        }
    }

    fn about_extra_moves(best: &Line, played: &Line, still_open: &[Vec<Sowing>]) -> Option<Self> {
        let chain = turn::extra_moves(best.own());
        let longest_left = still_open.iter().map(|turn| turn::extra_moves(turn)).max()?;
        if chain > longest_left {
            let is_missed = longest_left == 0;
            return Some(if is_missed {
                Self::MissesExtraMove
            } else {
                Self::ShortensChain(chain)
            });
        }
        let is_new = !has_extra_move(best.handed_over()?);
        (is_new && turn::extra_moves(played.reply()) > 0).then_some(Self::AllowsExtraMove)
    }

    pub fn sentence(self, lang: Lang) -> String {
        let text = lang.text().reasons;
        match self {
            Self::EmptiesTooSoon(stones) => text.empties_too_soon(stones.into()),
            Self::AllowsCapture(stones) => text.allows_capture(stones),
            Self::MissesCapture(stones) => text.misses_capture(stones),
            Self::MissesExtraMove => text.misses_extra_move().into(),
            Self::ShortensChain(moves) => text.shortens_chain(moves),
            Self::AllowsExtraMove => text.allows_extra_move().into(),
        }
    }
}
