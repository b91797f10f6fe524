//! The machine behind both puzzles and lessons: the player looks for the moves of a known solution.

mod goal;

use kalaha_rules::{Game, Pit, Seat, Seats, Side, Sowing};

pub use goal::Goal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Waiting for the player's next move.
    Open,
    /// The board shows a wrong move and what follows from it, until the player tries again.
    Wrong(Sowing),
    Solved,
    /// The player asked to see the solution.
    Revealed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exercise {
    goal: Goal,
    solution: Game,
    /// How many of the solution's sowings have been played.
    found: usize,
    status: Status,
}

impl Exercise {
    pub(crate) const fn new(goal: Goal, solution: Game) -> Self {
        Self { goal, solution, found: 0, status: Status::Open }
    }

    pub const fn goal(&self) -> Goal {
        self.goal
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    pub const fn solution(&self) -> &Game {
        &self.solution
    }

    /// The player has the first move.
    pub fn player(&self) -> Side {
        self.solution.start().turn().unwrap_or(Side::USUAL)
    }

    pub fn seats(&self) -> Seats {
        Seats::person_at(self.player(), Seat::Scripted)
    }

    /// The player's own right moves so far.
    pub fn moves_found(&self) -> usize {
        let found = self.solution.sowings().iter().take(self.found);
        found.filter(|sowing| sowing.side == self.player()).count()
    }

    /// What the board shows.
    pub fn game(&self) -> Game {
        let found = self.solution.until(self.found);
        let Status::Wrong(wrong) = self.status else {
            return found;
        };
        let detour = [wrong].into_iter().chain(self.goal.refutation(&wrong));
        found.clone().followed_by(detour.map(|sowing| sowing.pit)).unwrap_or(found)
    }

    /// The right move, while one is wanted.
    pub fn answer(&self) -> Option<Pit> {
        self.solution.moves().nth(self.found).filter(|_| self.status == Status::Open)
    }

    /// Plays the player's move, and after a right one the computer's replies.
    pub fn play(&mut self, pit: Pit) {
        let position = self.solution.position_at(self.found);
        let (Some(answer), Ok(sowing)) = (self.answer(), position.sow(pit)) else {
            return;
        };
        if pit != answer {
            self.status = Status::Wrong(sowing);
            return;
        }
        let rest = self.solution.sowings().iter().skip(self.found + 1);
        self.found += 1 + rest.take_while(|reply| reply.side != sowing.side).count();
        if self.found == self.solution.plies() {
            self.status = Status::Solved;
        }
    }

    pub fn take_back_wrong_move(&mut self) {
        if let Status::Wrong(_) = self.status {
            self.status = Status::Open;
        }
    }

    /// Takes back a wrong move, or else starts over.
    pub fn try_again(&mut self) {
        if !matches!(self.status, Status::Wrong(_)) {
            self.found = 0;
        }
        self.status = Status::Open;
    }

    /// Plays the rest of the solution. It does not count as solved.
    pub fn reveal(&mut self) {
        if self.status != Status::Solved {
            self.found = self.solution.plies();
            self.status = Status::Revealed;
        }
    }
}
