//! The moves that Master may play in place of its own, so that no line beats it twice.
//!
//! Running out of nodes is no error here: the move that was being searched is left out.

use kalaha_rules::Position;

use crate::{
    Decision, Opening,
    board::Board,
    counter::Limited,
    search::{CERTAIN, Candidate, Root, Search},
};

/// The most stones that one move may give away in a lost game.
const MOST_GIVEN_AWAY: i32 = 4;
/// No stones are given away below this margin, since nearly any play would then beat Master.
const LEAST_MARGIN: i32 = -16;
/// A long game has many lines already, and time to be won back, so there Master stays this close.
const LEAST_MARGIN_IF_LONG: i32 = -6;
const LONG_GAME_STONES: i32 = 48;
/// With fewer stones in the pits none are given away, because a person can count to the end.
const LEAST_STONES: i32 = 12;
/// An estimate this low can be trusted to be a loss.
const SURELY_LOST: i32 = -4;
/// An estimate from this many nodes is as good as the one behind Master's own move.
const THOROUGH: u64 = 1_000_000;
/// At most this many nodes go to finding out which moves of a lost game are hard to answer.
const RISK_BUDGET: u64 = 300_000;
/// The risk is counted over at most this many of the opponent's turns.
const RISK_TURNS: u8 = 6;
/// The opponent may remember the line. That adds this much risk for each stone in the pits beyond
/// [`PAST_KNOWN_LINES`].
const KNOWN_LINE: i32 = CERTAIN / 100;
const PAST_KNOWN_LINES: i32 = 20;

/// The moves that are about as good as Master's own, which is first in `root`. They are searched
/// with what is left of `budget`.
pub(crate) fn alternatives(
    search: &mut Search,
    root: &Root,
    (board, lead): (Board, i32),
    budget: u64,
) -> Vec<Candidate> {
    let (best, rivals) = (*root.best(), &root.candidates[1..]);
    let (margin, stones) = (lead + best.value(), board.stones());
    // In a lost game, a part is kept for `keep_hardest`.
    let parts = rivals.len() as u64 + if margin < 0 { 3 } else { 1 };
    let allowance = budget.saturating_sub(search.counter.spent) / parts;
    let is_thorough = allowance >= THOROUGH;
    let is_lost = match root.is_solved() || is_thorough {
        true => margin < 0,
        false => margin <= SURELY_LOST || root.candidates.iter().all(|it| lead + it.upper < 0),
    };
    let may_spend = is_lost && stones >= LEAST_STONES;
    let floor = if stones > LONG_GAME_STONES { LEAST_MARGIN_IF_LONG } else { LEAST_MARGIN };
    let spare = if may_spend { (margin - floor).clamp(0, MOST_GIVEN_AWAY) } else { 0 };
    // A quick estimate can be two stones off, which only a lost game can afford.
    let trusts_estimates = is_lost || is_thorough;
    let least = best.value() - spare;

    let mut found = Vec::new();
    for mut rival in rivals.iter().copied().filter(|it| it.upper >= least) {
        search.counter.allow(allowance);
        if root.is_solved() {
            if rival.reaches(search, least) != Ok(true) || rival.prove_exact(search).is_err() {
                continue;
            }
        } else {
            // A proven win is never traded for a likely one.
            let needs_proof = lead + best.lower > 0;
            if !trusts_estimates || needs_proof && rival.reaches(search, 1 - lead) != Ok(true) {
                continue;
            }
            let _ = rival.deepen(search);
            rival.set_value(rival.value().min(best.value()), false);
        }
        if rival.value() >= least {
            found.push(rival);
        }
    }
    found
}

/// The first move of `root` and its alternatives, as lines of a book.
pub(crate) fn openings(
    search: &mut Search,
    mut root: Root,
    position: Position,
    budget: u64,
) -> Vec<Opening> {
    let Some((board, lead)) = Board::of(position) else { return Vec::new() };
    // This search cannot repeat the proof of a book's win, so that bound is dropped. The equal
    // moves are then only estimated, and the caller proves them.
    if !root.is_solved() {
        root.candidates[0].lower = search.known_bounds(root.best().step).0;
    }
    let all = alternatives(search, &root, (board, lead), budget).into_iter();
    let opening = |it: Candidate| Opening {
        position,
        pit: it.pit,
        margin: (lead + it.value()) as i8,
        exact: it.is_exact(),
    };
    all.chain([*root.best()]).map(opening).collect()
}

/// Narrows the moves of a lost game, with Master's own first, to those that are hardest to answer.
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
    search.counter.allow(budget.saturating_sub(search.counter.spent).min(RISK_BUDGET));
    let risks_within = |turns| {
        let risk = |it: &Decision| {
            let step = search.counter.sow(board, it.choice.pit.index())?;
            search.risk(step, lead, turns)
        };
        moves.iter().map(risk).collect::<Limited<Vec<i32>>>().ok()
    };
    let risks = (1..=RISK_TURNS).map_while(risks_within).last();
    let mut by_risk: Vec<_> =
        risks.unwrap_or_else(|| vec![CERTAIN; moves.len()]).into_iter().zip(moves).collect();
    // Stones are given away only for a real chance of saving the game.
    by_risk.retain(|(risk, it)| it.choice.margin == best || *risk < CERTAIN / 2);
    by_risk.sort_by_key(|(risk, _)| *risk);

    // Each move that is added makes a remembered line rarer. That pays as long as the move's own
    // risk is below the mean.
    let if_known = KNOWN_LINE * (board.stones() - PAST_KNOWN_LINES).max(0);
    let (mut total, mut kept) = (if_known + by_risk[0].0, 1);
    while let Some((risk, _)) = by_risk.get(kept).filter(|it| it.0 * (kept as i32) <= total) {
        (total, kept) = (total + risk, kept + 1);
    }
    by_risk.into_iter().take(kept).map(|(_, it)| it).collect()
}
