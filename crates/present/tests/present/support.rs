use kalaha_play::{Frame, Playback};
use kalaha_present::words::Narrator;
use kalaha_rules::{Bowl, Game, Level, Pit, Seats, Side};
use kalaha_text::Lang;

pub const START: &str = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s";
/// Pit 1 captures 7, pit 4 gives an extra move, pit 5 does neither, and the rest are empty.
pub const CHOICES: &str = "1,0,0,3,4,0/10/2,2,2,2,6,2/14 s";
/// Pit 2 wins 35–13 at once. After North's answer, pit 1 draws and pit 4 loses.
pub const CROSSROADS: &str = "1,4,11,1,10,0/7/1,0,0,0,0,0/13 s";

pub const AGAINST_LET: Seats = Seats::against(Level::Let);

pub fn game(start: &str, moves: &str) -> Game {
    Game::replay(start.parse().unwrap(), moves).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::from_number(number).unwrap()
}

/// A pit by its `data-pit`, such as `s3`.
pub fn bowl(name: &str) -> Bowl {
    let side = if name.starts_with('s') { Side::South } else { Side::North };
    Bowl::Pit(side, pit(name[1..].parse().unwrap()))
}

pub fn danish(seats: Seats) -> Narrator {
    Narrator::new(Lang::Da, seats)
}

pub fn settled(game: &Game) -> Frame {
    Playback::watched(game.clone()).frame()
}

/// Every frame while the last move of `game` is shown.
pub fn last_move(game: &Game) -> Vec<Frame> {
    let mut playback = Playback::watched(game.until(game.plies() - 1));
    playback.follow(game);
    let mut frames = Vec::new();
    while !playback.is_settled() {
        frames.push(playback.frame());
        playback.tick();
    }
    frames
}

/// The same game for a person who plays South, and for one who plays North.
pub fn from_both_sides(game: &Game) -> [(Game, Seats, Side); 2] {
    [(game.clone(), AGAINST_LET, Side::South), (game.flipped(), AGAINST_LET.flipped(), Side::North)]
}
