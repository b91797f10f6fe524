//! Spends what Mester's search left of the budget on the value and the line of every move.

use kalaha_protocol::{Analysis, PitValue};

use crate::{
    book::Book,
    search::{Candidate, Root, Search},
};

/// Proofs are not tried with more stones than this, since none would finish.
const MOST_STONES_TO_PROVE: i32 = 40;

/// `root` has Mester's move first. `lead` is the mover's, in the stores.
pub(crate) fn analyse(
    search: &mut Search,
    mut root: Root,
    book: &Book,
    lead: i32,
    budget: u64,
) -> Analysis {
    // Lets the next step spend one of so many `parts` of what is left.
    let share = |search: &mut Search, parts: usize| {
        search.meter.allow((budget - search.meter.spent) / parts as u64);
    };
    let moves = root.candidates.len();
    let is_provable = |candidate: &Candidate| candidate.step.board.stones() <= MOST_STONES_TO_PROVE;

    // The first pass finds what is cheap. The second gives the rest to what is still open.
    for parts in [32 * moves, 3 * moves] {
        for (index, candidate) in root.candidates.iter_mut().enumerate() {
            if let Some(entry) = book.get(candidate.step.board) {
                candidate.adopt(candidate.step.value(entry.value), entry.exact);
            } else if index > 0 {
                share(search, if is_provable(candidate) { parts } else { parts / 2 });
                let _ = candidate.deepen(search);
            }
            if is_provable(candidate) {
                share(search, parts / 2);
                let _ = candidate.settle(search);
            }
        }
    }
    for candidate in root.candidates.iter_mut().filter(|candidate| is_provable(candidate)) {
        share(search, 3);
        let _ = candidate.settle(search);
    }

    let mut values = Vec::new();
    for (index, candidate) in root.candidates.iter().enumerate() {
        share(search, moves - index);
        values.push(PitValue {
            pit: candidate.pit,
            margin: (lead + candidate.value()) as i8,
            exact: candidate.is_exact(),
            line: search.line(*candidate, book),
        });
    }
    keep_first_best(&mut values);
    values.sort_by_key(|value| value.pit);
    Analysis { best: root.best().pit, values, positions: search.meter.spent }
}

/// Mester's own move was searched deepest, so only two proofs may put another above it.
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
