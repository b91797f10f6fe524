//! The prover's order of moves and its endgame table, as hints for another program's search.

use kalaha_rules::Pit;

use super::{THREAD_NODES, order::OrderInputs};
use crate::{
    EndgameTable,
    board::{Board, PITS, Step},
    evaluator::Evaluator,
    search::{Search, threshold_below},
};

/// The mover's pits and the opponent's, in a game that is not over.
type Sides = [[u8; Pit::COUNT]; 2];

/// Clones share the endgame table.
#[derive(Clone)]
pub struct Guide(Search);

#[inline(always)]
fn board_of(sides: Sides) -> Board {
    let [mine, theirs] =
        sides.map(|[a, b, c, d, e, f]| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]));
    Board { mine, theirs }
}

impl Guide {
    pub fn new(endgame: EndgameTable) -> Self {
        let mut search = Search::new(Evaluator::with_endgame(endgame));
        search.reset(THREAD_NODES);
        search.counter.limit = u64::MAX;
        Self(search)
    }

    /// The value of a board that is in the endgame table.
    #[inline]
    pub fn value(&self, sides: Sides) -> i8 {
        self.0.endgame.value(board_of(sides)) as i8
    }

    /// Each open pit's place in the order that tends to settle soonest whether the board reaches
    /// `target`.
    pub fn places(
        &mut self,
        sides: Sides,
        target: i32,
        is_open: [bool; Pit::COUNT],
    ) -> [u8; Pit::COUNT] {
        let (board, search) = (board_of(sides), &mut self.0);
        let open = (0..PITS).filter(|pit| !is_open[*pit]).fold(board, Board::without);
        let mut steps = [Step::default(); PITS];
        open.moves().for_each(|pit| steps[pit] = board.sow(search.rules(), pit));
        let inputs = OrderInputs {
            open,
            steps: &steps,
            evaluation: &search.network.evaluate(board),
            threshold: threshold_below(board, target),
            height: search.height(board, target),
        };
        let mut places = [u8::MAX; PITS];
        (0..).zip(inputs.order(search)).for_each(|(place, (pit, _))| places[pit] = place);
        places
    }
}
