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
    /// Whether each move of the solution is also the best one, so that the coach can say why.
    is_best_play: bool,
    /// The latest analysis that was asked for.
    known: Option<(Position, Analysis)>,
    /// Whether the hint for the next move is showing.
    is_hinted: bool,
    /// Whether every hint shows unasked, since it is there to show a pattern.
    is_example: bool,
    /// How many sowings had been found when the solution was shown.
    revealed_from: usize,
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
            is_best_play: false,
            known: None,
            is_hinted: false,
            is_example: false,
            revealed_from: 0,
            judge: None,
            earlier: None,
            is_helped: false,
        }
    }

    /// For a solution whose moves are also the best ones.
    pub(crate) fn of_best_play(goal: Goal, solution: Game) -> Self {
        Self { is_best_play: true, ..Self::new(goal, solution) }
    }

    #[must_use]
    pub(crate) fn into_example(self) -> Self {
        Self { is_example: true, ..self }
    }

    pub const fn is_example(&self) -> bool {
        self.is_example
    }

    /// Asks for one move that is good by `analysis`, where the player once `played` worse.
    pub fn of_best_move(position: Position, analysis: Analysis, played: Pit) -> Option<Self> {
        let solution = Game::from_moves(position, &[Verdict::of(&analysis, analysis.best)?.best]);
        Some(Self {
            judge: Some(analysis),
            earlier: Some(played),
            ..Self::of_best_play(Goal::Win, solution.ok()?)
        })
    }

    pub const fn asks_for_best_move(&self) -> bool {
        self.judge.is_some()
    }

    /// The move of the solution that there is something to say about now.
    pub fn move_at_hand(&self) -> Option<Sowing> {
        let ply = match self.status {
            Status::Open => self.hint().map(|_| self.found)?,
            Status::Wrong(_) => (self.goal == Goal::Win).then_some(self.found)?,
            Status::Solved => 0,
            Status::Revealed => self.revealed_from,
        };
        self.solution.sowings().get(ply).copied().filter(|_| self.is_best_play)
    }

    /// What is good about that move, once the engine has told. A wrong move gives nothing away.
    pub fn praise(&self) -> Option<Praise> {
        let is_told = !matches!(self.status, Status::Wrong(_));
        let Sowing { before, pit, .. } = self.move_at_hand().filter(|_| is_told)?;
        let analysis = self.analysis_of(before)?;
        let over_own = self.earlier.and_then(|own| Reason::between(before, analysis, pit, own));
        over_own.map(Praise::Over).or_else(|| Praise::of(before, analysis, pit))
    }

    fn analysis_of(&self, position: Position) -> Option<&Analysis> {
        let known = self.known.as_ref().filter(|(known, _)| *known == position);
        self.judge.as_ref().or(known.map(|(_, analysis)| analysis))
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
        (self.is_helped, self.is_hinted) = (true, true);
        Some(answer)
    }

    /// The pit to mark. Two pits bear each number, so one that a goal names is always marked.
    pub fn hint(&self) -> Option<Pit> {
        let is_shown = self.is_hinted || self.is_example || matches!(self.goal, Goal::Sow(_));
        self.answer().filter(|_| is_shown)
    }

    /// The position that the engine must analyse to explain the move at hand.
    pub fn wanted(&self) -> Option<Position> {
        Some(self.move_at_hand()?.before).filter(|position| self.analysis_of(*position).is_none())
    }

    /// Takes the answer to [`Self::wanted`].
    pub fn accept(&mut self, position: Position, analysis: Analysis) {
        if self.wanted() == Some(position) {
            self.known = Some((position, analysis));
        }
    }

    /// What goes wrong after the move on the board, once the engine has told.
    pub fn refutation(&self) -> Option<Refutation> {
        let Status::Wrong(wrong) = self.status else { return None };
        Refutation::of(&wrong, self.analysis_of(wrong.before).filter(|_| self.goal == Goal::Win)?)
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
        self.is_hinted = false;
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
            self.status = Status::Open;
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
        (self.status, self.is_hinted) = (Status::Open, false);
    }

    /// Plays the rest of the solution. It does not count as solved.
    pub fn reveal(&mut self) {
        if self.status != Status::Solved {
            (self.revealed_from, self.found) = (self.found, self.solution.plies());
            self.status = Status::Revealed;
        }
    }
}
