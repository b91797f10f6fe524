use std::collections::BTreeMap;

use kalaha_play::*;
use kalaha_protocol::Query;
use kalaha_rules::{Bowl, Level, Side, Stones};

use crate::{CROSSROADS, FOUR, game, pit, variants};

/// Takes no writes.
struct Full(MemoryShelf);

impl Shelf for Full {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refused> {
        Err(Refused)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys(prefix)
    }
}

fn released_storage() -> MemoryShelf {
    let json = include_str!("../../../play/tests/fixtures/v1/storage.json");
    let shelf = MemoryShelf::default();
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap() {
        shelf.set(&key, &value).unwrap();
    }
    shelf
}

#[test]
fn a_game_is_played_saved_and_counted() {
    use Action::*;
    variants!(Action: Play(_), Undo, AskTip, NewGame { id: _, opponent: _, stones: _ }, Answer(_),
        Tick, Skip, Sync);
    let (shelf, id, opponent) =
        (MemoryShelf::default(), GameId::new(7), Opponent::Computer(Level::Let));
    let session =
        Session { id, opponent, game: game(FOUR, "32661412561415222346415166"), helped: false };
    let stored = serde_json::json!({ "version": FORMAT_VERSION, "data": session });
    shelf.set("kalaha.game", &stored.to_string()).unwrap();
    assert!(session.is_persons_turn() && session.person_has_moved() && session.is_under_way());
    assert_eq!((session.stones(), session.next_starter()), (Some(Stones::Four), Side::North));
    assert!(session.undo_point() < Some(session.game.plies()));

    let mut vault = Vault::new(shelf);
    let mut table = Table::resume(Slot::Ordinary, GameId::new(8), &mut vault);
    table.rehearse();
    assert_eq!((table.session(), table.slot()), (&session, Some(Slot::Ordinary)));
    table.apply(AskTip, &mut vault, 0);
    assert!(table.awaits_tip() && table.tip().is_none());
    assert!(matches!(table.wanted_query(), Some(Query::Analyse { .. })));
    let now: Timestamp = 99;
    table.apply(Play(pit(2)), &mut vault, now);
    assert!(table.is_answering_tap() && !table.playback().is_settled());

    let record = vault.result(vault.result_ids()[0]).unwrap();
    assert_eq!((record.margin, record.at, record.outcome()), (22, now, Outcome::Win));
    let game = table.session().game.clone();
    assert!(vault.has_game(&game));
    assert_eq!(vault.recent_games(), [(id, RecentGame { opponent, game, at: now })]);
    table.apply(NewGame { id: GameId::new(9), opponent, stones: Stones::Six }, &mut vault, now);
    let choices = Choices { next_starter: Side::North, ..Choices::default() };
    assert_eq!(vault.choices(), choices);
    vault.reset_results();
    assert_eq!(vault.results(), []);
}

#[test]
fn small_types() {
    variants!(Opponent: Opponent::Computer(_), Opponent::Person);
    variants!(Outcome: Outcome::Loss, Outcome::Draw, Outcome::Win);
    variants!(Speed: Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant);
    variants!(Theme: Theme::System, Theme::Light, Theme::Dark);
    variants!(Choices: Choices { level: _, stones: _, next_starter: _ });
    variants!(Progress: Progress { lessons: _, puzzles: _, puzzle_days: _ });
    variants!(Settings: Settings { speed: _, sound: _, vibration: _, preview: _, theme: _,
        language: _, shortcuts: _ });
    let computer = Opponent::Computer(Level::Mester);
    assert_eq!((computer.people(), computer.computers()), (&[Side::South][..], &[Side::North][..]));
    assert_eq!((Speed::ALL.map(|it| it.scale(4)), Theme::ALL.len()), ([7, 4, 2, 0], 3));
    let id: GameId = "00000000000000ff".parse().unwrap();
    assert_eq!((id.seed(), GameId::try_from(String::from(id))), (255, Ok(id)));
    let start = FOUR.parse().unwrap();
    let table = Table::from_position(start, computer.level().unwrap(), id);
    assert_eq!(table.session(), &Session::new(id, computer, start));

    let record = Record { level: Level::Let, margin: 4, helped: false, at: 0 };
    let stats = LevelStats {
        wins: 1,
        draws: 0,
        losses: 0,
        unaided_wins: 1,
        streaks: Streaks { current: 1, best: 1 },
        latest_margins: vec![4],
    };
    assert_eq!((LevelStats::of(Level::Let, &[record]), stats.games()), (stats.clone(), 1));
    assert_eq!(
        (Outcome::from_margin(-1), LevelStats::CHARTED_GAMES, RECENT_GAMES),
        (Outcome::Loss, 20, 50)
    );
}

#[test]
fn playback() {
    variants!(Beat: Beat::Aim, Beat::Sow(_), Beat::Strike, Beat::Capture, Beat::Halt, Beat::Sweep);
    variants!(Motion: Motion::Resting, Motion::Lifted, Motion::Flying { from: _, millis: _ });
    let won = game(CROSSROADS, "2");
    let mut playback = Playback::new(won.until(0), &[Side::South]);
    playback.follow(&won);
    assert_eq!(playback.scene(), Some(Scene { sowing: won.sowings()[0], beat: Beat::Aim }));
    playback.tick();
    assert!(playback.scene().unwrap().beat.millis() > Beat::FLIGHT.into());
    playback.skip();
    let Frame { shown, scene, marbles } = playback.frame();
    let Marble { place: Place { bowl, slot }, motion } = marbles[0];
    assert_eq!(motion, Motion::Resting);
    let frame = Frame { shown, scene, marbles };
    assert_eq!((frame.position(), frame.count(bowl)), (won.position(), 35));
    assert_eq!(frame.last_turn(Side::South), won.sowings());
    playback.jump(&won.until(0));
    assert!(playback.is_settled());

    let hollow = Hollow { centre: Point { x: 0.0, y: 0.0 }, width: 90.0, height: 90.0 };
    let packing = Packing::new(&[hollow; Bowl::COUNT]).unwrap();
    assert!(packing.spot(Place { bowl, slot }).x.abs() + packing.diameter / 2.0 < 46.0);
}

#[test]
fn storage_and_its_troubles() {
    use {Slot::*, Trouble::*};
    variants!(Slot: Ordinary, TwoPlayers);
    variants!(Trouble: NotSaving, Damaged, Newer);
    let mut full = Vault::new(Full(released_storage()));
    assert_eq!(full.session(TwoPlayers).unwrap().opponent, Opponent::Person);
    assert_eq!(full.change_settings(|it| it.speed = Speed::Slow), full.settings());
    assert_eq!(full.change_progress(|it| it.puzzles.clear()), full.progress());
    assert_eq!(full.troubles(), [NotSaving]);

    let shelf = released_storage();
    shelf.set("kalaha.game", "{").unwrap();
    let mut vault = Vault::new(shelf.clone());
    let check: fn(&mut Vault) = Vault::check_games;
    check(&mut vault);
    assert_eq!((vault.troubles(), shelf.get("kalaha.game")), (&[Damaged][..], None));
}

#[test]
fn backups() {
    use BackupError::*;
    variants!(BackupError: TooLarge, Empty, NotABackup, CutOff, Broken { line: _ }, Impossible, Newer);
    let json = include_str!("../../../play/tests/fixtures/v1/backup.json");
    let backup: Backup = serde_json::from_str(json).unwrap();
    let utf16: Vec<u8> = json.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(Backup::from_file(&utf16).as_ref(), Ok(&backup));
    assert_eq!(Backup::from_file(&vec![0; MAX_BACKUP_BYTES + 1]), Err(TooLarge));

    let mut vault = Vault::new(MemoryShelf::default());
    assert_eq!(vault.import(&backup), Imported { results: 3, changed_anything: true });
    assert_eq!(Backup::from_file(vault.export().to_json().as_bytes()), Ok(backup));
}
