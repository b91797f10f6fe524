//! The solver for long runs: threads that share a large table, which is kept between nodes.

mod claim;
mod guide;
mod order;
mod shared_state;
mod shared_table;
mod thread;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use kalaha_rules::{Pit, Position};

pub use claim::{Bound, Claim};
pub use guide::Guide;
use shared_state::SharedState;
use shared_table::{Key, Proven, SharedTable};
use thread::Thread;

use crate::{
    EndgameTable, OutOfMemory,
    board::{Board, Step},
    evaluator::Evaluator,
    search::Search,
};

/// Each thread's own transposition tables, which only order moves, are sized for this many nodes.
const THREAD_NODES: u64 = 1 << 22;

/// A prover's threads, and its memory beside the endgame table.
#[derive(Debug, Clone, Copy)]
pub struct ProverSize {
    pub threads: usize,
    /// The size of the transposition table that they share.
    pub shared_bytes: u64,
    /// The most that each thread's own tables may take.
    pub thread_bytes: u64,
}

/// Proves margins under the rules of its endgame table. What it was asked before changes its
/// work, and never a margin.
pub struct Prover {
    shared: SharedState,
    searches: Vec<Search>,
}

impl Prover {
    /// The most bytes that each thread uses for tables of its own.
    pub fn thread_bytes() -> u64 {
        Search::table_bytes(THREAD_NODES)
    }

    pub fn new(endgame: EndgameTable, size: ProverSize) -> Result<Self, OutOfMemory> {
        let mut search = Search::new(Evaluator::with_endgame(endgame));
        search.memory_limit = size.thread_bytes;
        search.reset(THREAD_NODES);
        Ok(Self {
            shared: SharedState::new(SharedTable::new(size.shared_bytes)?),
            searches: vec![search; size.threads.max(1)],
        })
    }

    /// Trusts a claim without checking it. A claim under other rules is ignored.
    pub fn learn(&self, claim: Claim) {
        if let Some((board, lead)) = self.view(claim.position) {
            let value = (i32::from(claim.margin) - lead).clamp(-127, 127) as i8;
            let proven = Proven { value, work: claim.work };
            self.shared.table.put(Key::of(board), proven, claim.bound == Bound::AtLeast);
        }
    }

    /// From now on `record` gets every answer, and each claim with a `work` of at least
    /// `least_work` after the claims that it follows from. It may get a claim several times.
    pub fn record(&mut self, least_work: u8, record: impl Fn(&[Claim]) + Send + Sync + 'static) {
        (self.shared.least_work, self.shared.record) = (least_work, Box::new(record));
    }

    /// The nodes searched so far, which another thread may watch.
    pub fn node_count(&self) -> Arc<AtomicU64> {
        self.shared.nodes.clone()
    }

    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// Whether the mover's margin is at least `margin`. This and the next methods return `None` if
    /// the game is over or has other rules.
    pub fn reaches(&mut self, position: Position, margin: i32) -> Option<bool> {
        let (board, lead) = self.view(position)?;
        let target = margin.saturating_sub(lead).clamp(-127, 127);
        Some(self.prove(board, target) >= target)
    }

    /// The mover's margin.
    pub fn margin(&mut self, position: Position) -> Option<i8> {
        let (board, lead) = self.view(position)?;
        Some((lead + self.value(board)) as i8)
    }

    /// The mover's margin after `pit`.
    pub fn margin_after(&mut self, position: Position, pit: Pit) -> Option<i8> {
        let (step, lead) = self.step(position, pit)?;
        Some((lead + step.value(self.value(step.board))) as i8)
    }

    /// Whether the mover's margin after `pit` is at least `margin`.
    pub fn reaches_after(&mut self, position: Position, pit: Pit, margin: i8) -> Option<bool> {
        let (step, lead) = self.step(position, pit)?;
        let target = i32::from(margin) - lead;
        Some(step.value(self.prove(step.board, step.next_target(target))) >= target)
    }

    /// A best move and its margin. Of several, it is the one that was first proven.
    pub fn best(&mut self, position: Position) -> Option<(Pit, i8)> {
        let margin = self.margin(position)?;
        let mut pits: Vec<Pit> = position.legal_moves().collect();
        pits.sort_by_key(|pit| {
            self.step(position, *pit).map(|(step, lead)| {
                let (lower, upper) = self.known_bounds(step.board);
                lead + step.value(lower).min(step.value(upper)) < margin.into()
            })
        });
        let is_best = |pit: &Pit| self.reaches_after(position, *pit, margin) == Some(true);
        Some((pits.into_iter().find(is_best)?, margin))
    }

    fn view(&self, position: Position) -> Option<(Board, i32)> {
        Board::of(position).filter(|_| position.rules() == self.searches[0].rules())
    }

    fn step(&self, position: Position, pit: Pit) -> Option<(Step, i32)> {
        let (board, lead) = self.view(position).filter(|_| position.play(pit).is_ok())?;
        Some((board.sow(position.rules(), pit.index()), lead))
    }

    fn known_bounds(&self, board: Board) -> (i32, i32) {
        let (lower, upper) = self.searches[0].known_bounds(Step::stay(board));
        let entry = self.shared.table.get(Key::of(board));
        (lower.max(entry.lower.value.into()), upper.min(entry.upper.value.into()))
    }

    /// Proves the exact value, by moving the target from a guess until the bounds meet.
    fn value(&mut self, board: Board) -> i32 {
        let (mut lower, mut upper) = self.known_bounds(board);
        let guess = if lower < upper { self.searches[0].guess(board) } else { lower };
        while lower < upper {
            let target = guess.clamp(lower + 2, upper);
            let bound = self.prove(board, target);
            *(if bound >= target { &mut lower } else { &mut upper }) = bound;
        }
        // These two calls record the bounds, in case one was known from the start.
        self.prove(board, lower + 1);
        self.prove(board, lower)
    }

    /// A lower bound on the value if that reaches `target`, and otherwise an upper bound below it.
    fn prove(&mut self, board: Board, target: i32) -> i32 {
        let (shared, (own, others)) = (&self.shared, self.searches.split_at_mut(1));
        std::thread::scope(|scope| {
            for search in others {
                scope.spawn(move || Thread::new(shared, search).prove_root(board, target));
            }
            Thread::new(shared, &mut own[0]).prove_root(board, target)
        })
    }
}
