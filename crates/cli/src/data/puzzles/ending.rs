//! Endings that are played to the last stone against the best defence.

use std::cmp::Reverse;

use kalaha_engine::Solver;
use kalaha_rules::{Game, Position, Side};
use kalaha_teach::Difficulty;

const MOST_IN_PITS: u8 = 12;
const MOST_PLIES: usize = 17;

pub fn win(solver: &mut Solver, start: Position) -> Option<(Difficulty, Game)> {
    if start.in_pits() > MOST_IN_PITS || start.legal_moves().count() < 2 {
        return None;
    }
    let (game, decisions) = only_win(solver, start, Position::is_over)?;
    let difficulty = match (game.plies(), decisions, start.in_pits()) {
        (..=5, _, ..=7) => Difficulty::Easy,
        (..=9, 2.., _) => Difficulty::Medium,
        (_, 4.., _) => Difficulty::Hard,
        _ => return None,
    };
    Some((difficulty, game))
}

/// The line in which the player has exactly one winning move at every step until it `is_done`. Also
/// counts the steps at which the player has a choice.
pub fn only_win(
    solver: &mut Solver,
    start: Position,
    is_done: fn(&Position) -> bool,
) -> Option<(Game, usize)> {
    let (mut game, mut decisions) = (Game::new(start), 0);
    while !is_done(&game.position()) {
        let margins = solver.solve(game.position(), None).margins;
        if game.position().turn() == Some(Side::South) {
            if margins.iter().filter(|(_, margin)| *margin > Some(0)).count() != 1 {
                return None;
            }
            decisions += usize::from(margins.len() > 1);
        }
        let (best, _) = margins.into_iter().min_by_key(|(_, margin)| Reverse(*margin))?;
        game.play(best).ok().filter(|_| game.plies() <= MOST_PLIES)?;
    }
    Some((game, decisions))
}
