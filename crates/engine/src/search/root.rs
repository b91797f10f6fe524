//! What is known about each move of the board that was asked about.
//!
//! Everything here can run out of nodes, and be taken up again later.

use kalaha_rules::Pit;

use super::{Search, estimate::depths, state::nearest_value};
use crate::{
    board::{Board, Step},
    book::{Book, Entry},
    counter::Limited,
    network::STONE,
};

/// A move must seem this much better than the best to replace it. Values come in steps of two
/// stones, and equal moves would cost the most to tell apart.
const CLEARLY_BETTER: i32 = STONE * 9 / 16;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub pit: Pit,
    pub step: Step,
    /// The proven bounds on the move's value, in stones.
    pub lower: i32,
    pub upper: i32,
    /// In [`STONE`]s.
    pub estimate: i32,
}

impl Candidate {
    pub const fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    /// The estimate in whole stones.
    pub fn value(&self) -> i32 {
        nearest_value(self.estimate, (self.lower, self.upper))
    }

    /// Sets the move's value. Unless it is `exact`, only the estimate changes.
    pub fn set_value(&mut self, value: i32, exact: bool) {
        if exact {
            (self.lower, self.upper) = (value, value);
        }
        self.estimate = self.within_bounds(value * STONE);
    }

    /// Takes the value from `book` if it has the board after the move, and returns whether it did.
    pub fn take_book_value(&mut self, book: &Book) -> bool {
        let Some(entry) = book.get(self.step.board) else { return false };
        self.set_value(self.step.value(entry.value), entry.exact);
        true
    }

    /// Proves whether the move's value reaches `target`.
    pub fn reaches(&mut self, search: &mut Search, target: i32) -> Limited<bool> {
        if self.lower < target && target <= self.upper {
            let bound = search.prove(self.step, target)?;
            *(if bound >= target { &mut self.lower } else { &mut self.upper }) = bound;
            self.estimate = self.within_bounds(self.estimate);
        }
        Ok(self.lower >= target)
    }

    /// Proves the move's value.
    pub fn prove_exact(&mut self, search: &mut Search) -> Limited<()> {
        while !self.is_exact() {
            self.reaches(search, self.value().max(self.lower + 2))?;
        }
        Ok(())
    }

    /// Estimates the move's value ever deeper, until the nodes run out.
    pub fn deepen(&mut self, search: &mut Search) -> Limited<()> {
        depths().try_for_each(|depth| self.estimate_at(search, depth))
    }

    pub fn estimate_at(&mut self, search: &mut Search, depth: i32) -> Limited<()> {
        if !self.is_exact() {
            self.estimate = self.within_bounds(search.estimate(self.step, self.estimate, depth)?);
        }
        Ok(())
    }

    fn within_bounds(&self, estimate: i32) -> i32 {
        estimate.clamp(self.lower * STONE, self.upper * STONE)
    }
}

pub(crate) struct Root {
    /// There is at least one, and the first is the one to play.
    pub candidates: Vec<Candidate>,
    /// The depth to which all of them have been compared.
    depth: i32,
    /// Whether some of the bounds come from a book, and not from the search.
    pub rests_on_book: bool,
}

impl Root {
    /// Sows each move of a board that has some, and takes a first look at it.
    pub fn new(search: &mut Search, board: Board) -> Limited<Self> {
        let mut candidates = Vec::new();
        for pit in board.moves() {
            let step = search.counter.sow(board, pit)?;
            let (lower, upper) = search.known_bounds(step);
            let estimate = search.bounded_value(step);
            candidates.push(Candidate { pit: Pit::ALL[pit], step, lower, upper, estimate });
        }
        candidates.sort_by_key(|candidate| -candidate.estimate);
        Ok(Self { candidates, depth: 0, rests_on_book: false })
    }

    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// Whether the first move's value is proven, and that no other is better.
    pub fn is_solved(&self) -> bool {
        self.candidates.iter().all(|candidate| candidate.upper <= self.best().lower)
    }

    /// Compares the moves ever deeper, until the nodes run out.
    pub fn deepen(&mut self, search: &mut Search) -> Limited<()> {
        let done = self.depth;
        for depth in depths().filter(|depth| *depth > done) {
            if self.is_solved() {
                break;
            }
            self.compare(search, depth)?;
            self.depth = depth;
        }
        Ok(())
    }

    fn compare(&mut self, search: &mut Search, depth: i32) -> Limited<()> {
        self.candidates[0].estimate_at(search, depth)?;
        for index in 1..self.candidates.len() {
            let target = self.best().estimate + CLEARLY_BETTER;
            let rival = &mut self.candidates[index];
            if rival.upper * STONE < target {
                continue;
            }
            let bound = rival.within_bounds(search.estimate_step(rival.step, target, depth)?);
            if bound < target {
                rival.estimate = rival.estimate.min(bound);
                continue;
            }
            rival.estimate = bound;
            rival.estimate_at(search, depth)?;
            if rival.estimate >= target {
                self.promote(index);
            }
        }
        Ok(())
    }

    /// Proves whether any move's value reaches `target`, and puts the one that does first.
    pub fn prove_at_least(&mut self, search: &mut Search, target: i32) -> Limited<bool> {
        for index in 0..self.candidates.len() {
            if self.candidates[index].reaches(search, target)? {
                self.promote(index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Proves which move is best, and its value.
    pub fn solve(&mut self, search: &mut Search) -> Limited<()> {
        while !self.is_solved() {
            let upper = self.candidates.iter().fold(i32::MIN, |most, rival| most.max(rival.upper));
            self.prove_at_least(search, self.best().value().min(upper).max(self.best().lower + 2))?;
        }
        Ok(())
    }

    /// Puts a book's move first.
    pub fn follow(&mut self, entry: Entry) {
        self.candidates.sort_by_key(|candidate| candidate.pit != entry.pit);
        self.candidates[0].set_value(entry.value, entry.exact);
    }

    /// Takes the values of the moves that lead into `book`. The books hold one side's moves, so
    /// this covers the positions in which the other side is to move.
    pub fn consult(&mut self, search: &mut Search, book: &Book) {
        self.rests_on_book = self.candidates.iter().any(|it| book.get(it.step.board).is_some());
        if !self.rests_on_book {
            return;
        }
        for candidate in &mut self.candidates {
            if let Some(value) = book.solved(&mut search.counter, candidate.step) {
                candidate.set_value(value, true);
            }
        }
        self.candidates.sort_by_key(|candidate| -candidate.estimate);
    }

    fn promote(&mut self, index: usize) {
        self.candidates[..=index].rotate_right(1);
    }
}
