//! Puzzles: the player is to move, and exactly one move at each step reaches the goal.

pub mod collection;
mod kinds;

use kalaha_rules::{Game, Position, Strength, fingerprint, format_moves, turns};

pub use kinds::{Difficulty, Theme};

use crate::{Exercise, Goal, turn};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    theme: Theme,
    difficulty: Difficulty,
    goal: Goal,
    solution: Game,
    /// The strength at which the adaptive opponent solves it. A link does not hold this.
    rating: Option<Strength>,
}

impl Puzzle {
    /// The goal is what the solution achieves, and `None` means that it does not fit the theme.
    pub fn new(theme: Theme, difficulty: Difficulty, solution: Game) -> Option<Self> {
        Some(Self {
            theme,
            difficulty,
            goal: goal_reached(theme, &solution)?,
            solution,
            rating: None,
        })
    }

    #[must_use]
    pub fn rated(self, rating: Strength) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Reads a row of the data file.
    pub fn from_row(row: &str) -> Option<Self> {
        let cells = Vec::from_iter(row.split('\t'));
        let ([theme, difficulty, start, moves], rating @ ([] | [_])) = cells.split_first_chunk()?
        else {
            return None;
        };
        let solution = Game::replay(start.parse().ok()?, moves).ok()?;
        let puzzle =
            Self::new(Theme::from_slug(theme)?, Difficulty::from_slug(difficulty)?, solution)?;
        Some(Self { rating: rating.first().map(|it| it.parse()).transpose().ok()?, ..puzzle })
    }

    pub fn to_row(&self) -> String {
        let (start, moves) = (self.start().to_string(), format_moves(self.solution.moves()));
        let row = [self.theme.slug(), self.difficulty.slug(), &start, &moves].join("\t");
        self.rating.iter().fold(row, |row, rating| format!("{row}\t{rating}"))
    }

    /// What saved progress knows the puzzle by. It does not depend on the collection's order.
    pub fn id(&self) -> u32 {
        fingerprint(&self.start().to_string())
    }

    pub const fn goal(&self) -> Goal {
        self.goal
    }

    pub const fn theme(&self) -> Theme {
        self.theme
    }

    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub const fn rating(&self) -> Option<Strength> {
        self.rating
    }

    pub const fn start(&self) -> Position {
        self.solution.start()
    }

    /// The player's moves and the computer's replies.
    pub const fn solution(&self) -> &Game {
        &self.solution
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::of_best_play(self.goal, self.solution.clone())
    }
}

fn goal_reached(theme: Theme, line: &Game) -> Option<Goal> {
    let (sowings, end) = (line.sowings(), line.position());
    let player = sowings.first()?.side;
    let is_one_turn = turns(sowings).count() == 1;
    match theme {
        Theme::Chain => {
            (is_one_turn && end.turn() == Some(player)).then_some(Goal::ExtraMoves(line.plies()))
        }
        Theme::Capture => {
            let stones = turn::captured(sowings);
            (is_one_turn && stones > 0).then_some(Goal::Capture(stones))
        }
        Theme::Defence => {
            let threat = turn::most_captured(line.start().passed());
            let is_safe = end.turn() == Some(player.opponent()) && turn::most_captured(end) == 0;
            (is_one_turn && threat > 0 && is_safe).then_some(Goal::Defend(threat))
        }
        Theme::Ending => (end.winner() == Some(player)).then_some(Goal::Win),
        Theme::Quiet | Theme::Sacrifice | Theme::Waiting => {
            (end.sure_winner() == Some(player)).then_some(Goal::Win)
        }
    }
}
