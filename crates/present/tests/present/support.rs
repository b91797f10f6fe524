use kalaha_play::Playback;
use kalaha_present::{
    board::Frame,
    words::{Narrator, Sentence},
};
use kalaha_rules::{Bowl, Computer, Game, Level, Pit, Seat, Seats, Side};
use kalaha_text::Lang;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Checks the pits that a sentence says that it names against its words.
pub fn assert_names_its_pits(lang: Lang, sentence: &Sentence) {
    let (text, words) = (sentence.text.to_lowercase(), lang.text().board);
    let is_named =
        |pit: &Pit| text.contains(&words.pit_label(pit)) || text.contains(&words.pits_label(pit));
    assert_eq!(Pit::ALL.iter().any(is_named), sentence.names_a_pit(), "{sentence:?}");
    assert!(sentence.named_pits.iter().all(|pit| text.contains(&pit.to_string())), "{sentence:?}");
}

pub const START: &str = "6,6,6,6,6,6/0/6,6,6,6,6,6/0 s";
/// Pit 1 captures 7, pit 4 gives an extra move, pit 5 does neither, and the rest are empty.
pub const CHOICES: &str = "1,0,0,3,4,0/10/2,2,2,2,6,2/14 s";
/// Pit 2 wins 35–13 at once. After North's answer, pit 1 draws and pit 4 loses.
pub const CROSSROADS: &str = "1,4,11,1,10,0/7/1,0,0,0,0,0/13 s";

pub const AGAINST_EASY: Seats =
    Seats::person_at(Side::South, Seat::Computer(Computer::Level(Level::Easy)));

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
    Frame::of(&Playback::watched(game.clone()))
}

/// Every frame while the last move of `game` is shown.
pub fn last_move(game: &Game) -> Vec<Frame> {
    let mut playback = Playback::watched(game.until(game.plies() - 1));
    playback.follow(game);
    let mut frames = Vec::new();
    while !playback.is_settled() {
        frames.push(Frame::of(&playback));
        playback.tick();
    }
    frames
}

/// The same game for a person who plays South, and for one who plays North.
pub fn from_both_sides(game: &Game) -> [(Game, Seats, Side); 2] {
    [
        (game.clone(), AGAINST_EASY, Side::South),
        (game.flipped(), AGAINST_EASY.flipped(), Side::North),
    ]
}
