//! The exercises of the rules of thumb. In each, one move follows the rule furthest, and it is also
//! Master's.

use kalaha_rules::{Game, format_moves};

use crate::{Exercise, Goal, RuleOfThumb, pattern, turn};

/// Written by `kalaha drills`.
const ROWS: &str = include_str!("../data/drills.tsv");

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drill {
    pub rule: RuleOfThumb,
    pub solution: Game,
}

impl Drill {
    /// The simplest first.
    pub fn of(rule: RuleOfThumb) -> impl Iterator<Item = Self> {
        ROWS.lines().filter(move |row| row.starts_with(rule.slug())).filter_map(Self::from_row)
    }

    fn from_row(row: &str) -> Option<Self> {
        let (rule, rest) = row.split_once('\t')?;
        let (start, moves) = rest.split_once('\t')?;
        let solution = Game::replay(start.parse().ok()?, moves).ok()?;
        Some(Self { rule: RuleOfThumb::from_slug(rule)?, solution })
    }

    pub fn to_row(&self) -> String {
        let (start, moves) = (self.solution.start(), format_moves(self.solution.moves()));
        format!("{}\t{start}\t{moves}", self.rule.slug())
    }

    /// What the solution achieves.
    pub fn goal(&self) -> Goal {
        let (start, end) = (self.solution.start(), self.solution.position());
        match self.rule {
            RuleOfThumb::ExtraMoves => Goal::ExtraMoves(self.solution.plies()),
            RuleOfThumb::Capture => Goal::Capture(turn::captured(self.solution.sowings())),
            RuleOfThumb::Guard => Goal::Defend(turn::most_captured(start.passed())),
            RuleOfThumb::Block => Goal::Block,
            RuleOfThumb::Trap => Goal::Threaten(pattern::threatened(end.passed())),
            RuleOfThumb::Wait => {
                Goal::KeepWaitingMoves(pattern::waiting_moves(end.passed()).count())
            }
            RuleOfThumb::Starve => Goal::LeaveWaitingMoves(pattern::waiting_moves(end).count()),
            RuleOfThumb::Hoard => {
                Goal::Bank(start.turn().map_or(0, |side| end.count(pattern::piggy_bank(side))))
            }
        }
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::of_best_play(self.goal(), self.solution.clone())
    }
}
