//! The games that puzzles are taken from.

use kalaha_engine::simple_choice;
use kalaha_rules::{Game, Level, Position, Rules, Side, StonesPerPit};
use rand::{Rng, RngExt};

/// With more stones in play, a proof takes too long.
const MOST_IN_PITS: u8 = 32;
/// In a lopsided game, a puzzle's goal would hardly matter.
const MOST_LEAD: u8 = 10;

/// Plays a game of Medium against itself, which errs as people do. Returns the close
/// positions in which a turn began, each seen from the mover's seat.
pub fn turn_starts(rng: &mut impl Rng) -> Vec<Position> {
    let stones = if rng.random() { StonesPerPit::FOUR } else { StonesPerPit::SIX };
    let mut game = Game::new(Position::start(Rules::STANDARD, stones, Side::South));
    while let Some(choice) = simple_choice(game.position(), Level::Medium, rng.random())
        && game.play(choice.pit).is_ok()
    {}

    let is_close = |position: &Position| {
        position.lead(Side::South).unsigned_abs() < position.in_pits().min(MOST_LEAD + 1)
    };
    (game.sowings().iter())
        .filter(|sowing| !sowing.gives_extra_move())
        .map(
            |sowing| if sowing.side == Side::South { sowing.after.flipped() } else { sowing.after },
        )
        .filter(|position| position.in_pits() <= MOST_IN_PITS && is_close(position))
        .collect()
}
