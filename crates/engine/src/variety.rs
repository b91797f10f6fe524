//! The moves that Mester may play in place of its own, so that no line beats it twice.
//!
//! As in [`crate::mester`], running out of positions is no error: it leaves a move out.

use kalaha_rules::Position;

use crate::{
    Decision, Opening,
    board::Board,
    meter::Metered,
    search::{CERTAIN, Candidate, Root, Search},
};

/// The most stones that one move may give away in a lost game.
const MOST_SPENT: i32 = 4;
/// It spends none to get to a margin below this, since then nearly any play beats it.
const LEAST_MARGIN: i32 = -16;
/// A long game has lines enough, and time to be won back, so there it stays this close.
const LEAST_MARGIN_IF_LONG: i32 = -6;
const LONG_GAME_STONES: i32 = 48;
/// With fewer stones in the pits, the opponent can count the game out.
const LEAST_STONES: i32 = 12;
/// An estimate this far from a draw does not turn out to have the wrong result.
const SURELY_LOST: i32 = -4;
const SURELY_WON: i32 = 10;
/// An estimate that had this many positions is as good as the one behind Mester's own move.
const THOROUGH: u64 = 1_000_000;
/// The most positions for judging which lost moves are hard to answer.
const RISK_BUDGET: u64 = 300_000;
/// The risk is judged over at most this many of the opponent's turns.
const RISK_TURNS: u8 = 6;
/// The opponent may know the line. That adds this risk for each stone in play above the next figure.
const KNOWN_LINE: i32 = CERTAIN / 100;
const PAST_KNOWN_LINES: i32 = 20;

/// `root` has Mester's own move first, and the others are judged with what is left of `budget`.
pub(crate) fn alternatives(
    search: &mut Search,
    root: &Root,
    stones: i32,
    lead: i32,
    budget: u64,
) -> Vec<Candidate> {
    let (best, rivals) = (*root.best(), &root.candidates[1..]);
    let margin = lead + best.value();
    // In a lost game, a part is kept for `keep_hardest`.
    let parts = rivals.len() as u64 + if margin < 0 { 3 } else { 1 };
    let allowance = budget.saturating_sub(search.meter.spent) / parts;
    let is_thorough = allowance >= THOROUGH;
    let is_lost = match root.is_solved() || is_thorough {
        true => margin < 0,
        false => margin <= SURELY_LOST || root.candidates.iter().all(|it| lead + it.upper < 0),
    };
    let may_spend = is_lost && stones >= LEAST_STONES;
    let floor = if stones > LONG_GAME_STONES { LEAST_MARGIN_IF_LONG } else { LEAST_MARGIN };
    let spare = if may_spend { (margin - floor).clamp(0, MOST_SPENT) } else { 0 };
    let trusts_estimates = is_lost || is_thorough || margin >= SURELY_WON;
    let least = best.value() - spare;

    let judged = rivals.iter().copied().filter(|it| it.upper >= least).filter_map(|mut rival| {
        search.meter.allow(allowance);
        if root.is_solved() {
            rival.reaches(search, least).ok().filter(|reaches| *reaches)?;
            rival.prove_exact(search).ok()?;
        } else if trusts_estimates {
            // A proven win is never traded for a likely one.
            let needs_proof = lead + best.lower > 0;
            (!needs_proof || rival.reaches(search, 1 - lead) == Ok(true)).then_some(())?;
            let _ = rival.deepen(search);
            rival.adopt(rival.value().min(best.value()), false);
        } else {
            return None;
        }
        (rival.value() >= least).then_some(rival)
    });
    judged.collect()
}

/// The first move of `root` and its alternatives, as lines of a book.
pub(crate) fn openings(
    search: &mut Search,
    root: &Root,
    position: Position,
    budget: u64,
) -> Vec<Opening> {
    let Some((board, lead)) = Board::of(position) else { return Vec::new() };
    // A book's win is beyond this search, so its equals are estimated here and proven afterwards.
    let mut root = root.clone();
    if !root.is_solved() {
        root.candidates[0].lower = search.known_bounds(root.best().step).0;
    }
    let all = alternatives(search, &root, board.stones(), lead, budget).into_iter();
    let opening =
        |it: Candidate| Opening { position, pit: it.pit, margin: (lead + it.value()) as i8 };
    all.chain([*root.best()]).map(opening).collect()
}

/// Narrows the moves of a lost game, with Mester's own first, to those that are hardest to answer.
pub(crate) fn keep_hardest(
    search: &mut Search,
    (board, lead): (Board, i32),
    moves: Vec<Decision>,
    budget: u64,
) -> Vec<Decision> {
    let best = moves[0].choice.margin;
    if best >= 0 || moves.len() == 1 {
        return moves;
    }
    search.meter.allow(budget.saturating_sub(search.meter.spent).min(RISK_BUDGET));
    let risks_within = |turns| {
        let risk = |it: &Decision| {
            let step = search.meter.sow(board, it.choice.pit.index())?;
            search.risk(step, lead, turns)
        };
        moves.iter().map(risk).collect::<Metered<Vec<i32>>>().ok()
    };
    let risks = (1..=RISK_TURNS).map_while(risks_within).last();
    let mut judged: Vec<_> =
        risks.unwrap_or_else(|| vec![CERTAIN; moves.len()]).into_iter().zip(moves).collect();
    // Stones are spent only on a real chance.
    judged.retain(|(risk, it)| it.choice.margin == best || *risk < CERTAIN / 2);
    judged.sort_by_key(|(risk, _)| *risk);

    // Another move makes a known line rarer, and pays as long as its own risk is below the mean.
    let if_known = KNOWN_LINE * (board.stones() - PAST_KNOWN_LINES).max(0);
    let (mut total, mut kept) = (if_known + judged[0].0, 1);
    while let Some((risk, _)) = judged.get(kept).filter(|it| it.0 * (kept as i32) <= total) {
        (total, kept) = (total + risk, kept + 1);
    }
    judged.into_iter().take(kept).map(|(_, it)| it).collect()
}
