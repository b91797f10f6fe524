//! The records of other sites and programs, and variations in brackets.

use kalaha_play::link::paste::{BadMove, Change, Fault, Form, PasteError, read, write, write_tree};
use kalaha_rules::{Game, HouseRule, Position, Rules, Side, Sowing, StonesPerPit, format_moves};
use proptest::prelude::*;

use crate::paste::games;

fn start() -> Position {
    Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South)
}

fn refused(text: &str) -> BadMove {
    let Err(PasteError::Move(bad)) = read(text, start()) else { panic!("{text} was read") };
    *bad
}

#[test]
fn a_rare_form_that_nothing_points_to_is_only_offered() {
    let readings = read("2 3 1", start()).unwrap();
    let moves = [&readings.likely, &readings.unlikely].map(|it| format_moves(it[0].game.moves()));
    assert_eq!((readings.likely.len(), moves), (1, ["231".into(), "342".into()]));

    let (change, reading) = refused("1 1").remedies.pop().unwrap();
    assert_eq!((change, format_moves(reading.game.moves())), (Change::Form, "22".into()));

    let readings = read("1 0 5 5 5 5 1 5 5 4 4 4 4 0", start()).unwrap();
    assert_eq!((readings.likely.len(), readings.unlikely[0].start), (1, Some(Form::OpenSpiel)));
    assert_eq!(write(&readings.unlikely[0].game), "0,5,5,5,5,1/5/5,4,4,4,4,0/1 s");
}

#[test]
fn fourteen_moves_from_zero_are_offered_beside_the_position() {
    let three = Position::start(Rules::STANDARD, StonesPerPit::THREE, Side::South);
    let readings = read("1 1 2 5 2 3 3 1 4 1 1 3 2 4", three).unwrap();
    assert_eq!(readings.likely[0].start, Some(Form::FourteenNumbers));
    assert!(readings.unlikely.iter().any(|it| format_moves(it.game.moves()) == "22363442522435"));
}

#[test]
fn a_record_that_goes_on_after_the_end_is_offered_the_late_end() {
    let late = Rules::only(HouseRule::LateEnd);
    for text in ["0,0,0,0,0,2/20/2,0,3,0,0,2/19 s 6 6 1", "0,0,0,0,0,0/21/3,0,3,0,0,2/19 n 6 1"] {
        let bad = refused(text);
        assert_eq!((bad.fault, bad.remedies[0].0), (Fault::GameOver, Change::Rules(late)));
    }
    // Other sites play with 4 stones too, so one offer must change both.
    let rows = include_str!("../../../rules/tests/data/house-games.tsv").lines();
    let four = Position::start(late, StonesPerPit::FOUR, Side::South);
    let head = format!("{late}\t{four}\t");
    let records = rows.filter_map(|row| Some(row.strip_prefix(&head)?.split_once('\t')?.0));
    let go_on = |moves: &&str| Game::replay(four.under(Rules::STANDARD), moves).is_err();
    let records = Vec::from_iter(records.filter(go_on));
    assert!(!records.is_empty());
    for moves in records {
        let game = Game::replay(four, moves).unwrap();
        assert!(refused(moves).remedies.iter().any(|(_, it)| it.game == game), "{moves}");
    }
}

#[test]
fn moves_in_brackets_take_the_place_of_what_is_before_them() {
    for (text, tree, left_out) in [
        ("1-3 4 (5 2) 2", "1-3 4 (5 2) 2", None),
        ("1-3 (2 4) 4", "1 (2 4) 3 4", None),
        ("1 3 (2 4) 4", "1 3 (2 4) 4", None),
        ("1 3 (1 4) 4", "1 3 (4) 4", None),
        ("2 (3 (4) 5 [6]) (5) 6", "2 (3 5 (6)) (4) (5) 6", None),
        ("1. 1-3 4 2. 2 (2. 4)", "1-3 4 2 (4)", None),
        ("AC d (e B) B", "1-3 4 (5 2) 2", None),
        ("0-2 3 (4 1) 1", "1-3 4 (5 2) 2", None),
        ("2 {3} 6 (a fine move)", "2 6", None),
        ("2 (1 1) 6", "2 6", Some("1 1")),
    ] {
        let reading = read(text, start()).unwrap().likely.remove(0);
        let written = reading.cursor.map_or(write(&reading.game), |it| write_tree(&it.tree));
        let expected = (format!("{} {tree}", start()), left_out);
        assert_eq!((written, reading.left_out.as_deref()), expected, "{text}");
    }
}

#[test]
fn brackets_in_brackets_end() {
    let text = format!("2 {}{}", "(3 ".repeat(900), ")".repeat(900));
    assert_eq!(read(&text, start()).unwrap().likely[0].game.plies(), 1);
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn a_game_in_a_rare_form_is_read_or_offered(game in games(), form in 0..3_usize) {
        let written = |it: &Sowing| {
            let index = it.pit.index() as u8;
            let letter = char::from(it.side.pick(*b"aA") + index);
            let mark = if it.gives_extra_move() { "*" } else if it.capture.is_some() { "x" } else { "" };
            [index.to_string(), (index + it.side.pick([0, 7])).to_string(), format!("{letter}{mark}")]
        };
        let text = Vec::from_iter(game.sowings().iter().map(|it| written(it)[form].clone())).join(" ");
        let found = match read(&text, game.start()) {
            Ok(readings) => [readings.likely, readings.unlikely].concat(),
            Err(PasteError::Move(bad)) => bad.remedies.into_iter().map(|(_, it)| it).collect(),
            Err(error) => panic!("{text}: {error}"),
        };
        prop_assert!(found.iter().any(|it| it.game == game), "{}", text);
    }
}

#[test]
fn open_spiels_current_player_is_the_side_to_move() {
    let shown = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
    for (label, side) in [("Current player: 1", Side::North), ("CurrentPlayer() = 0", Side::South)]
    {
        let text = format!("-4-4-4-4-4-4-\n0-----------0\n-4-4-4-4-4-4-\n{label}");
        let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, side);
        assert_eq!(read(&text, shown).unwrap().likely[0].game, Game::new(start));
    }
}

#[test]
fn a_variation_with_a_number_that_is_no_pit_is_named() {
    let shown = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
    let left_out = |text| read(text, shown).unwrap().likely[0].left_out.clone();
    assert_eq!([left_out("1-3 4 (7 2) 2"), left_out("1-3 4 (2019) 2")], [Some("7 2".into()), None]);
}
