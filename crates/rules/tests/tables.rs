//! The rules against tables of known cases.

use kalaha_rules::{Game, Level, Position, Rules, Setup, Side, StonesPerPit, Variant, perft};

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
        let stones = StonesPerPit::try_from(row[0].parse::<u8>().unwrap()).unwrap();
        let count =
            perft(&Position::start(Rules::STANDARD, stones, Side::South), row[1].parse().unwrap());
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
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::North);
    assert_eq!(" 4, 4,4 ,4,4,4 / 0 / 4,4,4,4,4,4/0   N ".parse(), Ok(start));
    assert_eq!("4,4,4,4,4,4/0/4,4,4,4,4,4/0n".parse(), Ok(start));
    assert_eq!([" SVÆR", "Hard"].map(str::parse), [Ok(Level::Hard), Ok(Level::Hard)]);
}

#[test]
fn a_position_with_an_empty_side_is_over() {
    let position: Position = "0,0,0,0,0,0/20/1,2,0,0,0,0/5 n".parse().unwrap();
    assert_eq!(position.to_string(), "0,0,0,0,0,0/20/0,0,0,0,0,0/8 -");
}

#[test]
fn with_a_late_end_only_the_movers_empty_side_ends_the_game() {
    let read = |turn| {
        let text = format!("0,0,0,0,0,0/20/1,2,0,0,0,0/5 {turn}");
        Position::parse("late-end".parse().unwrap(), &text).unwrap()
    };
    assert!(read("s").is_over() && !read("n").is_over());
    assert_eq!(read("n").under(Rules::STANDARD).to_string(), read("s").to_string());
}

#[test]
fn every_game_under_house_rules_ends_as_known() {
    let tables = [include_str!("data/house-cases.tsv"), include_str!("data/house-games.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let start = Position::parse(row[0].parse().unwrap(), row[1]).unwrap();
        assert_eq!(Game::replay(start, row[2]).unwrap().position().to_string(), row[3], "{row:?}");
    }
}

#[test]
fn the_starter_of_an_avalanche_can_take_more_than_half_at_once() {
    for (stones, turn) in [("4", "214645246"), ("5", "364142466"), ("6", "151624435")] {
        let start = Position::start(Rules::AVALANCHE, stones.parse().unwrap(), Side::South);
        let game = Game::replay(start, turn).unwrap();
        assert_eq!(game.last_turn(Side::South).len(), turn.len());
        assert_eq!(game.position().sure_winner(), Some(Side::South));
    }
}

#[test]
fn each_rule_set_has_its_own_name() {
    for rules in Rules::ALL {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(Rules::ALL.iter().filter(|it| **it == rules).count(), 1);
    }
    // Links rely on this order.
    let captures = ["", "empty-capture,", "no-capture,"];
    for (place, rules) in Rules::ALL.into_iter().enumerate().skip(1) {
        let part = |name, step: usize| if place / step % 2 == 1 { name } else { "" };
        let parts =
            [part("relay,", 6), captures[place % 3], part("finisher,", 3), part("late-end,", 12)];
        assert_eq!(format!("{rules},"), parts.concat());
    }
    assert_eq!(" Finisher , relay,relay,".parse(), Ok(Rules::ALL[9]));
}

#[test]
fn bad_rules_name_their_cause_and_the_choices() {
    for (text, cause) in [
        (" , ", "no rules are named"),
        ("relay,avalanche", "\"avalanche\" is not a rule"),
        ("empty-capture,no-capture", "no-capture contradicts empty-capture"),
        ("relay,standard", "relay contradicts standard"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.starts_with(cause), "{text}: {message}");
        assert!(
            message.contains("relay, empty-capture or no-capture, finisher and late-end"),
            "{message}"
        );
    }
}

#[test]
fn the_finisher_takes_the_leftovers_of_a_position_that_is_read() {
    let position = Position::parse(Rules::SWEDISH, "0,0,0,0,0,0/20/1,2,0,0,0,0/5 n");
    assert_eq!(position.unwrap().to_string(), "0,0,0,0,0,0/23/0,0,0,0,0,0/5 -");
}

#[test]
fn a_start_tells_its_kind_of_game() {
    let setup = |text| Position::parse(Rules::SWEDISH, text).unwrap().setup();
    let [even, mixed] = [false, true].map(|mixed| Setup {
        variant: Variant { rules: Rules::SWEDISH, mixed },
        stones: StonesPerPit::ALL[0],
    });
    assert_eq!(setup("3,3,3,3,3,3/0/3,3,3,3,3,3/0 n"), Some(even));
    assert_eq!(setup("1,5,3,3,3,3/0/3,3,3,3,2,4/0 s"), Some(mixed));
    assert_eq!(setup("0,6,3,3,3,3/0/3,3,3,3,3,3/0 s"), None);
    assert_eq!(setup("2,3,3,3,3,3/0/4,3,3,3,3,3/0 s"), None);
    assert_eq!(setup("3,3,3,3,3,3/1/3,3,3,3,3,3/0 s"), None);
}

#[test]
fn a_stored_position_under_house_rules_is_no_standard_notation() {
    let start = Position::start(Rules::AVALANCHE, StonesPerPit::FOUR, Side::South);
    let stored = serde_json::to_value(start).unwrap();
    assert_eq!(stored, "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s relay,no-capture");
    assert!(stored.as_str().unwrap().parse::<Position>().is_err());
}
