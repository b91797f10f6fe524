//! The opening books, which `kalaha book` and `kalaha alternatives` write.

use kalaha_rules::{Pit, Position, Rules, StonesPerPit};

use crate::{
    board::{Board, Step},
    counter::NodeCounter,
};

/// With 6 stones a proof can take hours, so a margin may be an estimate. There a solved line ends
/// in this mark. The lines of the smaller games are always solved.
const SOLVED: &str = "\t=";

/// One line of a book: a position, a move and the mover's margin, between tabs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub position: Position,
    pub pit: Pit,
    pub margin: i8,
    /// Whether the margin is proven.
    pub exact: bool,
}

impl Opening {
    /// Master's own move in each position of the built-in book.
    pub fn book(stones: StonesPerPit) -> impl Iterator<Item = Self> {
        files(stones)[0].lines().filter_map(Self::parse)
    }

    /// The other moves that Master may play in those positions when it varies.
    pub fn alternatives(stones: StonesPerPit) -> impl Iterator<Item = Self> {
        files(stones)[1].lines().filter_map(Self::parse)
    }

    /// Returns `None` unless the line is whole and its move is legal.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim_end();
        let (position, rest) = line.trim_end_matches(SOLVED).split_once('\t')?;
        let (pit, margin) = rest.split_once('\t')?;
        let position: Position = position.parse().ok()?;
        let pit = Pit::from_number(pit.parse().ok()?).filter(|pit| position.play(*pit).is_ok())?;
        let exact = !has_six_stones(position) || line.ends_with(SOLVED);
        Some(Self { position, pit, margin: margin.parse().ok()?, exact })
    }
}

impl std::fmt::Display for Opening {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mark = if self.exact && has_six_stones(self.position) { SOLVED } else { "" };
        write!(f, "{}\t{}\t{}{mark}", self.position, self.pit, self.margin)
    }
}

fn has_six_stones(position: Position) -> bool {
    position.total() == 2 * Pit::COUNT as u8 * StonesPerPit::SIX.count()
}

/// The text of a book and of its alternatives.
fn files(stones: StonesPerPit) -> [&'static str; 2] {
    static FILES: [[&str; 2]; StonesPerPit::ALL.len()] = [
        [include_str!("../data/book3.tsv"), include_str!("../data/alternatives3.tsv")],
        [include_str!("../data/book4.tsv"), include_str!("../data/alternatives4.tsv")],
        [include_str!("../data/book5.tsv"), include_str!("../data/alternatives5.tsv")],
        [include_str!("../data/book6.tsv"), include_str!("../data/alternatives6.tsv")],
    ];
    FILES[usize::from(stones.count() - StonesPerPit::THREE.count())]
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    board: Board,
    pub pit: Pit,
    pub value: i32,
    pub exact: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Book(Vec<Entry>);

impl Book {
    /// The books cover only the standard game, so other rules get an empty one.
    pub fn under(&self, rules: Rules) -> &Self {
        static EMPTY: Book = Book(Vec::new());
        if rules.is_standard() { self } else { &EMPTY }
    }

    pub fn built_in() -> Self {
        let entry = |Opening { position, pit, margin, exact }| {
            let (board, lead) = Board::of(position)?;
            Some(Entry { board, pit, value: i32::from(margin) - lead, exact })
        };
        let openings = |stones| Opening::book(stones).chain(Opening::alternatives(stones));
        Self(StonesPerPit::ALL.into_iter().flat_map(openings).filter_map(entry).collect())
    }

    /// Master's own move. The books are small and are never asked from inside a search, so they
    /// need no index.
    pub fn get(&self, board: Board) -> Option<Entry> {
        self.all(board).next()
    }

    /// A move's exact value, if every way to end its turn leads to a solved line.
    pub fn solved(&self, counter: &mut NodeCounter, step: Step) -> Option<i32> {
        let next = match self.get(step.board) {
            Some(entry) => entry.exact.then_some(entry.value)?,
            None if step.again => step.board.moves().try_fold(i32::MIN, |best, pit| {
                let next = counter.sow(step.board, pit).ok()?;
                Some(best.max(self.solved(counter, next)?))
            })?,
            None => return None,
        };
        Some(step.value(next))
    }

    /// The book's own move, and then its alternatives.
    pub fn all(&self, board: Board) -> impl Iterator<Item = Entry> {
        self.0.iter().copied().filter(move |entry| entry.board == board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read_and_is_written_the_same() {
        for line in StonesPerPit::ALL.into_iter().flat_map(files).flat_map(str::lines) {
            assert_eq!(Opening::parse(line).unwrap().to_string(), line);
        }
    }
}
