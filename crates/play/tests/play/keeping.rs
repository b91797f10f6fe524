//! Two devices, each with two tabs, that play, delete, reset and load each other's backups. Nothing
//! that a player had is gone unless they agreed, and an import's report is true.

use kalaha_play::{
    Backup, FriendAction, FriendGame, GameAction, GameId, ImportReport, Names, SaveSlot, SavedData,
    SavedGame, Stage,
};
use kalaha_rules::{Level, Setup, StonesPerPit, format_moves};
use proptest::{prelude::*, sample::Index};

use crate::support::{Browser, Tab, weak};

#[derive(Debug, Clone)]
enum Event {
    Play(Index),
    Undo,
    Finish,
    NewGame,
    Reload,
    TakeUp(Index),
    DeleteWaiting(Index),
    Invite,
    AnswerFriend(Index),
    DeleteFriendGame(Index),
    Reset,
    Export,
    Import(Index),
}

fn event() -> impl Strategy<Value = Event> {
    let picked = |event: fn(Index) -> Event| any::<Index>().prop_map(event);
    prop_oneof![
        10 => picked(Event::Play),
        4 => Just(Event::Undo),
        2 => Just(Event::Finish),
        2 => Just(Event::NewGame),
        2 => Just(Event::Reload),
        2 => picked(Event::TakeUp),
        1 => picked(Event::DeleteWaiting),
        2 => Just(Event::Invite),
        3 => picked(Event::AnswerFriend),
        1 => picked(Event::DeleteFriendGame),
        1 => Just(Event::Reset),
        4 => Just(Event::Export),
        5 => picked(Event::Import),
    ]
}

/// A game's id, and its moves.
type Line = (GameId, String);

/// The moves that the player has made, also those that wait for *Redo*.
fn line(saved: &SavedGame) -> Line {
    let stored = serde_json::to_value(saved).unwrap();
    let undone = stored["undone"].as_array().into_iter().flatten().map(|pit| pit.to_string());
    (saved.id, format_moves(saved.game.moves()) + &String::from_iter(undone))
}

/// What a player can get to without an open tab.
struct Belongings {
    on_board: Option<Line>,
    waiting: Vec<Line>,
    finished: Vec<String>,
    with_friends: Vec<Line>,
    results: usize,
}

impl Belongings {
    fn of(saved: &SavedData) -> Self {
        let friends = saved.friend_games().into_iter();
        Self {
            on_board: saved
                .game(SaveSlot::Ordinary)
                .filter(|it| it.is_under_way())
                .map(|it| line(&it)),
            waiting: saved.waiting_games().iter().map(|(_, it)| line(&it.saved)).collect(),
            finished: saved.finished_games().map(|(_, it)| format_moves(it.game.moves())).collect(),
            with_friends: friends.map(|(_, it)| (it.id, format_moves(it.game.moves()))).collect(),
            results: saved.results().len(),
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = &Line> {
        self.on_board.iter().chain(&self.waiting)
    }

    fn has(&self, line: &Line) -> bool {
        self.unfinished().any(|kept| covers(kept, line))
            || self.finished.iter().any(|moves| moves.starts_with(&line.1))
    }
}

fn covers((id, moves): &Line, other: &Line) -> bool {
    *id == other.0 && moves.starts_with(&other.1)
}

/// What an event was allowed to take away.
#[derive(Default)]
struct Agreed {
    game: Option<GameId>,
    friend_game: Option<GameId>,
    results: bool,
}

fn pick<T>(all: Vec<T>, index: Index) -> Option<T> {
    let count = all.len();
    all.into_iter().nth(index.index(count.max(1)))
}

fn happen(event: &Event, tab: &mut Tab, browser: &Browser, backups: &mut Vec<Backup>) -> Agreed {
    let mut agreed = Agreed::default();
    match *event {
        // Another move replaces those that were taken back, as everywhere.
        Event::Play(_) | Event::Finish | Event::NewGame => agreed.game = Some(tab.committed().id),
        Event::Reset => agreed.results = true,
        _ => {}
    }
    match *event {
        Event::Play(index) => {
            if let Some(pit) = pick(tab.position().legal_moves().collect(), index) {
                tab.play(pit);
            }
        }
        Event::Undo => tab.apply(GameAction::Undo),
        Event::Finish => tab.finish(weak),
        Event::NewGame => tab.new_game(Level::Easy, StonesPerPit::FOUR),
        Event::Reload => *tab = browser.open(),
        Event::TakeUp(index) => {
            if let Some((key, _)) = pick(tab.saved.waiting_games(), index) {
                tab.saved.resume_waiting(key, browser.now());
                *tab = browser.open();
            }
        }
        Event::DeleteWaiting(index) => {
            if let Some((key, waiting)) = pick(tab.saved.waiting_games(), index) {
                tab.saved.discard_waiting(key);
                agreed.game = Some(waiting.saved.id);
            }
        }
        Event::Invite => {
            let now = browser.now();
            let game = FriendGame::new(now << 8, Setup::default(), true, Names::NONE, now);
            tab.saved.start_friend_game(&game);
        }
        Event::AnswerFriend(index) => {
            if let Some((key, kept)) = pick(tab.saved.friend_games(), index)
                && let Some(pit) = pick(kept.game.position().legal_moves().collect(), index)
                && kept.stage() == Stage::ToMove
            {
                tab.saved.act_with_friend(key, FriendAction::Play(pit), browser.now());
            }
        }
        Event::DeleteFriendGame(index) => {
            if let Some((key, kept)) = pick(tab.saved.friend_games(), index) {
                tab.saved.delete_friend_game(key);
                agreed.friend_game = Some(kept.id);
            }
        }
        Event::Reset => tab.saved.reset_results(),
        Event::Export => backups.push(browser.backup()),
        Event::Import(index) => {
            if let Some(backup) = pick(backups.iter().collect(), index) {
                import(backup, browser);
                tab.apply(GameAction::Sync);
            }
        }
    }
    agreed
}

fn import(backup: &Backup, browser: &Browser) {
    let (stored, before) = (browser.contents(), Belongings::of(&browser.saved()));
    let report = browser.import(backup);
    let after = Belongings::of(&browser.saved());
    assert_eq!(report.changed_anything, browser.contents() != stored);
    assert_eq!(report.finished, after.finished.len() - before.finished.len());
    assert_eq!(report.results, after.results - before.results);
    let new =
        |all: &[Line], earlier: &[Line]| all.iter().filter(|it| !earlier.contains(it)).count();
    assert_eq!(report.waiting.min(1), new(&after.waiting, &before.waiting).min(1));
    assert_eq!(report.friend_games.min(1), new(&after.with_friends, &before.with_friends).min(1));

    // All that the backup has is here now, or is reported as deleted here.
    let empty = Browser::default();
    empty.import(backup);
    let offered = Belongings::of(&empty.saved());
    assert!(offered.finished.iter().all(|it| after.finished.contains(it)));
    let has_friend_game = |line: &&Line| after.with_friends.iter().any(|it| covers(it, line));
    let missing = offered.unfinished().filter(|line| !after.has(line)).count()
        + offered.with_friends.iter().filter(|line| !has_friend_game(line)).count();
    assert!(missing <= report.discarded, "{report:?}");

    let ImportReport { changed_anything, results, finished, waiting, .. } = browser.import(backup);
    assert_eq!((changed_anything, results, finished, waiting), (false, 0, 0, 0));
}

proptest! {
    #![proptest_config(crate::seed::seeded(48))]

    #[test]
    fn nothing_goes_unless_the_player_agreed(
        events in prop::collection::vec((0..2usize, 0..2usize, event()), 80),
    ) {
        let browsers = [Browser::default(), Browser::starting_at(1_000_000)];
        let mut tabs = browsers.each_ref().map(|browser| [browser.open(), browser.open()]);
        let mut backups = Vec::new();
        for (device, tab, event) in events {
            let (browser, tab) = (&browsers[device], &mut tabs[device][tab]);
            // A tab that is in use has heard of the other's changes.
            tab.apply(GameAction::Sync);
            tab.settle();
            let before = Belongings::of(&browser.saved());
            let agreed = happen(&event, tab, browser, &mut backups);
            let after = Belongings::of(&browser.saved());

            for line in before.unfinished().filter(|(id, _)| Some(*id) != agreed.game) {
                prop_assert!(after.has(line), "{event:?} lost {line:?}");
            }
            for line in before.with_friends.iter().filter(|(id, _)| Some(*id) != agreed.friend_game) {
                prop_assert!(after.with_friends.iter().any(|it| covers(it, line)), "{event:?}");
            }
            prop_assert!(before.finished.iter().all(|it| after.finished.contains(it)));
            prop_assert!(agreed.results || after.results >= before.results);
        }
    }
}
