//! How Mester spends its budget.

use kalaha_protocol::{Analysis, Choice, PitValue};

use crate::{
    board::Board,
    meter::Metered,
    search::{Root, Search},
};

/// Choosing a move stops this share short of the budget, which an analysis spends on the others.
const ANALYSIS_SHARE: u64 = 10;

/// Searches for the best move, which ends up first.
pub(crate) fn think(search: &mut Search, board: Board, lead: i32, budget: u64) -> Metered<Root> {
    search.reset(budget);
    let mut root = Root::new(search, board)?;
    let budget = budget - budget / ANALYSIS_SHARE;
    for round in [budget / 64, budget / 8, budget] {
        search.meter.limit = round / 3 * 2;
        let _ = root.deepen(search);
        search.meter.limit = round;
        if lead + root.best().value() > 0 {
            let _ = root.secure(search, 1 - lead);
        }
        let _ = root.solve(search);
    }
    Ok(root)
}

pub(crate) fn choice(search: &Search, root: &Root, lead: i32) -> Choice {
    Choice {
        pit: root.best().pit,
        positions: search.meter.spent,
        margin: (lead + root.best().value()) as i8,
        exact: root.is_solved(),
    }
}

/// Spends the rest of `budget` on the value and the line of every move.
pub(crate) fn analyse(search: &mut Search, mut root: Root, lead: i32, budget: u64) -> Analysis {
    let moves = root.candidates.len() as u64;
    let share = |search: &mut Search, parts: u64| {
        search.meter.limit = search.meter.spent + (budget - search.meter.spent) / parts;
    };
    for candidate in &mut root.candidates[1..] {
        share(search, 3 * moves);
        let _ = candidate.deepen(search, i32::MAX);
    }
    for candidate in &mut root.candidates {
        share(search, moves);
        let _ = candidate.settle(search);
    }
    let mut values: Vec<PitValue> = Vec::new();
    for (done, candidate) in (0..).zip(&root.candidates) {
        share(search, moves - done);
        let (margin, exact) = ((lead + candidate.value()) as i8, candidate.is_exact());
        values.push(PitValue { pit: candidate.pit, margin, exact, line: search.line(candidate) });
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
