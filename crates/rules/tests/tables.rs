//! The rules against tables of known cases.

use kalaha_rules::{Game, Level, Position, Side, Stones, perft};

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
fn every_rule_case_holds() {
    for row in rows(include_str!("data/rules.tsv")) {
        let game = Game::replay(row[0].parse().unwrap(), row[1]).unwrap();
        assert_eq!(game.position().to_string(), row[2], "{}", row[3]);
    }
}

#[test]
fn every_perft_count_holds() {
    for row in rows(include_str!("data/perft.tsv")) {
        let stones = Stones::try_from(row[0].parse::<u8>().unwrap()).unwrap();
        let count = perft(&Position::start(stones, Side::South), row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn a_bad_position_names_its_cause() {
    for (text, cause) in [
        (" ", "empty"),
        ("4,4,4,4,4,4/0 s", "this has 2"),
        ("4,4,4,4,4/0/4,4,4,4,4,4/0 s", "South has 5 pits"),
        ("4,4,4,4,4,4/0/4,4,x,4,4,4/0 s", "\"x\" is not a number"),
        ("4,4,4,4,4,4/-1/4,4,4,4,4,4/0 s", "\"-1\" is not a number"),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0.5 s", "\"0.5\" is not a number"),
        ("4,4,4,4,4,999/0/4,4,4,4,4,4/0 s", "\"999\" is not a number"),
        ("7,6,6,6,6,6/0/6,6,6,6,6,6/0 s", "73 stones"),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0", "side to move is missing"),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 w", "\"w\" is not a side"),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 -", "stones in the pits"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_bad_move_names_its_cause() {
    for (start, moves, cause) in [
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", "37", "move 2 is '7'"),
        ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", "33", "move 2 cannot be played: pit 3 is empty"),
        ("0,0,0,0,0,1/0/1,0,0,0,0,0/0 s", "61", "move 2 cannot be played: the game is over"),
    ] {
        let message = Game::replay(start.parse().unwrap(), moves).unwrap_err().to_string();
        assert!(message.contains(cause), "{moves}: {message}");
    }
}

#[test]
fn loose_spelling_is_read() {
    let start = Position::start(Stones::Four, Side::North);
    assert_eq!(" 4, 4,4 ,4,4,4 / 0 / 4,4,4,4,4,4/0   N ".parse(), Ok(start));
    assert_eq!("4,4,4,4,4,4/0/4,4,4,4,4,4/0n".parse(), Ok(start));
    assert_eq!(" SVÆR".parse(), Ok(Level::Svaer));
}

#[test]
fn a_position_with_an_empty_side_is_over() {
    let position: Position = "0,0,0,0,0,0/20/1,2,0,0,0,0/5 n".parse().unwrap();
    assert_eq!(position.to_string(), "0,0,0,0,0,0/20/0,0,0,0,0,0/8 -");
}
