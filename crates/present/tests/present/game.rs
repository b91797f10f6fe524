use kalaha_link::SharedLink;
use kalaha_play::{Frame, GameAction, GameId, SaveSlot, SavedGame, StudiedGame};
use kalaha_present::{
    board::{Orientation, Row},
    game::*,
};
use kalaha_rules::{Game, Level, Seats, Side, Stones};
use kalaha_teach::Habit;
use kalaha_text::Lang;

use crate::support::*;

fn notes(frame: &Frame, seats: Seats, near: Side) -> GameNotes<'_> {
    let orientation = Orientation::new(seats, Some(near));
    GameNotes { narrator: danish(seats), orientation, frame, is_thinking: false, tip: None }
}

fn saved(game: Game, seats: Seats) -> SavedGame {
    let mut saved = SavedGame::new(GameId::new(1), seats, game.start());
    saved.game = game;
    saved
}

#[test]
fn each_note_stands_by_its_own_side_however_the_board_lies() {
    for (start, moves, own, other) in [
        (START, "", "Tryk på et af dine huller.", ""),
        (START, "1", "Ekstra tur! Du må flytte igen.", ""),
        (START, "23", "", "Flyttede fra hul 3."),
        (
            "1,0,0,3,4,0/10/1,0,2,2,6,2/17 s",
            "11",
            "Du fangede 7 kugler!",
            "Flyttede fra hul 1 og fangede 5 kugler.",
        ),
    ] {
        for (game, seats, side) in from_both_sides(&game(start, moves)) {
            let frame = settled(&game);
            let beside =
                |near| [Row::Near, Row::Far].map(|it| notes(&frame, seats, near).beside(it));
            assert_eq!(beside(side), [own, other]);
            assert_eq!(beside(side.opponent()), [other, own]);
        }
    }
}

#[test]
fn the_computer_is_seen_to_think_and_to_move_and_a_tip_takes_the_prompts_place() {
    let (waiting, moving) = (settled(&game(START, "2")), &last_move(&game(START, "23"))[0]);
    let thinking = GameNotes { is_thinking: true, ..notes(&waiting, AGAINST_LET, Side::South) };
    assert_eq!(thinking.beside(Row::Far), "Tænker …");
    assert_eq!(notes(moving, AGAINST_LET, Side::South).beside(Row::Far), "Flytter fra hul 3 …");
    assert_eq!(GameNotes { tip: Some("Tip"), ..thinking }.beside(Row::Near), "Tip");
}

#[test]
fn of_two_players_the_one_to_move_gets_the_tip_and_the_shared_position() {
    let (game, seats) = (game(START, "2"), Seats::TWO_PEOPLE);
    let frame = settled(&game);
    let tipped = GameNotes { tip: Some("Tip"), ..notes(&frame, seats, Side::South) };
    assert_eq!([Row::Near, Row::Far].map(|row| tipped.beside(row) == "Tip"), [false, true]);

    let position = game.flipped().position();
    let shared = share_options(Lang::Da, &saved(game, seats)).remove(1).link;
    assert_eq!(shared, SharedLink::Position { position, level: None });
}

#[test]
fn the_far_row_explains_the_end_whoever_sits_there() {
    let end = settled(&game(CROSSROADS, "2"));
    for near in Side::ALL {
        let note = notes(&end, AGAINST_LET, near).beside(Row::Far);
        assert_eq!(note, "Computerens side er tom. Du fik resten: 26 kugler.");
    }
}

#[test]
fn only_a_win_against_a_lower_level_offers_the_next() {
    let ending = |moves, seats| {
        let ending = Ending::of(danish(seats), &game(CROSSROADS, moves).position()).unwrap();
        (format!("{}|{}", ending.verdict, ending.score), ending.is_won, ending.next_level)
    };
    assert_eq!(ending("2", AGAINST_LET), ("Du vandt|35–13!".into(), true, Some(Level::Mellem)));
    assert_eq!(ending("2", Seats::against(Level::Mester)).2, None);
    assert_eq!(ending("41", AGAINST_LET), ("Computeren vandt|25–23".into(), false, None));
    assert_eq!(ending("41", AGAINST_LET.flipped()).2, Some(Level::Mellem));
    assert_eq!(ending("41", Seats::TWO_PEOPLE), ("Spiller 2 vandt|25–23".into(), true, None));
}

#[test]
fn a_new_game_changes_only_what_was_wished() {
    let (current, id) = (saved(game(START, "1"), AGAINST_LET.flipped()), GameId::new(2));
    let new = |seats, stones| GameAction::NewGame { id, seats, stones };
    let harder = Seats::against(Level::Svaer).flipped();
    assert_eq!(NewGameWish::Same.action(&current, id), new(current.seats, Stones::Six));
    assert_eq!(NewGameWish::Level(Level::Svaer).action(&current, id), new(harder, Stones::Six));
    let fewer = NewGameWish::Stones(Stones::Four);
    assert_eq!(fewer.action(&current, id), new(current.seats, Stones::Four));
}

#[test]
fn the_warning_says_whether_the_game_counts() {
    let warning = |slot, is_counted| discard_warning(Lang::Da, slot, is_counted);
    assert!(warning(Some(SaveSlot::Ordinary), false).contains("tæller ikke med"));
    assert!(warning(Some(SaveSlot::Ordinary), true).contains("tæller stadig"));
    assert!(!warning(Some(SaveSlot::TwoPlayers), false).contains("tæller"));
    assert!(warning(None, false).contains("forfra"));
}

#[test]
fn a_shared_position_gives_the_receiver_the_persons_stones() {
    let links = |game, seats| {
        let options = share_options(Lang::Da, &saved(game, seats));
        options.into_iter().map(|option| option.link).collect::<Vec<_>>()
    };
    let position = CHOICES.parse().unwrap();
    for (game, seats, _) in from_both_sides(&game(CHOICES, "")) {
        assert_eq!(
            links(game, seats),
            [SharedLink::Position { position, level: Some(Level::Let) }]
        );
    }
    assert_eq!(links(game(CHOICES, "4"), AGAINST_LET).len(), 2);
    assert!(matches!(links(game(CROSSROADS, "2"), AGAINST_LET)[..], [SharedLink::Game { .. }]));
}

#[test]
fn the_chart_has_a_bar_up_for_a_win_and_down_for_a_loss() {
    let chart = MarginChart::of(Lang::Da, &[4, 20, 0, -10]);
    let bars: Vec<_> = chart.bars.iter().map(|bar| (bar.class, bar.top, bar.height)).collect();
    assert_eq!(bars, [("win", -4, 4), ("win", -22, 22), ("draw", -1, 3), ("loss", 0, 11)]);
    assert!(chart.spoken.ends_with("seneste 4 spil: +4, +20, +0, -10"));
    assert_eq!([chart.scale, MarginChart::of(Lang::Da, &[2]).scale], [20, 10]);
}

fn studied(costs: &[u32]) -> Vec<StudiedGame> {
    let game = |cost| {
        let habits = if cost > 10 { r#""hoard","hoard""# } else { r#""guard","unknown""# };
        format!(
            r#"{{"id":"0000000000000001","at":1,"moves":10,"cost":{cost},"habits":[{habits}]}}"#
        )
    };
    costs.iter().map(|cost| serde_json::from_str(&game(*cost)).unwrap()).collect()
}

#[test]
fn progress_compares_the_newer_games_with_the_older_and_names_the_commonest_mistake() {
    assert_eq!(ProgressReport::of(Lang::Da, &[]), None);
    let few = ProgressReport::of(Lang::En, &studied(&[4, 8])).unwrap();
    assert!(few.summary.contains("0.6"), "{}", few.summary);
    assert_eq!(few.commonest.unwrap().0, Habit::Guard);

    let report = ProgressReport::of(Lang::Da, &studied(&[4, 8, 20, 31])).unwrap();
    assert_eq!(
        report.summary,
        "Du mister 0,6 kugler pr. træk i dine nyeste spil mod 2,6 i dem før."
    );
    assert!(report.bars.is_sorted_by(|older, newer| older.height > newer.height));
    assert_eq!((report.scale, report.commonest.unwrap().0), (4, Habit::Hoard));
}
