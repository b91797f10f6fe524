//! Answers the page's queries.

use kalaha_protocol::{Analysis, BUDGET, Choice, Reply, Request, Response};
use kalaha_rules::{Computer, Level, Pit, Position, Rules, Strength};
use rand::seq::IndexedRandom;

use crate::{
    Opening, adaptive, analysis,
    board::Board,
    book::{Book, Entry},
    knowledge::Library,
    luck::luck,
    mester,
    search::{Candidate, Root, Search},
    simple, variety,
};

/// The stones in Mester's endgame table.
pub const ENDGAME_STONES: u8 = 12;

/// An only move is searched just enough to give it a sensible margin, in well under a millisecond.
const ONLY_MOVE_BUDGET: u64 = 1_000;

/// Mester's move, and whether its search proved that the move wins.
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    pub choice: Choice,
    /// False for a move that rests on a book or was the only one.
    pub proves_win: bool,
}

/// The computer player. No answer depends on what it was asked before.
///
/// A clone shares the networks and the endgame tables, so threads can have one each.
#[derive(Clone)]
pub struct Engine {
    search: Search,
    library: Library,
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

    /// An engine that searches the openings too, as one must to write a book.
    pub fn without_book() -> Self {
        let library = Library::new(ENDGAME_STONES);
        Self { search: Search::new(library.get(Rules::STANDARD)), library, book: Book::default() }
    }

    /// `None` when the game is over.
    pub fn respond(&mut self, request: Request) -> Option<Response> {
        let reply = match request {
            Request::Move { position, computer: Computer::Level(level), seed, varies: false } => {
                Reply::Move(self.choose(position, level, seed, BUDGET)?)
            }
            Request::Move { position, computer, seed, .. } => {
                Reply::Move(self.vary(position, computer, seed, BUDGET)?)
            }
            Request::Analyse { position } | Request::Deepen { position, .. } => {
                Reply::Analysis(self.analyse(position, BUDGET)?)
            }
        };
        Some(Response { request, reply })
    }

    /// The move of an ordinary game, which varies with the seed. `None` when the game is over.
    pub fn vary(
        &mut self,
        position: Position,
        computer: Computer,
        seed: u64,
        budget: u64,
    ) -> Option<Choice> {
        match computer {
            Computer::Level(Level::Master) | Computer::Adaptive(Strength::FULL) => {
                let (board, lead) = Board::of(position)?;
                let decisions = self.decisions(position, budget);
                Some(decisions.choose(&mut luck(seed, board, lead))?.choice)
            }
            Computer::Level(level) => simple::vary(position, level, seed, budget),
            Computer::Adaptive(strength) => {
                let view = self.view(position)?;
                adaptive::choose(&mut self.search, view, strength, seed, budget)
            }
        }
    }

    /// The move that `level` plays within `budget` positions. `None` when the game is over.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        budget: u64,
    ) -> Option<Choice> {
        match level {
            Level::Master => self.decide(position, budget).map(|decision| decision.choice),
            _ => simple::choose(position, level, seed, budget),
        }
    }

    /// Mester's move within `budget` positions. `None` when the game is over.
    pub fn decide(&mut self, position: Position, budget: u64) -> Option<Decision> {
        self.weigh(position, budget, false)?.first().copied()
    }

    /// Every move that Mester may play when it varies. Its own is first, unless the game is lost.
    pub fn decisions(&mut self, position: Position, budget: u64) -> Vec<Decision> {
        let Some((view, all)) = Board::of(position).zip(self.weigh(position, budget, true)) else {
            return Vec::new();
        };
        let mut kept = variety::keep_hardest(&mut self.search, view, all, budget);
        kept.iter_mut().for_each(|it| it.choice.positions = self.search.meter.spent);
        kept
    }

    /// The lines that a book could have for `position`, with the others judged afresh in `budget`.
    pub fn openings(&mut self, position: Position, budget: u64) -> Vec<Opening> {
        let found = self.view(position).and_then(|(board, lead)| {
            let root = self.think(board, lead, budget)?;
            Some(variety::openings(&mut self.search, &root, position, budget))
        });
        found.unwrap_or_default()
    }

    /// [`Board::of`], with the search made ready for the position's rules.
    fn view(&mut self, position: Position) -> Option<(Board, i32)> {
        self.search.turn_to(position.rules(), &self.library);
        Board::of(position)
    }

    fn weigh(&mut self, position: Position, budget: u64, varies: bool) -> Option<Vec<Decision>> {
        let ((board, lead), book) = (self.view(position)?, self.book.under(position.rules()));
        let unsearched = |pit: Pit, value: i32, exact| Decision {
            choice: Choice { pit, positions: 0, margin: (lead + value) as i8, exact },
            proves_win: false,
        };
        if let Some(own) = book.get(board) {
            let decision =
                |it: Entry| unsearched(it.pit, it.value, it.exact && it.value == own.value);
            return Some(book.all(board).map(decision).collect());
        }
        let moves = board.moves().count() as u64;
        if budget < moves {
            let (pit, value, is_known) = self.search.unsearched_move(board)?;
            return Some(vec![unsearched(pit, value, is_known && moves == 1)]);
        }
        let budget = if moves == 1 { budget.min(ONLY_MOVE_BUDGET) } else { budget };
        let root = self.think(board, lead, budget)?;
        let mut all = vec![*root.best()];
        if varies {
            all.extend(variety::alternatives(
                &mut self.search,
                &root,
                board.stones(),
                lead,
                budget,
            ));
        }
        let decision = |it: &Candidate| Decision {
            choice: Choice {
                pit: it.pit,
                positions: self.search.meter.spent,
                margin: (lead + it.value()) as i8,
                exact: root.is_solved() && it.lower == root.best().lower,
            },
            proves_win: moves > 1 && !root.rests_on_book && lead + it.lower > 0,
        };
        Some(all.iter().map(decision).collect())
    }

    /// Mester's move and every pit's value, within `budget` positions in all. `None` when the game
    /// is over, or the budget is less than a position for each move.
    pub fn analyse(&mut self, position: Position, budget: u64) -> Option<Analysis> {
        let (board, lead) = self.view(position)?;
        let (root, book) = (self.think(board, lead, budget)?, self.book.under(position.rules()));
        Some(analysis::analyse(&mut self.search, root, book, (board, lead), budget))
    }

    fn think(&mut self, board: Board, lead: i32, budget: u64) -> Option<Root> {
        self.search.reset(budget);
        let mut root = Root::new(&mut self.search, board).ok()?;
        let book = self.book.under(self.search.rules());
        if let Some(entry) = book.get(board) {
            root.follow(entry);
        } else {
            root.consult(&mut self.search, book);
            mester::think(&mut self.search, &mut root, board, lead, budget);
        }
        Some(root)
    }
}
