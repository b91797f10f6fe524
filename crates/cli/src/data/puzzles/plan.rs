//! Puzzles about a plan over several turns. Each is played until the player's store holds more than
//! half of the stones.

use kalaha_engine::Solver;
use kalaha_rules::{Game, Position, Side, Sowing, turns};
use kalaha_teach::{Difficulty, turn};

use super::ending::only_win;

const MOST_IN_PITS: u8 = 22;
const MOST_PLIES: usize = 11;
const LEAST_CHOICES: usize = 3;
/// A capture or a hoard must be this large to be the point.
const NOTABLE: u8 = 4;

/// The only winning line from `start`, if its turns fit the theme.
pub fn win(
    solver: &mut Solver,
    start: Position,
    fits: fn(&[&[Sowing]]) -> bool,
) -> Option<(Difficulty, Game)> {
    let is_open = start.sure_winner().is_none() && start.legal_moves().count() >= LEAST_CHOICES;
    if !is_open || start.in_pits() > MOST_IN_PITS {
        return None;
    }
    let is_done = |position: &Position| position.is_over() || position.sure_winner().is_some();
    let (game, decisions) =
        only_win(solver, start, is_done).filter(|it| it.0.plies() <= MOST_PLIES)?;
    let turns: Vec<&[Sowing]> = turns(game.sowings()).collect();
    let by_length = match decisions {
        ..=2 if game.plies() <= 4 => Difficulty::Easy,
        ..=2 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    fits(&turns).then_some((by_length, game))
}

/// One sowing that gains nothing and gives nothing away, and a capture in the next turn.
pub fn is_quiet(turns: &[&[Sowing]]) -> bool {
    let [own @ [_], reply, follow_up, ..] = turns else { return false };
    turn::captured(own) + turn::captured(reply) == 0 && turn::captured(follow_up) >= NOTABLE
}

/// The answer is a capture, though another turn would have left nothing to take.
pub fn is_sacrifice(turns: &[&[Sowing]]) -> bool {
    let [own, reply, _, ..] = turns else { return false };
    let is_safe = |last: &Sowing| !last.after.is_over() && turn::most_captured(last.after) == 0;
    turn::captured(own) == 0
        && turn::captured(reply) >= NOTABLE - 1
        && turn::all(own[0].before).any(|other| other.last().is_some_and(is_safe))
}

/// The player sends nothing across and captures nothing, until the opponent runs out.
pub fn is_waiting(turns: &[&[Sowing]]) -> bool {
    let mut own = turns.iter().step_by(2).copied().flatten();
    let sweep = turns.last().and_then(|turn| turn.last()?.sweep);
    turns.len() >= 4
        && own.all(|sowing| turn::sent_across(sowing) == 0 && sowing.capture.is_none())
        && sweep.is_some_and(|sweep| sweep.side == Side::South && sweep.stones >= NOTABLE)
}
