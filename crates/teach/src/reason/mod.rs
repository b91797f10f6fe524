//! Why one move is worse than another, read off the whole lines that the search expects.
//!
//! A stone changes owner only when it is captured or sown across, and then it moves the final
//! margin by two. So each finder names one event that the other line lacks, and says how much of
//! the cost that stands for. Where none stands for enough, there is no reason.

mod captures;
mod extra_moves;
mod finding;
mod hauls;
mod hoarding;
mod kind;
mod lines;
mod passes;

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position, Sowing};

use finding::Finding;
pub use kind::{Habit, ReasonKind};
use lines::LinePair;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    pub worse: Pit,
    pub better: Pit,
    /// Where it happens, in the line that [`ReasonKind::is_in_better_line`] tells.
    pub sowing: Sowing,
    /// The turn of that line, where 0 is the mover's own and 1 the answer.
    pub turn: usize,
    /// The extra moves that come before it in that turn.
    pub lead_in: usize,
    /// The stones, or the extra moves, that it is about.
    pub count: u8,
    /// What the other line has of the same.
    pub instead: u8,
    /// How much of the cost it accounts for.
    pub share: u8,
    /// Whether the moves' values are proven.
    pub proven: bool,
    /// Whether it holds against every reply. A proven value does not make it so, since other lines
    /// can have the same value.
    pub certain: bool,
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
        let lines = LinePair::new(position, analysis.value(better)?, analysis.value(worse)?)?;
        let largest = passes::main_finding(&lines)?;
        let line = if largest.kind.is_in_better_line() { &lines.better } else { &lines.worse };
        Some(Self {
            kind: largest.kind,
            worse,
            better,
            sowing: largest.sowing,
            turn: largest.turn,
            lead_in: line.turn(largest.turn).iter().position(|it| *it == largest.sowing)?,
            count: largest.count,
            instead: largest.instead,
            share: largest.swing.min(lines.cost) as u8,
            proven: analysis.is_proven(),
            certain: is_certain(&lines, &largest),
        })
    }

    /// What would have avoided it.
    pub const fn habit(&self) -> Habit {
        self.kind.habit(self.sowing.before.rules())
    }

    /// How much of either line it takes to see the point.
    pub const fn turns_to_show(&self) -> usize {
        // Stones that are sent across are missed only at the end.
        let is_at_once = matches!(self.kind, ReasonKind::SendsAcross | ReasonKind::BreaksHeap);
        if is_at_once || self.sowing.after.is_over() { usize::MAX } else { self.turn + 1 }
    }
}

/// A side may choose its moves only where the reason tells what that side can do.
fn is_certain(lines: &LinePair, finding: &Finding) -> bool {
    let (mover, turn) = (lines.mover, finding.turn);
    match finding.kind {
        ReasonKind::AllowsCapture | ReasonKind::AllowsExtraMoves | ReasonKind::AllowsHaul => {
            lines.worse.is_forced(turn, Some(mover.opponent()))
        }
        // The point is that the better line keeps the heap to the end.
        ReasonKind::BreaksHeap => lines.better.is_forced(usize::MAX, Some(mover)),
        kind if kind.is_in_better_line() => lines.better.is_forced(turn, Some(mover)),
        _ => lines.worse.is_forced(turn, None),
    }
}
