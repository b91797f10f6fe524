use kalaha_play::{
    GameAction, GameId, GameResult, Names, RatingHistory, SaveSlot, SavedGame, StudiedGame,
    link::Link,
};
use kalaha_present::{game::*, ladder::Stars};
use kalaha_rules::{Animal, Computer, Game, Level, Seats, StonesPerPit, Strength, Variant};
use kalaha_teach::RuleOfThumb;
use kalaha_text::Lang;

use crate::support::*;

fn saved(game: Game, seats: Seats) -> SavedGame {
    let mut saved = SavedGame::new(GameId::new(1), seats, game.start());
    saved.game = game;
    saved
}

#[test]
fn the_note_says_what_just_happened_whichever_side_the_person_has() {
    let trap = "1,0,0,3,4,0/10/1,0,2,2,6,2/17 s";
    for (start, moves, expected) in [
        (START, "", "Tryk på et af dine huller."),
        (START, "1", "Ekstra tur! Du må flytte igen."),
        (START, "2", ""),
        (START, "23", "Computeren lagde 1 kugle i sin kalaha."),
        (trap, "1", "Du fangede 7 kugler!"),
        (trap, "11", "Computeren fangede 5 kugler."),
        (CHOICES, "14", "Computeren flyttede 2 kugler."),
        ("3,3,3,3,3,3/9/1,3,3,3,3,1/9 n", "61", "Computeren fik en ekstra tur."),
        (
            "1,1,1,1,1,1/10/1,1,1,1,1,1/26 s",
            "",
            "Spillet er afgjort: computeren har over halvdelen af kuglerne.",
        ),
        (
            "1,1,1,1,3,1/10/1,0,1,1,1,1/22 n",
            "1",
            "Computeren fangede 4 kugler. Spillet er afgjort.",
        ),
        (CROSSROADS, "41", "Godt kæmpet! Computeren fangede 12 kugler. Du fik resten: 16 kugler."),
        (CROSSROADS, "2", "Computerens side er tom. Du fik resten: 26 kugler."),
    ] {
        for (game, seats, _) in from_both_sides(&game(start, moves)) {
            assert_eq!(note(danish(seats), &settled(&game)), expected, "{start} {moves}");
        }
    }
}

#[test]
fn of_two_players_the_one_to_move_gets_the_shared_position() {
    let game = game(START, "2");
    let position = game.flipped().position();
    let shared =
        share_options(Lang::Da, &saved(game, Seats::TWO_PEOPLE), Names::NONE).remove(1).link;
    assert_eq!(shared, Link::Position { position, computer: None });
}

#[test]
fn a_strength_is_told_by_the_levels_and_the_rating_by_its_change_and_its_graph() {
    let like = |points| likeness(Lang::Da, Strength::clamped(points));
    assert_eq!(
        [0, 25, 35, 100].map(like),
        ["under Let", "omtrent som Let", "over Let, under Mellem", "omtrent som Mester"]
    );
    let news = [[40, 46], [40, 40], [40, 37]]
        .map(|it| rating_news(Lang::Da, Variant::STANDARD, it.map(Strength::clamped)));
    assert_eq!(news, ["Din styrke: 46 (+6)", "Din styrke: 40", "Din styrke: 37 (−3)"]);

    let results = [result(Level::Easy.into(), 12, 1), result(Level::Easy.into(), -2, 2)];
    let graph = RatingGraph::of(Lang::Da, &RatingHistory::of(Variant::STANDARD, &results));
    assert_eq!((&*graph.line, graph.now), ("M0 75L120 65L240 72", (240, 72)));
    let levels = [(78, "22 Let"), (52, "48 Mellem"), (30, "70 Svær"), (0, "100 Mester")];
    assert_eq!(graph.levels, levels.map(|(y, label)| (y, label.into())));
}

fn result(computer: Computer, margin: i8, at: u64) -> GameResult {
    GameResult { variant: Variant::STANDARD, computer, margin, helped: false, at }
}

#[test]
fn the_first_win_over_an_animal_earns_its_star() {
    let [hare, fox] = [Animal::Hare, Animal::Fox].map(Computer::Animal);
    let results = [result(hare, 0, 1), result(hare, 2, 2), result(hare, 9, 3), result(fox, -2, 4)];
    assert_eq!(results.map(|it| Stars::is_won_by(&results, &it)), [false, true, false, false]);
    let stars = Stars::of(&results);
    assert_eq!(
        (stars.summary(Lang::Da), stars.next()),
        ("1 af 10 stjerner".into(), Some(Animal::Hedgehog))
    );
    assert_eq!(Stars::of(&[]).next(), Some(Animal::Snail));
}

#[test]
fn only_a_win_against_a_lower_level_offers_the_next() {
    let ending = |moves, seats| {
        let ending = Ending::of(danish(seats), &game(CROSSROADS, moves).position()).unwrap();
        (format!("{}|{}", ending.verdict, ending.score), ending.is_won, ending.next)
    };
    assert_eq!(
        ending("2", AGAINST_EASY),
        ("Du vandt|35–13!".into(), true, Some(Level::Medium.into()))
    );
    assert_eq!(ending("2", Seats::against(Level::Master)).2, None);
    let [fox, bear] = [Animal::Fox, Animal::Bear].map(Computer::Animal);
    assert_eq!(ending("2", Seats::against(fox)).2, Some(bear));
    assert_eq!(ending("41", Seats::against(fox)).0, "Ræven vandt|25–23");
    assert_eq!(ending("41", AGAINST_EASY), ("Computeren vandt|25–23".into(), false, None));
    assert_eq!(ending("41", AGAINST_EASY.flipped()).2, Some(Level::Medium.into()));
    assert_eq!(ending("41", Seats::TWO_PEOPLE), ("Spiller 2 vandt|25–23".into(), true, None));
}

#[test]
fn a_new_game_changes_only_what_was_wished() {
    let (current, id) = (saved(game(START, "1"), AGAINST_EASY.flipped()), GameId::new(2));
    let new = |seats, stones| GameAction::NewGame { id, seats, stones, starter: None };
    let harder = Seats::against(Level::Hard).flipped();
    assert_eq!(NewGameWish::default().action(&current, id), new(current.seats, StonesPerPit::SIX));
    let svaer = NewGameWish::against(Computer::Level(Level::Hard));
    assert_eq!(svaer.action(&current, id), new(harder, StonesPerPit::SIX));
    let fewer = NewGameWish { computer: None, stones: Some(StonesPerPit::FOUR) };
    assert_eq!(fewer.action(&current, id), new(current.seats, StonesPerPit::FOUR));
}

#[test]
fn the_warning_says_whether_the_game_counts() {
    let [open, won] =
        [START, "1,1,1,1,1,1/26/1,1,1,1,1,1/10 s"].map(|it| saved(game(it, ""), AGAINST_EASY));
    assert!(discard_warning(Lang::Da, &won, Some(SaveSlot::Ordinary), false).contains("sejren"));
    assert!(give_up_warning(Lang::Da, Some(SaveSlot::Ordinary), true).contains("tæller stadig"));
    let warning = |slot, is_counted| discard_warning(Lang::Da, &open, slot, is_counted);
    assert!(warning(Some(SaveSlot::Ordinary), false).contains("tæller ikke med"));
    assert!(warning(Some(SaveSlot::Ordinary), true).contains("tæller stadig"));
    assert!(!warning(Some(SaveSlot::TwoPlayers), false).contains("tæller"));
    assert!(warning(None, false).contains("forfra"));
}

#[test]
fn a_shared_position_gives_the_receiver_the_persons_stones() {
    let links = |game, seats| {
        let options = share_options(Lang::Da, &saved(game, seats), Names::NONE);
        options.into_iter().map(|option| option.link).collect::<Vec<_>>()
    };
    let position = CHOICES.parse().unwrap();
    for (game, seats, _) in from_both_sides(&game(CHOICES, "")) {
        assert_eq!(
            links(game, seats),
            [Link::Position { position, computer: Some(Level::Easy.into()) }]
        );
    }
    assert_eq!(links(game(CHOICES, "4"), AGAINST_EASY).len(), 2);
    assert!(matches!(links(game(CROSSROADS, "2"), AGAINST_EASY)[..], [Link::Game { .. }]));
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
    assert_eq!(few.commonest.unwrap().0, RuleOfThumb::Guard);

    let report = ProgressReport::of(Lang::Da, &studied(&[4, 8, 20, 31])).unwrap();
    assert_eq!(
        report.summary,
        "Du mister 0,6 kugler pr. træk i dine seneste spil. Før var det 2,6."
    );
    assert!(report.bars.is_sorted_by(|older, newer| older.height > newer.height));
    assert_eq!((report.scale, report.commonest.unwrap().0), (4, RuleOfThumb::Hoard));
}
