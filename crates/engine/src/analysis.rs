//! An analysis spends what Master's search left of the budget on each move's value and line.

use kalaha_protocol::{Analysis, PitValue};

use crate::{
    board::Board,
    book::Book,
    search::{Candidate, Root, Search},
};

/// Proofs are not tried with more stones than this, since none would finish.
const MOST_STONES_TO_PROVE: i32 = 40;
/// This share of the budget is kept for the lines.
const LINE_SHARE: u64 = 32;

/// `root` must have Master's move first. `lead` is the mover's lead in the stores.
pub(crate) fn analyse(
    search: &mut Search,
    mut root: Root,
    book: &Book,
    (board, lead): (Board, i32),
    budget: u64,
) -> Analysis {
    for entry in book.all(board) {
        if let Some(candidate) = root.candidates.iter_mut().find(|it| it.pit == entry.pit) {
            candidate.set_value(entry.value, entry.exact);
        }
    }
    let for_lines = (budget - search.counter.spent).min(budget / LINE_SHARE);
    find_values(search, &mut root.candidates, book, budget - for_lines);
    with_lines(search, &root.candidates, book, lead, budget)
}

/// Finds a line for each move with what is left of `budget`. The best move must come first.
pub(crate) fn with_lines(
    search: &mut Search,
    candidates: &[Candidate],
    book: &Book,
    lead: i32,
    budget: u64,
) -> Analysis {
    let mut values = Vec::new();
    for (index, candidate) in candidates.iter().enumerate() {
        search.counter.allow_share(budget, candidates.len() - index);
        values.push(PitValue {
            pit: candidate.pit,
            margin: (lead + candidate.value()) as i8,
            exact: candidate.is_exact(),
            line: search.line(*candidate, book),
        });
    }
    keep_first_best(&mut values);
    values.sort_by_key(|value| value.pit);
    Analysis { best: candidates[0].pit, values, positions: search.counter.spent }
}

fn find_values(search: &mut Search, candidates: &mut [Candidate], book: &Book, budget: u64) {
    let moves = candidates.len();
    let is_provable = |candidate: &Candidate| candidate.step.board.stones() <= MOST_STONES_TO_PROVE;

    // The first pass finds what is cheap, so that the second has more for what is still open.
    for parts in [32 * moves, 2 * moves] {
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let is_in_book = candidate.take_book_value(book);
            if !is_in_book && index > 0 {
                let parts = if is_provable(candidate) { parts } else { parts / 2 };
                search.counter.allow_share(budget, parts);
                let _ = candidate.deepen(search);
            }
            if is_provable(candidate) {
                search.counter.allow_share(budget, parts);
                let _ = candidate.prove_exact(search);
            }
        }
    }
    // The rest goes to one move at a time, because an unfinished proof shows nothing.
    search.counter.limit = budget;
    let _ =
        candidates.iter_mut().filter(|c| is_provable(c)).try_for_each(|c| c.prove_exact(search));
}

/// Master's own move was searched deepest, so only two proofs may put another above it.
fn keep_first_best(values: &mut [PitValue]) {
    let [best, others @ ..] = values else { return };
    if !best.exact {
        let proven = others.iter().filter(|other| other.exact).map(|other| other.margin);
        best.margin = proven.fold(best.margin, i8::max);
    }
    for other in others.iter_mut().filter(|other| !other.exact) {
        other.margin = other.margin.min(best.margin);
    }
}

#[cfg(test)]
mod tests {
    use kalaha_rules::Pit;

    use super::*;

    fn kept(values: [(i8, bool); 2]) -> [i8; 2] {
        let value = |(margin, exact)| PitValue { pit: Pit::ALL[0], margin, exact, line: vec![] };
        let mut values = values.map(value);
        keep_first_best(&mut values);
        values.map(|value| value.margin)
    }

    #[test]
    fn estimates_give_way_and_proofs_never_do() {
        assert_eq!(kept([(2, false), (6, false)]), [2, 2]);
        assert_eq!(kept([(2, true), (6, false)]), [2, 2]);
        assert_eq!(kept([(2, false), (6, true)]), [6, 6]);
        assert_eq!(kept([(2, true), (6, true)]), [2, 6]);
        assert_eq!(kept([(6, false), (2, true)]), [6, 2]);
    }
}
