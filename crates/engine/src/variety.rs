//! The moves that Mester may play in place of its own, so that no line beats it twice.
//!
//! As in [`crate::mester`], running out of positions is no error: it leaves a move out.

use kalaha_rules::Position;

use crate::{
    Opening,
    board::Board,
    search::{Candidate, Root, Search},
};

/// The most stones that one move may give away in a lost game.
const MOST_SPENT: i32 = 4;
/// It spends none to get to a margin below this, since then nearly any play beats it.
const LEAST_MARGIN: i32 = -12;
/// With fewer stones in the pits, the opponent can count the game out.
const LEAST_STONES: i32 = 20;
/// A move that costs stones may leave this many winning replies, or as many as the best move does.
const FEW_REPLIES: usize = 2;
/// An estimate this far from a draw does not turn out to have the wrong result.
const SURELY_LOST: i32 = -4;
const SURELY_WON: i32 = 10;
/// An estimate that had this many positions is as good as the one behind Mester's own move.
const THOROUGH: u64 = 1_000_000;
/// The most positions for judging the replies to one move.
const REPLY_BUDGET: u64 = 500_000;

/// `root` has Mester's own move first, and the others are judged with what is left of `budget`.
pub(crate) fn alternatives(
    search: &mut Search,
    root: &Root,
    stones: i32,
    lead: i32,
    budget: u64,
) -> Vec<Candidate> {
    let (best, rivals) = (*root.best(), &root.candidates[1..]);
    let allowance = budget.saturating_sub(search.meter.spent) / (rivals.len() as u64 + 1);
    let (margin, is_thorough) = (lead + best.value(), allowance >= THOROUGH);
    let is_lost = match root.is_solved() || is_thorough {
        true => margin < 0,
        false => margin <= SURELY_LOST || root.candidates.iter().all(|it| lead + it.upper < 0),
    };
    let may_spend = is_lost && stones >= LEAST_STONES;
    let spare = if may_spend { (margin - LEAST_MARGIN).clamp(0, MOST_SPENT) } else { 0 };
    let trusts_estimates = is_lost || is_thorough || margin >= SURELY_WON;
    let least = best.value() - spare;
    let for_replies = if spare > 0 { REPLY_BUDGET.min(allowance / 3) } else { 0 };

    let mut best_replies = None;
    let judged = rivals.iter().copied().filter(|it| it.upper >= least).filter_map(|mut rival| {
        search.meter.allow(allowance - for_replies);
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
        let mut replies_to = |it| winning_replies(search, it, lead, for_replies);
        let is_hard = || {
            let most = (*best_replies.get_or_insert_with(|| replies_to(best)))?.max(FEW_REPLIES);
            replies_to(rival).filter(|replies| *replies <= most)
        };
        let value = rival.value();
        (value == best.value() || value >= least && { is_hard }().is_some()).then_some(rival)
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
    let all = alternatives(search, root, board.stones(), lead, budget).into_iter();
    let opening =
        |it: Candidate| Opening { position, pit: it.pit, margin: (lead + it.value()) as i8 };
    all.chain([*root.best()]).map(opening).collect()
}

/// How many of the opponent's moves keep its win, once the mover's turn is played out.
fn winning_replies(
    search: &mut Search,
    mut last: Candidate,
    mut lead: i32,
    budget: u64,
) -> Option<usize> {
    let limit = search.meter.spent + budget;
    loop {
        lead += last.step.gain;
        if last.step.board.is_over() {
            return None;
        }
        search.meter.limit = limit;
        let mut root = Root::new(search, last.step.board).ok()?;
        if last.step.again {
            search.meter.allow_share(limit, 4);
            let _ = root.deepen(search);
            last = *root.best();
            continue;
        }
        let moves = root.candidates.len();
        for (index, reply) in root.candidates.iter_mut().enumerate() {
            search.meter.allow_share(limit, moves - index);
            let _ = reply.deepen(search);
        }
        return Some(root.candidates.iter().filter(|reply| reply.value() > lead).count());
    }
}
