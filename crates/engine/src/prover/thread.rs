//! One thread of a prover's exact search.
//!
//! All threads start at the same board. Each searches the first move. If another thread is busy
//! with a later move, this one skips it and comes back to it last.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Claim,
    order::OrderInputs,
    shared_state::SharedState,
    shared_table::{Key, Proven},
};
use crate::{
    board::{Board, PITS, Step},
    search::{Search, threshold_below},
};

/// Below this height a proof is quicker than a look-up in the shared table.
const TABLE_HEIGHT: i32 = 6;
/// From this height a board takes long enough to be shared between threads.
const SPLIT_HEIGHT: i32 = 24;

/// Another thread has answered a question that this one was part of.
struct Overtaken;

/// Whether a board's value reaches a target.
#[derive(Clone, Copy, Default)]
struct Question {
    board: Board,
    target: i32,
    source: Source,
}

/// Where the answer may be found with no search.
#[derive(Clone, Copy, Default)]
enum Source {
    Bound(i8),
    Endgame,
    Table(Key),
    #[default]
    Nowhere,
}

/// A board's moves, and what is proven of the boards that they lead to.
#[derive(Default)]
struct Moves {
    steps: [Step; PITS],
    questions: [Question; PITS],
    answers: [Proven; PITS],
}

impl Moves {
    #[inline(always)]
    fn value(&self, pit: usize) -> i32 {
        self.steps[pit].value(self.answers[pit].value.into())
    }
}

pub(super) struct Thread<'a> {
    shared: &'a SharedState,
    search: &'a mut Search,
    /// The open questions that led here, from [`SPLIT_HEIGHT`] up.
    path: Vec<Question>,
    /// The nodes that have been added to the shared count.
    reported: u64,
}

impl<'a> Thread<'a> {
    pub fn new(shared: &'a SharedState, search: &'a mut Search) -> Self {
        search.counter.limit = u64::MAX;
        Self { shared, reported: search.counter.spent, search, path: Vec::new() }
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    pub fn prove_root(mut self, board: Board, target: i32) -> i32 {
        let question = self.ask(board, target);
        let proven = loop {
            // The other thread's answer may have left the table again.
            if let Ok(proven) = self.answer(question) {
                break proven;
            }
        };
        (self.shared.record)(self.claim(question, proven).as_slice());
        self.report();
        proven.value.into()
    }

    fn report(&mut self) {
        let before = std::mem::replace(&mut self.reported, self.search.counter.spent);
        self.shared.nodes.fetch_add(self.reported - before, Relaxed);
    }

    /// Finds out where the answer may be stored, and starts fetching it from memory.
    #[inline(always)]
    fn ask(&self, board: Board, target: i32) -> Question {
        let (lower, upper) = board.bounds(self.search.rules());
        let source = if (target > upper) | (target <= lower) {
            Source::Bound(target.clamp(lower, upper) as i8)
        } else if self.search.above_endgame(board) == 0 {
            self.search.endgame.prefetch(board);
            Source::Endgame
        } else if self.search.height(board, target) >= TABLE_HEIGHT {
            let key = Key::of(board);
            self.shared.table.prefetch(key);
            Source::Table(key)
        } else {
            Source::Nowhere
        };
        Question { board, target, source }
    }

    #[inline(always)]
    fn look_up(&self, Question { board, target, source }: Question) -> Option<Proven> {
        match source {
            Source::Bound(value) => Some(Proven { value, work: 0 }),
            Source::Endgame => {
                Some(Proven { value: self.search.endgame.value(board) as i8, work: 0 })
            }
            Source::Table(key) => self.shared.table.get(key).decide(target),
            Source::Nowhere => None,
        }
    }

    #[inline(always)]
    fn answer(&mut self, question: Question) -> Result<Proven, Overtaken> {
        if let Some(proven) = self.look_up(question) {
            return Ok(proven);
        }
        let height = self.search.height(question.board, question.target);
        match question.source {
            Source::Table(key) if height >= SPLIT_HEIGHT => self.share(question, key, height),
            _ => self.prove(question, height),
        }
    }

    fn share(&mut self, question: Question, key: Key, height: i32) -> Result<Proven, Overtaken> {
        self.report();
        if self.path.iter().any(|open| self.look_up(*open).is_some()) {
            return Err(Overtaken);
        }
        self.path.push(question);
        self.shared.set_busy(key, true);
        let proven = self.prove(question, height);
        self.shared.set_busy(key, false);
        self.path.pop();
        proven.or_else(|_| self.look_up(question).ok_or(Overtaken))
    }

    fn prove(&mut self, question: Question, height: i32) -> Result<Proven, Overtaken> {
        let (board, spent) = (question.board, self.search.counter.spent);
        let mut moves = Moves::default();
        for pit in board.moves() {
            let step = self.search.counter.sow_unlimited(board, pit);
            moves.steps[pit] = step;
            moves.questions[pit] = self.ask(step.board, step.next_target(question.target));
        }
        // One move that reaches the target is the proof, or else all of them are.
        let winner = self.find_winner(question, height, &mut moves)?;
        let premises = || winner.map_or(board, |pit| board.only(pit)).moves();
        let own_work = (self.search.counter.spent - spent + 1).ilog2() as u8;
        let proven = premises().fold(Proven { value: i8::MIN, work: own_work }, |proven, pit| {
            let value = proven.value.max(moves.value(pit) as i8);
            Proven { value, work: proven.work.max(moves.answers[pit].work) }
        });
        if proven.work >= self.shared.least_work {
            let premises =
                premises().map(|pit| self.claim(moves.questions[pit], moves.answers[pit]));
            let claims = premises.chain([self.claim(question, proven)]);
            (self.shared.record)(&claims.flatten().collect::<Vec<_>>());
        }
        if let Source::Table(key) = question.source {
            self.shared.table.put(key, proven, winner.is_some());
        }
        Ok(proven)
    }

    #[inline(always)]
    fn find_winner(
        &mut self,
        Question { board, target, .. }: Question,
        height: i32,
        moves: &mut Moves,
    ) -> Result<Option<usize>, Overtaken> {
        // The prefetched entries arrive while the network runs.
        let evaluation = &self.search.network.evaluate(board);
        let mut open = board;
        for pit in board.moves() {
            if let Some(proven) = self.look_up(moves.questions[pit]) {
                (moves.answers[pit], open) = (proven, open.without(pit));
                if moves.value(pit) >= target {
                    return Ok(Some(pit));
                }
            }
        }
        let threshold = threshold_below(board, target);
        let inputs = OrderInputs { open, steps: &moves.steps, evaluation, threshold, height };
        for (tried, (pit, _)) in inputs.order(self.search).enumerate() {
            if height >= SPLIT_HEIGHT && tried > 0 && self.is_taken(moves.questions[pit]) {
                continue;
            }
            (moves.answers[pit], open) = (self.answer(moves.questions[pit])?, open.without(pit));
            if moves.value(pit) >= target {
                return Ok(Some(pit));
            }
        }
        for pit in open.moves() {
            moves.answers[pit] = self.answer(moves.questions[pit])?;
            if moves.value(pit) >= target {
                return Ok(Some(pit));
            }
        }
        Ok(None)
    }

    fn is_taken(&self, question: Question) -> bool {
        matches!(question.source, Source::Table(key) if self.shared.is_busy(key))
    }

    fn claim(&self, Question { board, target, .. }: Question, proven: Proven) -> Option<Claim> {
        Claim::of(self.search.rules(), board, proven, i32::from(proven.value) >= target)
    }
}
