//! What must hold of any pasted text. The property tests and the fuzzer share it.

use kalaha_play::link::paste::{PasteError, read, write};
use kalaha_rules::{Game, Position};

pub fn check_paste(text: &str, shown: Position) {
    let games: Vec<Game> = match read(text, shown) {
        // Two links can differ in their variations alone.
        Ok(readings) if readings.likely.len() > 1 && readings.likely[0].cursor.is_some() => return,
        Ok(readings) => {
            assert!(!readings.likely.is_empty());
            readings.likely.into_iter().chain(readings.unlikely).map(|it| it.game).collect()
        }
        Err(error) => {
            assert!((1..400).contains(&error.to_string().len()));
            let PasteError::Move(bad) = error else { return };
            assert_eq!(bad.before.game.plies() + 1, bad.number);
            let remedies = bad.remedies.into_iter().map(|(_, reading)| reading);
            [bad.before].into_iter().chain(remedies).map(|it| it.game).collect()
        }
    };
    for (index, game) in games.iter().enumerate() {
        assert!(!games[..index].contains(game), "two readings of {text:?} are the same");
        let again = read(&write(game), game.start()).map(|it| it.likely);
        let again = again.map(|it| Vec::from_iter(it.into_iter().map(|reading| reading.game)));
        assert_eq!(again, Ok(vec![game.until(game.plies())]), "{text:?}");
    }
}
