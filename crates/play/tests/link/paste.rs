//! Positions and moves as people write them, and links to a tree.

use kalaha_play::{
    FriendAction, FriendGame, Names,
    link::{
        LinkError, MAX_QUERY_BYTES,
        paste::{Change, Fault, Form, PasteError, Reading, read, write, write_tree},
        read_tree, tree_query, turn_query,
    },
};
use kalaha_rules::{Game, Pit, Position, Rules, Setup, Side, StonesPerPit};
use kalaha_teach::{Tree, VariationCursor};
use proptest::{prelude::*, sample::Index};

fn start() -> Position {
    Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South)
}

fn told(text: &str) -> String {
    let all = |readings: &[Reading]| {
        Vec::from_iter(readings.iter().map(|it| write(&it.game))).join(" | ")
    };
    // Nearly any text is offered in a rare form too, which `paste_foreign.rs` looks at.
    let is_usual = |it: &Reading| {
        let rare = [Form::OwnLeftFromZero, Form::RoundFromZero, Form::OpenSpiel].map(Some);
        !rare.contains(&it.moves) && !rare.contains(&it.start)
    };
    let mut read = read(text, start());
    read.iter_mut().for_each(|it| it.unlikely.retain(is_usual));
    match read {
        Ok(it) if it.unlikely.is_empty() => all(&it.likely),
        Ok(it) => format!("{} (or {})", all(&it.likely), all(&it.unlikely)),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_text_of_the_table_is_read_as_it_says() {
    let rows = include_str!("../data/pasted.tsv").lines().map(|row| row.split_once('\t').unwrap());
    let wrong = rows.filter(|(text, meant)| told(text) != *meant).map(|(it, _)| (it, told(it)));
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn moves_that_fit_another_start_are_offered_it() {
    let four = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s";
    let (stones, north) = (Change::Stones(StonesPerPit::FOUR), Side::North);
    let cases = [
        ("3 1 3 4 2 6", Fault::EmptyPit(Pit::ALL[2]), stones, format!("{four} 3-1 3-4 2 6")),
        ("3-6 2 1 5", Fault::NoExtraMove, stones, format!("{four} 3-6 2-1 5")),
        ("3 6 9", Fault::NoPit, stones, format!("{four} 3-6 2")),
        ("Anna: 3 6 Bo: 2", Fault::OutOfTurn(Side::South), stones, format!("{four} 3-6 2")),
        (
            "N2 S3",
            Fault::OutOfTurn(north),
            Change::Starter(north),
            format!("{} 2 3", start().passed()),
        ),
    ];
    for (text, fault, change, game) in cases {
        let Err(PasteError::Move(bad)) = read(text, start()) else { panic!("{text} was read") };
        let (first, reading) = &bad.remedies[0];
        assert_eq!((bad.fault, *first, write(&reading.game)), (fault, change, game), "{text}");
    }
}

#[test]
fn a_written_position_is_offered_other_rules_and_no_other_stones() {
    let text = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s 214645246";
    let Err(PasteError::Move(bad)) = read(text, start()) else { panic!("it was read") };
    let changes = Vec::from_iter(bad.remedies.iter().map(|(change, _)| *change));
    assert_eq!(changes, [Change::Rules(Rules::AVALANCHE)]);
}

#[test]
fn a_long_text_and_a_game_under_way_with_a_friend_are_refused() {
    assert_eq!(read(&"1 ".repeat(2_001), start()), Err(PasteError::TooLong));
    let mut game = FriendGame::new(0, Setup::default(), true, Names::NONE, 0);
    game.apply(FriendAction::Play(Pit::ALL[1]), Default::default(), 1);
    let mut letter = game.message().unwrap();
    assert_eq!(read(&turn_query(&letter), start()), Err(LinkError::UnderWay.into()));
    letter.game = letter.game.given_up_by(Some(Side::South));
    assert_eq!(told(&turn_query(&letter)), format!("{} 2", start()));
}

#[test]
fn the_released_form_of_a_tree_keeps_its_meaning() {
    let sealed = |payload: &str| {
        read_tree(&format!(
            "check={}-{:08x}&{payload}",
            payload.len(),
            kalaha_rules::fingerprint(payload)
        ))
    };
    let VariationCursor { tree, path } = sealed("tree=6s-0x134.2x56.0x2-1x3").unwrap().unwrap();
    let lines = (0..3).map(|line| kalaha_rules::format_moves(tree.game(line).moves()));
    assert_eq!(
        (Vec::from_iter(lines).join(" "), kalaha_rules::format_moves(path)),
        ("134 1356 2".into(), "135".into())
    );
    for bad in ["tree=6s-0x1.5x2-0x0", "tree=6s-0x1-1x0", "tree=6s-0x1-0x2", "tree=6s"] {
        assert_eq!(sealed(bad), Err(LinkError::UnknownForm), "{bad}");
    }
}

fn played(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let pits: Vec<Pit> = game.position().legal_moves().collect();
        pits.first().inspect(|_| _ = game.play(*choice.get(&pits)));
    }
    game
}

pub fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 1..60);
    (prop::sample::select(&Rules::ALL[..]), 0..4_usize, 0..2_usize, choices).prop_map(
        |(rules, stones, side, choices)| {
            played(Position::start(rules, StonesPerPit::ALL[stones], Side::ALL[side]), &choices)
        },
    )
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn any_text_gets_readings_that_hold_or_a_short_message(
        text in "[0-9a-fA-Fsn ,./\\[\\]()=æ…-]{0,60}|[1-6 .-]{0,30}|([1-6SN]|0|41|Bo|hul|[ :.,/+(){}å-]){0,30}|(check=|position=|https://|[?#& å1]){0,9}|.{0,40}",
        game in games(),
    ) {
        crate::paste_properties::check_paste(&text, game.position());
    }

    #[test]
    fn any_tree_comes_back_from_a_link_with_its_place_and_from_its_text(
        lines in prop::collection::vec(prop::collection::vec(any::<Index>(), 0..40), 1..130),
        place in any::<(Index, Index)>(),
    ) {
        let mut tree = Tree::of(&Game::new(start()));
        for choices in lines {
            let moves = Vec::from_iter(played(start(), &choices).moves());
            let _ = tree.add(&moves);
            tree.promote(&moves[..moves.len() / 2]);
        }
        let game = tree.game(place.0.index(tree.branches().count()));
        let cursor = VariationCursor { tree, ..VariationCursor::of(&game, place.1.index(game.plies() + 1)) };
        let path = format!("analyse/?{}", tree_query(&cursor));
        prop_assert!(path.len() < MAX_QUERY_BYTES / 2);
        let text = write_tree(&cursor.tree);
        let [again] = &read(&text, start()).unwrap().likely[..] else { panic!("{text} is asked about") };
        let tree = again.cursor.clone().map_or(Tree::of(&again.game), |it| it.tree);
        prop_assert_eq!((&tree, &again.left_out), (&cursor.tree, &None), "{}", text);
        prop_assert_eq!(read_tree(&path), Ok(Some(cursor)));
    }
}
