//! Endings that are played to the last stone against the best defence.

use std::cmp::Reverse;

use kalaha_engine::Solver;
use kalaha_rules::{Game, Position, Side};
use kalaha_teach::Difficulty;

const MOST_IN_PITS: u8 = 12;

/// The line in which the player has exactly one winning move at every step.
pub fn win(solver: &mut Solver, start: Position) -> Option<(Difficulty, Game)> {
    if start.in_pits() > MOST_IN_PITS || start.legal_moves().count() < 2 {
        return None;
    }
    let mut game = Game::new(start);
    let mut decisions = 0;
    while let Some(side) = game.position().turn() {
        let margins = solver.solve(game.position(), None).margins;
        if side == Side::South {
            if margins.iter().filter(|(_, margin)| *margin > Some(0)).count() != 1 {
                return None;
            }
            decisions += usize::from(margins.len() > 1);
        }
        let (best, _) = margins.into_iter().min_by_key(|(_, margin)| Reverse(*margin))?;
        game.play(best).ok()?;
    }
    let difficulty = match (game.plies(), decisions, start.in_pits()) {
        (..=5, _, ..=7) => Difficulty::Easy,
        (..=9, 2.., _) => Difficulty::Medium,
        (..=17, 4.., _) => Difficulty::Hard,
        _ => return None,
    };
    Some((difficulty, game))
}
