//! Every released format opens whole. The fixtures are never edited: a new format adds a folder.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;

use kalaha_play::{
    Backup, KeyValueStore, MemoryStore, MistakeBook, Name, NewGameDefaults, PlayOptions, Progress,
    PuzzleDays, PuzzleNotes, SaveSlot, SavedData, Settings, Speed, Stage, Starter, TableOptions,
    Theme,
};
use kalaha_rules::{Game, Level, Rules, Seats, Side, Stones, format_moves};
use kalaha_teach::{Habit, Review, fingerprint};
use kalaha_text::Lang;

const STORAGE_V1: &str = include_str!("../../play/tests/fixtures/v1/storage.json");
const BACKUP_V1: &str = include_str!("../../play/tests/fixtures/v1/backup.json");
const STORAGE_V2: &str = include_str!("../../play/tests/fixtures/v2/storage.json");
const BACKUP_V2: &str = include_str!("../../play/tests/fixtures/v2/backup.json");
const WAITING_V2: &str = include_str!("../../play/tests/fixtures/v2/waiting.json");
const COACH_V2: &str = include_str!("../../play/tests/fixtures/v2/coach.json");
const OPPONENT_V2: &str = include_str!("../../play/tests/fixtures/v2/opponent.json");
const HOUSE_V2: &str = include_str!("../../play/tests/fixtures/v2/house.json");
const PEOPLE_V2: &str = include_str!("../../play/tests/fixtures/v2/people.json");

fn from_storage(json: &str) -> SavedData {
    let store = MemoryStore::default();
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap() {
        store.set(&key, &value).unwrap();
    }
    SavedData::new(store)
}

fn from_backup(json: &str) -> SavedData {
    let mut saved = SavedData::new(MemoryStore::default());
    saved.import(&Backup::from_text(json).unwrap(), 0);
    saved
}

fn assert_holds_all(mut saved: SavedData) {
    assert!(saved.keys().iter().all(|key| saved.check(key)));
    assert_eq!(saved.problems(), []);
    let settings = Settings {
        speed: Speed::Fast,
        sound: true,
        vibration: false,
        preview: false,
        theme: Theme::Dark,
        language: Some(Lang::Da),
        shortcuts: false,
    };
    assert_eq!(saved.value::<Settings>(), settings);
    let (level, stones, next_starter) = (Level::Svaer, Stones::Four, Side::North);
    assert_eq!(saved.defaults(), NewGameDefaults { level, stones, next_starter });

    let games = [SaveSlot::Ordinary, SaveSlot::TwoPlayers].map(|slot| {
        let it = saved.game(slot).unwrap();
        (it.id.seed(), it.seats, format_moves(it.game.moves()), it.helped)
    });
    let ordinary = (0xf00d_feed_1234_5678, Seats::against(level), "21".to_owned(), true);
    assert_eq!(games, [ordinary, (0xb2, Seats::TWO_PEOPLE, "12".to_owned(), false)]);

    let results = saved.results().into_iter().map(|it| (it.level, it.margin, it.helped, it.at));
    assert_eq!(
        Vec::from_iter(results),
        [
            (Level::Let, 28, false, 1_798_000_000_000),
            (Level::Mellem, 0, true, 1_798_000_600_000),
            (Level::Mester, -8, false, 1_798_001_200_000),
        ]
    );
    let finished = saved.finished_games().into_iter();
    let finished = finished.map(|(_, it)| (it.seats, it.game.position().lead(Side::South), it.at));
    assert_eq!(Vec::from_iter(finished), [(Seats::against(Level::Let), 28, 1_798_000_000_000)]);

    let progress = saved.value::<Progress>();
    assert_eq!(Vec::from_iter(progress.lessons), ["sow"]);
    assert_eq!(Vec::from_iter(progress.puzzles), [7, 4_000_000_000]);
    assert_eq!(Vec::from_iter(progress.puzzle_days), [20_810, 20_811]);
}

#[test]
fn each_releases_storage_opens_whole() {
    [STORAGE_V1, STORAGE_V2].map(from_storage).into_iter().for_each(assert_holds_all);
}

#[test]
fn each_releases_backup_opens_whole() {
    [BACKUP_V1, BACKUP_V2].map(from_backup).into_iter().for_each(assert_holds_all);
}

#[test]
fn waiting_games_discarded_ones_and_puzzle_notes_open_whole() {
    let stored = from_storage(WAITING_V2);
    for mut saved in [from_backup(&stored.export().to_json()), stored] {
        let games = saved.waiting_games().into_iter();
        let games = games.map(|(_, it)| (it.slot, it.saved.game.plies(), it.saved.can_redo()));
        assert_eq!(
            Vec::from_iter(games),
            [(Some(SaveSlot::TwoPlayers), 1, true), (None, 1, false)]
        );
        let notes = saved.value::<PuzzleNotes>();
        assert_eq!((notes.begun, notes.shown.of(7)), (Some((20_812, 2)), Some(20_811)));
        assert_eq!(saved.import(&Backup::from_text(BACKUP_V1).unwrap(), 0).discarded, 1);
    }
}

#[test]
fn analyses_mistakes_and_the_coach_open_whole() {
    let start = "3,1,1,0,1,4/23/1,1,1,7,0,1/28 s".parse().unwrap();
    let stored = from_storage(COACH_V2);
    for saved in [from_backup(&stored.export().to_json()), stored] {
        let game = Game::replay(start, "66456543344556").unwrap();
        let mut review = Review::of(game, Seats::against(Level::Mellem), 0);
        saved.recall_analysis(&mut review);
        assert!(review.is_analysed() && review.verdict(0).unwrap().cost == 8);

        let MistakeBook { games, mistakes, .. } = saved.value();
        assert_eq!((games[0].cost, games[0].habits().next()), (10, Some(Habit::Hoard)));
        let (mistake, best) = (&mistakes[0], mistakes[0].analysis().unwrap().best.number());
        assert_eq!((mistake.position, mistake.solves, best), (start, 1, 1));
        assert_eq!(mistake.days_to_wait(20_810), Some(3));

        assert!(saved.value::<PlayOptions>().coach);
        assert_ne!(saved.value::<PuzzleNotes>().solved_with_tip, PuzzleDays::default());
    }
}

#[test]
fn tilpasset_a_given_up_game_and_the_starter_open_whole() {
    let stored = from_storage(OPPONENT_V2);
    for saved in [from_backup(&stored.export().to_json()), stored] {
        let result = saved.adaptive_results()[0];
        assert_eq!(
            (result.strength.points(), result.margin, saved.strength().points()),
            (41, -1, 70)
        );
        let computer = saved.game(SaveSlot::Ordinary).unwrap().seats.computer();
        assert_eq!(computer.unwrap().strength(), Some(result.strength));
        assert_eq!(saved.finished_games()[0].1.game.gave_up(), Some(Side::South));
        assert_eq!(saved.value::<PlayOptions>().starter, Starter::Person);
    }
}

#[test]
fn house_rules_and_their_games_and_results_open_whole() {
    let stored = from_storage(HOUSE_V2);
    for saved in [from_backup(&stored.export().to_json()), stored] {
        let setup = saved.setup();
        assert_eq!((setup.variant.rules, setup.variant.mixed), (Rules::AVALANCHE, true));
        assert_eq!(saved.game(SaveSlot::Ordinary).unwrap().setup(), Some(setup));
        assert_eq!(setup.stones.count(), 3);
        let swedish = saved.finished_games()[0].1.game.start().variant();
        assert_eq!((swedish.rules, saved.house_variants()), (Rules::SWEDISH, vec![swedish]));
        assert_eq!((saved.results_in(swedish)[0].margin, saved.results()), (-1, vec![]));
    }
}

#[test]
fn two_people_and_a_game_with_a_friend_open_whole() {
    let stored = from_storage(PEOPLE_V2);
    for saved in [from_backup(&stored.export().to_json()), stored] {
        let table: TableOptions = saved.value();
        assert_eq!(table.names.0.map(Name::get), [Some("Åse"), Some("Bo 🎉")]);
        assert_eq!((table.facing, table.tips, table.handicap.stones), (Some(false), false, 4));
        assert_eq!(saved.game(SaveSlot::TwoPlayers).unwrap().handicap(), Some(table.handicap));
        assert_eq!(saved.running_score(table.names).wins, [0, 1]);
        let (_, kept) = &saved.friend_games()[0];
        assert_eq!((kept.names.of(kept.side), kept.stage()), (table.own_name, Stage::ToSend));
    }
}

#[test]
fn no_fixture_has_been_edited() {
    let print = |text: &str| fingerprint(&text.replace('\r', ""));
    assert_eq!(
        [STORAGE_V1, BACKUP_V1, STORAGE_V2, BACKUP_V2, WAITING_V2, COACH_V2, OPPONENT_V2]
            .map(print),
        [0xefd7_df93, 0x77a2_69cb, 0xd854_f844, 0x5684_7fa7, 0xf0e2_54f9, 0x83b8_e08f, 0x108c_9c55]
    );
    assert_eq!([HOUSE_V2, PEOPLE_V2].map(print), [0xc50b_384e, 0xf8e6_ec2e]);
}
