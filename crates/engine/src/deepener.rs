//! A long analysis, in rounds that are short enough to show progress and to stop between.

use kalaha_protocol::{Analysis, MOST_STONES_TO_PROVE};
use kalaha_rules::Position;

use crate::{
    ENDGAME_STONES, analysis,
    board::Board,
    book::Book,
    knowledge::Library,
    search::{Candidate, Root, Search, depths},
};

/// The endgame table's stones once so many positions are spent, which is when it pays for its
/// building. With the largest, all tables take 190 MB.
const TABLES: [(u64, u8); 3] = [(0, ENDGAME_STONES), (4_000_000, 16), (60_000_000, 18)];
/// The transposition tables are sized for so many positions.
const TABLE_POSITIONS: u64 = 1 << 25;
/// Beside a proof the estimates get this share, but half of the first round.
const ESTIMATE_SHARE: usize = 8;
/// The lines get this share.
const LINE_SHARE: u64 = 32;

/// Unlike the [`Engine`](crate::Engine), it goes on from what it has found of the same position.
pub struct Deepener {
    position: Position,
    lead: i32,
    book: Book,
    /// With the stones in its endgame table. It is `None` only while that is replaced.
    search: Option<(Search, u8)>,
    /// Each move, and how many depths its estimate has been through.
    moves: Vec<(Candidate, usize)>,
    spent: u64,
}

impl Deepener {
    /// `None` when the game is over.
    pub fn new(position: Position) -> Option<Self> {
        let ((board, lead), mut search) = (Board::of(position)?, search_for(position, TABLES[0].1));
        let book = Book::built_in().under(position.rules()).clone();
        let mut candidates = Root::new(&mut search, board).ok()?.candidates;
        for candidate in &mut candidates {
            if let Some(entry) = book.get(candidate.step.board).filter(|entry| entry.exact) {
                candidate.adopt(candidate.step.value(entry.value), true);
            }
        }
        let moves = candidates.into_iter().map(|candidate| (candidate, 0)).collect();
        Some(Self { position, lead, book, search: Some((search, TABLES[0].1)), moves, spent: 0 })
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    /// Spends at most `budget` more positions, and gives all that is known by then.
    pub fn deepen(&mut self, budget: u64) -> Analysis {
        let is_provable = self.position.in_pits() <= MOST_STONES_TO_PROVE;
        let earned =
            TABLES.into_iter().rfind(|(from, _)| *from <= self.spent * u64::from(is_provable));
        let stones = earned.unwrap_or(TABLES[0]).1;
        self.search.take_if(|(_, own)| *own < stones);
        let (search, _) =
            self.search.get_or_insert_with(|| (search_for(self.position, stones), stones));
        search.meter.spent = 0;

        let for_values = budget - budget / LINE_SHARE;
        search.meter.allow_share(
            for_values,
            if is_provable && self.spent > 0 {
                ESTIMATE_SHARE
            } else {
                1 + usize::from(is_provable)
            },
        );
        // The move that is the least deep is next, so that the estimates can be compared.
        while let Some((candidate, done)) =
            self.moves.iter_mut().filter(|(it, _)| !it.is_exact()).min_by_key(|(_, done)| *done)
            && depths().nth(*done).is_some_and(|depth| candidate.estimate_at(search, depth).is_ok())
        {
            *done += 1;
        }
        if is_provable {
            search.meter.limit = for_values;
            let _ = self.moves.iter_mut().try_for_each(|(it, _)| it.prove_exact(search));
        }

        let mut candidates: Vec<Candidate> = self.moves.iter().map(|(it, _)| *it).collect();
        candidates.sort_by_key(|candidate| (-candidate.value(), !candidate.is_exact()));
        let for_lines = search.meter.spent + budget / LINE_SHARE;
        let found = analysis::with_lines(search, &candidates, &self.book, self.lead, for_lines);
        self.spent += found.positions;
        Analysis { positions: self.spent, ..found }
    }
}

fn search_for(position: Position, table_stones: u8) -> Search {
    let mut search = Search::new(Library::new(table_stones).get(position.rules()));
    search.reset(TABLE_POSITIONS);
    search
}
