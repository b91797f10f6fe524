use kalaha_engine::simple_choice;
use kalaha_rules::{Game, Level, Position, Rules, Side, StonesPerPit};

/// A whole game of Easy against Medium, so with plenty of mistakes.
pub fn played_out(seed: u64) -> Game {
    let start = Position::start(
        Rules::STANDARD,
        [StonesPerPit::FOUR, StonesPerPit::SIX][seed as usize % 2],
        Side::ALL[seed as usize / 2 % 2],
    );
    let level = |side| if side == Some(Side::South) { Level::Easy } else { Level::Medium };
    let mut game = Game::new(start);
    while let Some(choice) = simple_choice(game.position(), level(game.position().turn()), seed) {
        game.play(choice.pit).expect("a level plays legal moves");
    }
    game
}
