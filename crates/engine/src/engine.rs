//! The computer player, which answers the page's requests.

use kalaha_protocol::{Analysis, BUDGET, Choice, Reply, Request, Response};
use kalaha_rules::{Computer, Level, Pit, Position, Rules, Strength};
use rand::seq::IndexedRandom;

use crate::{
    ENDGAME_STONES, adaptive, analysis,
    board::Board,
    book::{Book, Entry, Opening},
    evaluator::EvaluatorCache,
    master::{self, Decision},
    random::rng_for_move,
    search::{Candidate, Root, Search},
    simple, variety,
};

/// An only move is searched just enough to give it a sensible margin, in well under a millisecond.
const ONLY_MOVE_BUDGET: u64 = 1_000;

/// Who picks a move, and how. The fields are those of [`Request::Move`], and a budget.
#[derive(Debug, Clone, Copy)]
pub struct MoveOptions {
    pub computer: Computer,
    pub seed: u64,
    /// Whether the seed also picks among good moves. The adaptive opponent always varies.
    pub varies: bool,
    /// The most nodes to search.
    pub budget: u64,
}

impl MoveOptions {
    /// Master's own move within `budget`, which no seed changes.
    pub const fn master(budget: u64) -> Self {
        Self { computer: Computer::Level(Level::Master), seed: 0, varies: false, budget }
    }
}

/// The computer player. No answer depends on what it was asked before.
///
/// A clone shares the networks and the endgame tables, so threads can have one each.
#[derive(Clone)]
pub struct Engine {
    search: Search,
    evaluators: EvaluatorCache,
    book: Book,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// The engine that the page plays against.
    pub fn new() -> Self {
        Self { book: Book::built_in(), ..Self::without_book() }
    }

    /// An engine that searches the openings too, which is needed to write a book.
    pub fn without_book() -> Self {
        let evaluators = EvaluatorCache::new(ENDGAME_STONES);
        let search = Search::new(evaluators.get(Rules::STANDARD));
        Self { search, evaluators, book: Book::default() }
    }

    /// The bytes that an engine's own tables take in a search of `budget` nodes.
    pub fn table_bytes(budget: u64) -> u64 {
        Search::table_bytes(budget)
    }

    /// Returns `None` when the game is over.
    pub fn respond(&mut self, request: Request) -> Option<Response> {
        let reply = match request {
            Request::Move { position, computer, seed, varies } => {
                let options = MoveOptions { computer, seed, varies, budget: BUDGET };
                Reply::Move(self.choose(position, options)?)
            }
            Request::Analyse { position } | Request::Deepen { position, .. } => {
                Reply::Analysis(self.analyse(position, BUDGET)?)
            }
        };
        Some(Response { request, reply })
    }

    /// The computer's move, or `None` when the game is over.
    pub fn choose(&mut self, position: Position, options: MoveOptions) -> Option<Choice> {
        let MoveOptions { computer, seed, varies, budget } = options;
        let (board, lead) = Board::of(position)?;
        match (computer.level(), computer.strength()) {
            (level, Strength::FULL) => {
                let moves = self.master_moves(position, varies || level.is_none(), budget);
                Some(moves.choose(&mut rng_for_move(seed, board, lead))?.choice)
            }
            (Some(level), _) => simple::choose(position, level, seed, varies, budget),
            (None, strength) => {
                let view = self.prepare(position)?;
                adaptive::choose(&mut self.search, view, strength, seed, budget)
            }
        }
    }

    /// The moves that the seed picks among for Master. Unless it `varies`, there is only its own.
    /// That one comes first, except in a lost game. A finished game has none.
    pub fn master_moves(&mut self, position: Position, varies: bool, budget: u64) -> Vec<Decision> {
        let Some(view) = self.prepare(position) else { return Vec::new() };
        let Some(mut moves) = self.good_moves(view, varies, budget) else { return Vec::new() };
        if !varies {
            moves.truncate(1);
        }
        let mut moves = variety::keep_hardest(&mut self.search, view, moves, budget);
        for decision in &mut moves {
            decision.choice.positions = self.search.counter.spent;
        }
        moves
    }

    /// Master's move and every pit's value, within `budget` nodes in all. Returns `None` when the
    /// game is over, or when the budget is less than a node for each move.
    pub fn analyse(&mut self, position: Position, budget: u64) -> Option<Analysis> {
        let view = self.prepare(position)?;
        let (root, book) = (self.think(view, budget)?, self.book.under(position.rules()));
        Some(analysis::analyse(&mut self.search, root, book, view, budget))
    }

    /// Master's move and its alternatives as lines of a book. The alternatives are only estimated.
    pub fn openings(&mut self, position: Position, budget: u64) -> Vec<Opening> {
        let Some(view) = self.prepare(position) else { return Vec::new() };
        let Some(root) = self.think(view, budget) else { return Vec::new() };
        variety::openings(&mut self.search, root, position, budget)
    }

    /// Sets the search to the position's rules, and returns the mover's board and lead.
    fn prepare(&mut self, position: Position) -> Option<(Board, i32)> {
        self.search.use_rules(position.rules(), &self.evaluators);
        Board::of(position)
    }

    /// Master's own move, followed by those that it could play instead.
    fn good_moves(
        &mut self,
        (board, lead): (Board, i32),
        varies: bool,
        budget: u64,
    ) -> Option<Vec<Decision>> {
        let decision = |pit: Pit, value: i32, exact, proves_win| Decision {
            choice: Choice { pit, positions: 0, margin: (lead + value) as i8, exact },
            proves_win,
        };
        let book = self.book.under(self.search.rules());
        if let Some(own) = book.get(board) {
            let from_book =
                |it: Entry| decision(it.pit, it.value, it.exact && it.value == own.value, false);
            return Some(book.all(board).map(from_book).collect());
        }
        let moves = board.moves().count() as u64;
        if budget < moves {
            let (pit, value, is_known) = self.search.unsearched_move(board)?;
            return Some(vec![decision(pit, value, is_known && moves == 1, false)]);
        }
        let budget = if moves == 1 { budget.min(ONLY_MOVE_BUDGET) } else { budget };
        let root = self.think((board, lead), budget)?;
        let mut all = vec![*root.best()];
        if varies {
            all.extend(variety::alternatives(&mut self.search, &root, (board, lead), budget));
        }
        let from_search = |it: Candidate| {
            let exact = root.is_solved() && it.lower == root.best().lower;
            let proves_win = moves > 1 && !root.rests_on_book && lead + it.lower > 0;
            decision(it.pit, it.value(), exact, proves_win)
        };
        Some(all.into_iter().map(from_search).collect())
    }

    fn think(&mut self, (board, lead): (Board, i32), budget: u64) -> Option<Root> {
        self.search.reset(budget);
        let mut root = Root::new(&mut self.search, board).ok()?;
        let book = self.book.under(self.search.rules());
        if let Some(entry) = book.get(board) {
            root.follow(entry);
        } else {
            root.consult(&mut self.search, book);
            master::think(&mut self.search, &mut root, board, lead, budget);
        }
        Some(root)
    }
}
