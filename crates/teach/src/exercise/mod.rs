//! The state behind puzzles, lessons and *Your mistakes*: the player looks for the moves of a known
//! solution.

mod goal;
mod refutation;

use kalaha_protocol::Analysis;
use kalaha_rules::{Game, Pit, Position, Seat, Seats, Side, Sowing};

pub use goal::Goal;
pub use refutation::Refutation;

use crate::{Praise, Reason, Verdict};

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
    /// The analysis of the position in which a wrong move was made. Only a goal to win needs one.
    analysis: Option<Analysis>,
    /// The analysis that judges an exercise of one move, in which any good move is right.
    judge: Option<Analysis>,
    /// The worse move that the player once made there.
    earlier: Option<Pit>,
    is_helped: bool,
}

impl Exercise {
    pub(crate) const fn new(goal: Goal, solution: Game) -> Self {
        Self {
            goal,
            solution,
            found: 0,
            status: Status::Open,
            analysis: None,
            judge: None,
            earlier: None,
            is_helped: false,
        }
    }

    /// Asks for one move that is good by `analysis`, where the player once `played` worse.
    pub fn of_best_move(position: Position, analysis: Analysis, played: Pit) -> Option<Self> {
        let solution = Game::from_moves(position, &[Verdict::of(&analysis, analysis.best)?.best]);
        Some(Self {
            judge: Some(analysis),
            earlier: Some(played),
            ..Self::new(Goal::Win, solution.ok()?)
        })
    }

    pub const fn asks_for_best_move(&self) -> bool {
        self.judge.is_some()
    }

    /// What is good about the move that such an exercise asks for.
    pub fn praise(&self) -> Option<Praise> {
        let (start, judge, pit) =
            (self.solution.start(), self.judge.as_ref()?, self.solution.moves().next()?);
        let over_own = self.earlier.and_then(|own| Reason::between(start, judge, pit, own));
        over_own.map(Praise::Over).or_else(|| Praise::of(start, judge, pit))
    }

    /// The best move, if such an exercise was solved with one that is only good.
    pub fn even_better(&self) -> Option<Pit> {
        let verdict = Verdict::of(self.judge.as_ref()?, self.solution.moves().next()?)?;
        (verdict.cost > 0).then_some(verdict.best)
    }

    /// Whether a hint has marked a move.
    pub const fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// The right move, while one is wanted.
    pub fn take_hint(&mut self) -> Option<Pit> {
        let answer = self.answer()?;
        self.is_helped = true;
        Some(answer)
    }

    /// The position that the engine must analyse to explain the wrong move on the board.
    pub fn wanted(&self) -> Option<Position> {
        let Status::Wrong(wrong) = self.status else { return None };
        (self.goal == Goal::Win && self.analysis.is_none() && self.judge.is_none())
            .then_some(wrong.before)
    }

    /// Takes the answer to [`Self::wanted`].
    pub fn accept(&mut self, position: Position, mut analysis: Analysis) {
        if self.wanted() != Some(position) {
            return;
        }
        // The search may expect other replies than those that the player is about to meet.
        let rest: Vec<Pit> = self.solution.moves().skip(self.found).collect();
        let right = analysis.values.iter_mut().find(|value| rest.first() == Some(&value.pit));
        if let Some(right) = right.filter(|value| !value.line.starts_with(&rest)) {
            right.line = rest;
        }
        self.analysis = Some(analysis);
    }

    /// What goes wrong after the move on the board, once the engine has told.
    pub fn refutation(&self) -> Option<Refutation> {
        let Status::Wrong(wrong) = self.status else { return None };
        Refutation::of(&wrong, self.analysis.as_ref().or(self.judge.as_ref())?)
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

    /// Whether a wrong move that the engine explains is among the first `plies` on the board.
    pub fn has_gone_wrong_by(&self, plies: usize) -> bool {
        matches!(self.status, Status::Wrong(_)) && self.goal == Goal::Win && plies > self.found
    }

    /// What the board shows.
    pub fn game(&self) -> Game {
        let found = self.solution.until(self.found);
        let Status::Wrong(wrong) = self.status else {
            return found;
        };
        let by_rules = || [vec![wrong], self.goal.refutation(&wrong)].concat();
        let detour = self.refutation().map_or_else(by_rules, |refutation| refutation.line);
        found.clone().followed_by(detour.iter().map(|sowing| sowing.pit)).unwrap_or(found)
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
        let verdict = self.judge.as_ref().and_then(|analysis| Verdict::of(analysis, pit));
        if verdict.is_some_and(|verdict| verdict.is_good_enough()) {
            self.solve_with(pit);
        } else if pit != answer {
            self.status = Status::Wrong(sowing);
            return;
        }
        let rest = self.solution.sowings().iter().skip(self.found + 1);
        self.found += 1 + rest.take_while(|reply| reply.side != sowing.side).count();
        if self.found == self.solution.plies() {
            self.status = Status::Solved;
        }
    }

    fn solve_with(&mut self, pit: Pit) {
        if let Ok(solution) = Game::from_moves(self.solution.start(), &[pit]) {
            self.solution = solution;
        }
    }

    pub fn take_back_wrong_move(&mut self) {
        if let Status::Wrong(_) = self.status {
            (self.status, self.analysis) = (Status::Open, None);
        }
    }

    /// Takes back a wrong move, or else starts over.
    pub fn try_again(&mut self) {
        if !matches!(self.status, Status::Wrong(_)) {
            self.found = 0;
        }
        if let Some(best) = self.even_better() {
            self.solve_with(best);
        }
        (self.status, self.analysis) = (Status::Open, None);
    }

    /// Plays the rest of the solution. It does not count as solved.
    pub fn reveal(&mut self) {
        if self.status != Status::Solved {
            self.found = self.solution.plies();
            self.status = Status::Revealed;
        }
    }
}
