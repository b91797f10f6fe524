//! Puzzles: South is to move, and exactly one move at each step reaches the goal.

mod kinds;

use kalaha_rules::{Game, Position, Side};

pub use kinds::{Difficulty, Theme};

use crate::{fingerprint, turn};

/// What the player is asked to do. The rules alone tell whether a line has done it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Get so many extra moves in a row.
    ExtraMoves(usize),
    /// Capture at least so many stones in this turn.
    Capture(u8),
    /// End the turn so that the computer, which threatens to capture so many, can capture none.
    Defend(u8),
    Win,
}

impl Goal {
    /// The goal of this theme that `line` reaches with its last move, if it reaches one.
    pub fn reached_by(theme: Theme, line: &Game) -> Option<Self> {
        let (sowings, end) = (line.sowings(), line.position());
        if sowings.first()?.side != Side::South {
            return None;
        }
        let is_one_turn = turn::split(sowings).count() == 1;
        match theme {
            Theme::Chain => (is_one_turn && end.turn() == Some(Side::South))
                .then_some(Self::ExtraMoves(line.plies())),
            Theme::Capture => {
                let stones = turn::captured(sowings);
                (is_one_turn && stones > 0).then_some(Self::Capture(stones))
            }
            Theme::Defence => {
                let threat = turn::most_captured(turn::passed(line.start()));
                let is_safe = end.turn() == Some(Side::North) && turn::most_captured(end) == 0;
                (is_one_turn && threat > 0 && is_safe).then_some(Self::Defend(threat))
            }
            Theme::Ending => {
                (end.is_over() && end.leader() == Some(Side::South)).then_some(Self::Win)
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    goal: Goal,
    difficulty: Difficulty,
    solution: Game,
}

impl Puzzle {
    /// `None` if the solution reaches no goal of the theme.
    pub fn new(theme: Theme, difficulty: Difficulty, solution: Game) -> Option<Self> {
        Some(Self { goal: Goal::reached_by(theme, &solution)?, difficulty, solution })
    }

    /// What saved progress knows the puzzle by. It does not depend on the collection's order.
    pub fn id(&self) -> u32 {
        fingerprint(&self.start().to_string())
    }

    pub const fn goal(&self) -> Goal {
        self.goal
    }

    pub const fn theme(&self) -> Theme {
        match self.goal {
            Goal::ExtraMoves(_) => Theme::Chain,
            Goal::Capture(_) => Theme::Capture,
            Goal::Defend(_) => Theme::Defence,
            Goal::Win => Theme::Ending,
        }
    }

    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub const fn start(&self) -> Position {
        self.solution.start()
    }

    /// The player's moves and the computer's replies.
    pub const fn solution(&self) -> &Game {
        &self.solution
    }
}
