//! The order in which a prover tries its moves. No result depends on it.
//!
//! Of the moves that reach the target, the best is seldom the one with the smallest proof, and the
//! difference can be tenfold. So they are ranked by how quickly they end the game, and the first
//! that the selective search believes in goes first.

use crate::{
    board::{Board, PITS, Step, filled_pits, reaches_store},
    network::{Judgement, STONE},
    search::{Order, Search},
};

/// Below this height the network's promises give the order, with these added.
const PREVIEW_HEIGHT: i32 = 10;
const STORE_PROMISE: i32 = 200;
const EXTRA_MOVE_PROMISE: i32 = 80;
/// They also do where the board looks this far below the target, since all moves will be tried.
const HOPELESS: i32 = -4 * STONE;

/// A move's score is its value in [`STONE`]s, and this for each stone that it stores.
const STONE_BONUS: i32 = 130;
/// It loses this for each reply, and an extra move counts as two replies fewer than none.
const REPLY_PENALTY: i32 = 35;
const PROMISE_PER_SCORE: i32 = 5;
/// From this height that value is searched.
const ESTIMATE_HEIGHT: i32 = 24;
const LEAST_ESTIMATE_DEPTH: i32 = 48;
const ESTIMATE_DEPTH_PER_HEIGHT: i32 = 6;

/// From this height the first move is tried out, unless the board looks [`SURE`] to reach the target.
const SCOUT_HEIGHT: i32 = 16;
const SCOUT_DEPTH_PER_HEIGHT: i32 = 8;
const SURE: i32 = 8 * STONE;

/// Whether one of a board's `open` moves reaches a target.
pub(super) struct Choice<'a> {
    /// The board, without the pits that are known to fail.
    pub open: Board,
    pub steps: &'a [Step; PITS],
    pub judgement: &'a Judgement,
    /// The target, in [`STONE`]s.
    pub line: i32,
    pub height: i32,
}

impl Choice<'_> {
    #[inline(always)]
    pub fn order(&self, search: &mut Search) -> Order {
        let Self { open, steps, judgement, line, height } = *self;
        let ahead = judgement.value() - line;
        if height < PREVIEW_HEIGHT || ahead < HOPELESS {
            return Order::new(open, None, |pit| {
                judgement.promise(pit)
                    + STORE_PROMISE * i32::from(reaches_store(open.mine, pit))
                    + EXTRA_MOVE_PROMISE * i32::from(steps[pit].again)
            });
        }
        let mut scores = [0; PITS];
        open.moves().for_each(|pit| scores[pit] = self.score(search, pit));
        let ranked = |first| Order::new(open, first, |pit| scores[pit]);
        if height < SCOUT_HEIGHT || ahead >= SURE {
            return ranked(None);
        }
        let depth = height * SCOUT_DEPTH_PER_HEIGHT;
        let mut reaches = |pit| search.estimate_step(steps[pit], line, depth).unwrap_or(0) >= line;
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
            + self.judgement.promise(pit) / PROMISE_PER_SCORE
    }
}
