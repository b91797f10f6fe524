//! What an exercise asks for.

use kalaha_rules::{Pit, Sowing};

use crate::turn;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Play this pit.
    Sow(Pit),
    /// Sow all the way round the board.
    Lap,
    /// Get so many extra moves in a row.
    ExtraMoves(usize),
    /// Capture so many stones in this turn.
    Capture(u8),
    /// End the turn so that the computer, which threatens to capture so many, can capture none.
    Defend(u8),
    /// Empty the player's side in this turn.
    EmptySide,
    /// Hand the turn over without emptying the player's side.
    KeepPlaying,
    /// Leave the opponent no extra move.
    Block,
    /// Threaten to capture so many stones.
    Threaten(u8),
    /// Have so many waiting moves afterwards.
    KeepWaitingMoves(usize),
    /// Leave the opponent only so many.
    LeaveWaitingMoves(usize),
    /// Have so many stones in pit 6 afterwards.
    Bank(u8),
    Win,
}

impl Goal {
    /// The play that shows what is wrong with a move, where the move alone does not.
    pub fn refutation(self, wrong: &Sowing) -> Vec<Sowing> {
        // After an extra move, the rest of the turn that comes nearest to the goal.
        let rests = || turn::all(wrong.after).take_while(|_| wrong.gives_extra_move());
        let play = match self {
            Self::ExtraMoves(_) => rests().max_by_key(|rest| turn::extra_moves(rest)),
            Self::Capture(_) => rests().max_by_key(|rest| turn::captured(rest)),
            Self::Defend(_) => {
                let end = |rest: &[Sowing]| rest.last().unwrap_or(wrong).after;
                let rest =
                    rests().min_by_key(|it| turn::most_captured(end(it))).unwrap_or_default();
                turn::best_capture(end(&rest)).map(|capture| [rest, capture].concat())
            }
            Self::KeepPlaying => rests().last(),
            Self::Block => {
                wrong.after.sowings().filter(Sowing::gives_extra_move).last().map(|it| vec![it])
            }
            _ => None,
        };
        play.unwrap_or_default()
    }
}
