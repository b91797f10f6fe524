//! The opening books, which `kalaha book` and `kalaha alternatives` write. A line is a position, a
//! move and its margin. A 6-stone book can also be searched, so its solved lines end in a column `=`.

use kalaha_rules::{Pit, Position, Rules, StonesPerPit};

use crate::{
    board::{Board, Step},
    meter::Meter,
};

/// One line of a book.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub position: Position,
    pub pit: Pit,
    pub margin: i8,
}

impl Opening {
    /// What ends a line that is solved in a book that is not.
    pub const SOLVED: &str = "\t=";

    /// The built-in book and its alternatives, as text.
    pub const fn books(stones: StonesPerPit) -> [&'static str; 2] {
        match stones.count() {
            3 => [include_str!("../data/book3.tsv"), include_str!("../data/alternatives3.tsv")],
            4 => [include_str!("../data/book4.tsv"), include_str!("../data/alternatives4.tsv")],
            5 => [include_str!("../data/book5.tsv"), include_str!("../data/alternatives5.tsv")],
            _ => [include_str!("../data/book6.tsv"), include_str!("../data/alternatives6.tsv")],
        }
    }

    /// `None` unless the line is whole and its move is legal.
    pub fn parse(line: &str) -> Option<Self> {
        let (position, rest) = line.trim_end().trim_end_matches(Self::SOLVED).split_once('\t')?;
        let (pit, margin) = rest.split_once('\t')?;
        let position: Position = position.parse().ok()?;
        let pit = Pit::from_number(pit.parse().ok()?).filter(|pit| position.play(*pit).is_ok())?;
        Some(Self { position, pit, margin: margin.parse().ok()? })
    }
}

impl std::fmt::Display for Opening {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\t{}\t{}", self.position, self.pit, self.margin)
    }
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
    /// The books are of the standard game alone.
    pub fn under(&self, rules: Rules) -> &Self {
        static EMPTY: Book = Book(Vec::new());
        if rules.is_standard() { self } else { &EMPTY }
    }

    pub fn built_in() -> Self {
        let entries = |stones: StonesPerPit| {
            let lines = Opening::books(stones).into_iter().flat_map(str::lines);
            lines.filter_map(move |line| {
                let Opening { position, pit, margin } = Opening::parse(line)?;
                let (board, lead) = Board::of(position)?;
                Some(Entry {
                    board,
                    pit,
                    value: i32::from(margin) - lead,
                    exact: stones != StonesPerPit::SIX || line.ends_with(Opening::SOLVED),
                })
            })
        };
        Self(StonesPerPit::ALL.into_iter().flat_map(entries).collect())
    }

    /// The books are small, and no search asks them: only a root and its lines do. So they need no
    /// index.
    pub fn get(&self, board: Board) -> Option<Entry> {
        self.all(board).next()
    }

    /// A move's exact value, if every way to end its turn leads to a solved line.
    pub fn solved(&self, meter: &mut Meter, step: Step) -> Option<i32> {
        let next = match self.get(step.board) {
            Some(entry) => entry.exact.then_some(entry.value)?,
            None if step.again => step.board.moves().try_fold(i32::MIN, |best, pit| {
                let next = meter.sow(step.board, pit).ok()?;
                Some(best.max(self.solved(meter, next)?))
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
