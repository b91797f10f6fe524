//! What is good about the best move.

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position};
use kalaha_text::Lang;

use super::line::{Line, has_extra_move};
use crate::turn;

/// A capture that is a turn away explains a move only if it is at least this large.
const NOTABLE_CAPTURE: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[deprecated = "use `Praise`"]
pub enum Merit {
    OnlyMove,
    /// The move ends the game, and the mover has won.
    Wins,
    Captures(u8),
    /// The move is an extra move, and the same turn ends in a capture.
    CapturesAfterExtraMove(u8),
    /// The move is the first of so many extra moves in a row.
    ExtraMoves(usize),
    /// The opponent threatened to capture so many, and now cannot capture more than half of that.
    PreventsCapture(u8),
    /// The mover captures in the next turn, against the expected reply.
    PreparesCapture(u8),
    /// The opponent had an extra move ready, and now has none.
    SpoilsExtraMove,
    /// A worse move empties the mover's side, and this one does not.
    KeepsPlaying,
}

impl Merit {
    pub fn of(position: Position, analysis: &Analysis, best: Pit) -> Option<Self> {
        if analysis.values.len() == 1 {
            return Some(Self::OnlyMove);
        }
        let best = analysis.value(best)?;
        let line = Line::new(position, best)?;
        Self::at_once(&line).or_else(|| {
            let worse = analysis.values.iter().filter(|value| value.margin < best.margin);
            let worse: Vec<Line> = worse.filter_map(|value| Line::new(position, value)).collect();
            Self::later(position, &line, &worse)
        })
    }

    /// What `best` has that the worse move `played` lacks.
    pub fn over(position: Position, analysis: &Analysis, best: Pit, played: Pit) -> Option<Self> {
        let line = |pit| Line::new(position, analysis.value(pit)?);
        let (best, played) = (line(best)?, line(played)?);
        let Some(merit) = Self::at_once(&best) else {
            let prepared = turn::captured(played.follow_up());
            let is_shared =
                |merit: &Self| matches!(merit, Self::PreparesCapture(n) if *n <= prepared);
            // The played move can add to the threatened pit, and its own fault names that size.
            let allowed = turn::captured(played.reply());
            return match Self::later(position, &best, &[played]).filter(|merit| !is_shared(merit)) {
                Some(Self::PreventsCapture(_)) => Some(Self::PreventsCapture(allowed)),
                merit => merit,
            };
        };
        let (own, other) = (best.own(), played.own());
        let is_ahead = match merit {
            Self::ExtraMoves(moves) => moves > turn::extra_moves(other),
            Self::Wins => Self::at_once(&played) != Some(merit),
            _ => turn::captured(own) > turn::captured(other),
        };
        is_ahead.then_some(merit)
    }

    /// What the mover gains in this turn.
    fn at_once(line: &Line) -> Option<Self> {
        let first = line.own().first()?;
        if first.after.winner() == Some(first.side) {
            return Some(Self::Wins);
        }
        match (turn::extra_moves(line.own()), turn::captured(line.own())) {
            (0, 0) => None,
            (0, stones) => Some(Self::Captures(stones)),
            (moves, 0) => Some(Self::ExtraMoves(moves)),
            (_, stones) => Some(Self::CapturesAfterExtraMove(stones)),
        }
    }

    /// What sets a quiet move's line apart from the lines of the worse moves.
    fn later(position: Position, line: &Line, worse: &[Line]) -> Option<Self> {
        let after = line.handed_over().filter(|after| !after.is_over())?;
        let passed = position.passed();
        let threat = turn::most_captured(passed);
        let prepared = turn::captured(line.follow_up());

        if threat > 0
            && turn::most_captured(after) <= threat / 2
            && worse.iter().any(|other| turn::captured(other.reply()) >= threat)
        {
            Some(Self::PreventsCapture(threat))
        } else if prepared >= NOTABLE_CAPTURE && prepared > turn::captured(line.reply()) {
            Some(Self::PreparesCapture(prepared))
        } else if worse.iter().any(|other| other.stones_given_up().is_some()) {
            Some(Self::KeepsPlaying)
        } else if has_extra_move(passed)
            && !has_extra_move(after)
            && worse.iter().any(|other| turn::extra_moves(other.reply()) > 0)
        {
            Some(Self::SpoilsExtraMove)
        } else {
            None
        }
    }

    pub fn sentence(self, lang: Lang, pit: Pit) -> String {
        let text = lang.text().reasons;
        match self {
            Self::OnlyMove => text.only_move(pit),
            Self::Wins => text.wins(pit),
            Self::Captures(stones) => text.captures(pit, stones),
            Self::CapturesAfterExtraMove(stones) => text.captures_after_extra_move(pit, stones),
            Self::ExtraMoves(count) => text.extra_moves(count, pit),
            Self::PreventsCapture(stones) => text.prevents_capture(pit, stones),
            Self::PreparesCapture(stones) => text.prepares_capture(pit, stones),
            Self::SpoilsExtraMove => text.spoils_extra_move(pit),
            Self::KeepsPlaying => text.keeps_playing(pit),
        }
    }
}

/// Mester's move and why, in one short line.
#[deprecated = "use `kalaha_present::reasons::Tip`"]
pub fn tip_line(lang: Lang, position: Position, analysis: &Analysis) -> String {
    let text = lang.text().reasons;
    let pit = analysis.best;
    text.tip(match (Merit::of(position, analysis, pit), analysis.value(pit)) {
        (Some(merit), _) => merit.sentence(lang, pit),
        (None, Some(value)) if value.exact && value.margin > 0 => {
            text.proven_win(value.margin, pit)
        }
        // An extra move is a merit, so the line's second move is the opponent's.
        (None, value) => match value.and_then(|value| value.line.get(1)) {
            Some(reply) => text.expects_reply(pit, reply),
            None => text.best(pit),
        },
    })
}
