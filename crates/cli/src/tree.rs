//! Steps through the tree of play a whole turn at a time.

use kalaha_rules::{Game, Side};

/// Every way for `side` to go on from `game` until it is no longer its turn.
pub fn turns(game: &Game, side: Side) -> Vec<Game> {
    if game.position().turn() != Some(side) {
        return vec![game.clone()];
    }
    let after = |pit| {
        let mut game = game.clone();
        game.play(pit).ok().map(|_| turns(&game, side))
    };
    game.position().legal_moves().filter_map(after).flatten().collect()
}
