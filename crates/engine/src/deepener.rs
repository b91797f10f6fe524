//! *Think longer*: a long analysis, in rounds that are short enough to show progress and to stop
//! between.

use kalaha_protocol::{Analysis, MOST_STONES_TO_PROVE};
use kalaha_rules::Position;

use crate::{
    ENDGAME_STONES, analysis,
    board::Board,
    book::Book,
    evaluator::Evaluator,
    search::{Candidate, Root, Search, depths},
};

/// After so many nodes, an endgame table of so many stones is worth the time that it takes to
/// build. With the largest, all tables take 190 MB.
const ENDGAME_SIZES: [(u64, u8); 3] = [(0, ENDGAME_STONES), (4_000_000, 16), (60_000_000, 18)];
/// The transposition tables are sized for this many nodes.
const EXPECTED_NODES: u64 = 1 << 25;
/// While a proof is under way, the estimates get this share of each round after the first.
const ESTIMATE_SHARE: usize = 8;
/// The lines get this share.
const LINE_SHARE: u64 = 32;

/// Analyses one position. Unlike the [`Engine`](crate::Engine), it keeps what it has found.
pub struct Deepener {
    position: Position,
    lead: i32,
    book: Book,
    /// This is `None` only while a larger endgame table is built, so that the old one is freed
    /// first.
    search: Option<Search>,
    /// Each move, and how many depths its estimate has been through.
    moves: Vec<(Candidate, usize)>,
    spent: u64,
}

impl Deepener {
    /// `None` when the game is over.
    pub fn new(position: Position) -> Option<Self> {
        let ((board, lead), mut search) =
            (Board::of(position)?, search_for(position, ENDGAME_SIZES[0].1));
        let book = Book::built_in().under(position.rules()).clone();
        let mut candidates = Root::new(&mut search, board).ok()?.candidates;
        for candidate in &mut candidates {
            candidate.take_book_value(&book);
        }
        let moves = candidates.into_iter().map(|candidate| (candidate, 0)).collect();
        Some(Self { position, lead, book, search: Some(search), moves, spent: 0 })
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    /// Searches at most `budget` more nodes, and returns all that is known by then.
    pub fn deepen(&mut self, budget: u64) -> Analysis {
        let is_provable = self.position.in_pits() <= MOST_STONES_TO_PROVE;
        let pays = |(nodes, _): &(u64, u8)| is_provable && *nodes <= self.spent;
        let (_, stones) = ENDGAME_SIZES.into_iter().rfind(pays).unwrap_or(ENDGAME_SIZES[0]);
        if self.search.as_ref().is_some_and(|search| search.endgame.stones() < stones.into()) {
            self.search = None;
        }
        let search = self.search.get_or_insert_with(|| search_for(self.position, stones));
        search.counter.spent = 0;

        let for_values = budget - budget / LINE_SHARE;
        let share = match (is_provable, self.spent) {
            (false, _) => 1,
            (true, 0) => 2,
            (true, _) => ESTIMATE_SHARE,
        };
        search.counter.allow_share(for_values, share);
        // The move that is the least deep is next, so that the estimates can be compared.
        while let Some((candidate, done)) =
            self.moves.iter_mut().filter(|(it, _)| !it.is_exact()).min_by_key(|(_, done)| *done)
            && depths().nth(*done).is_some_and(|depth| candidate.estimate_at(search, depth).is_ok())
        {
            *done += 1;
        }
        if is_provable {
            search.counter.limit = for_values;
            let _ = self.moves.iter_mut().try_for_each(|(it, _)| it.prove_exact(search));
        }

        let mut candidates: Vec<Candidate> = self.moves.iter().map(|(it, _)| *it).collect();
        candidates.sort_by_key(|candidate| (-candidate.value(), !candidate.is_exact()));
        let for_lines = search.counter.spent + budget / LINE_SHARE;
        let found = analysis::with_lines(search, &candidates, &self.book, self.lead, for_lines);
        self.spent += found.positions;
        Analysis { positions: self.spent, ..found }
    }
}

fn search_for(position: Position, table_stones: u8) -> Search {
    let mut search = Search::new(Evaluator::trained(position.rules(), table_stones));
    search.reset(EXPECTED_NODES);
    search
}
