//! The order in which a prover tries its moves. No result depends on it.
//!
//! Of the moves that reach the target, the best seldom has the smallest proof, and the difference
//! can be tenfold. So the prover first tries the moves that shorten the game, among those that are
//! estimated to reach the target.

use crate::{
    board::{Board, PITS, Step, filled_pits, reaches_store},
    network::{Evaluation, STONE},
    search::{Order, Search},
};

/// Below this height the policy gives the order, with these bonuses added.
const PREVIEW_HEIGHT: i32 = 10;
const STORE_POLICY: i32 = 200;
const EXTRA_MOVE_POLICY: i32 = 80;
/// The policy is also used where the board looks this far below the target, since every move will
/// have to be tried.
const HOPELESS: i32 = -4 * STONE;

/// A move's score is its value in [`STONE`]s, and this for each stone that it stores.
const STONE_BONUS: i32 = 130;
/// It loses this for each reply, and an extra move counts as two replies fewer than none.
const REPLY_PENALTY: i32 = 35;
const POLICY_PER_SCORE: i32 = 5;
/// From this height that value is searched.
const ESTIMATE_HEIGHT: i32 = 24;
const LEAST_ESTIMATE_DEPTH: i32 = 48;
const ESTIMATE_DEPTH_PER_HEIGHT: i32 = 6;

/// From this height the first move is tried out, unless the board looks [`SURE`] to reach the target.
const SCOUT_HEIGHT: i32 = 16;
const SCOUT_DEPTH_PER_HEIGHT: i32 = 8;
const SURE: i32 = 8 * STONE;

/// What is needed to order the `open` moves of a board.
pub(super) struct OrderInputs<'a> {
    /// The board, without the pits that are known to fail.
    pub open: Board,
    pub steps: &'a [Step; PITS],
    pub evaluation: &'a Evaluation,
    /// The target, in [`STONE`]s.
    pub threshold: i32,
    pub height: i32,
}

impl OrderInputs<'_> {
    #[inline(always)]
    pub fn order(&self, search: &mut Search) -> Order {
        let Self { open, steps, evaluation, threshold, height } = *self;
        let ahead = evaluation.value() - threshold;
        if height < PREVIEW_HEIGHT || ahead < HOPELESS {
            return Order::new(open, None, |pit| {
                evaluation.policy(pit)
                    + STORE_POLICY * i32::from(reaches_store(open.mine, pit))
                    + EXTRA_MOVE_POLICY * i32::from(steps[pit].again)
            });
        }
        let mut scores = [0; PITS];
        open.moves().for_each(|pit| scores[pit] = self.score(search, pit));
        let ranked = |first| Order::new(open, first, |pit| scores[pit]);
        if height < SCOUT_HEIGHT || ahead >= SURE {
            return ranked(None);
        }
        let depth = height * SCOUT_DEPTH_PER_HEIGHT;
        let mut reaches =
            |pit| search.estimate_step(steps[pit], threshold, depth).unwrap_or(0) >= threshold;
        ranked(ranked(None).map(|(pit, _)| pit).find(|pit| reaches(*pit)))
    }

    #[inline(always)]
    fn score(&self, search: &mut Search, pit: usize) -> i32 {
        let step = self.steps[pit];
        let mut value = search.static_value(step);
        if self.height >= ESTIMATE_HEIGHT {
            let deeper = (self.height - ESTIMATE_HEIGHT) * ESTIMATE_DEPTH_PER_HEIGHT;
            value = search.estimate(step, value, LEAST_ESTIMATE_DEPTH + deeper).unwrap_or(value);
        }
        let replies = if step.again { -2 } else { filled_pits(step.board.mine) };
        value + STONE_BONUS * step.gain - REPLY_PENALTY * replies
            + self.evaluation.policy(pit) / POLICY_PER_SCORE
    }
}
