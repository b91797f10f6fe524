//! Two tabs, and everything that can happen in them, in any order.

use std::collections::BTreeMap;

use kalaha_play::{GameAction, GameId, SaveSlot, SavedGame};
use kalaha_protocol::Response;
use kalaha_rules::{Level, Outcome, Side, StonesPerPit};
use proptest::prelude::*;

use crate::support::{Browser, Tab, answer, pit, weak};

#[derive(Debug, Clone)]
enum Event {
    Plain(GameAction),
    NewGame(Level, StonesPerPit),
    Reload,
    TakeUp(usize),
    /// The engine starts on the wanted query. Its answer comes with some later `Deliver`.
    Ask,
    Deliver(usize),
    /// Plays on for some turns, so that games get finished.
    Hurry(usize),
}

fn event() -> impl Strategy<Value = Event> {
    let new_game = (0..4usize, 0..2usize).prop_map(|(level, stones)| {
        Event::NewGame(Level::ALL[level], [StonesPerPit::FOUR, StonesPerPit::SIX][stones])
    });
    prop_oneof![
        8 => (1..=6u8).prop_map(|number| Event::Plain(GameAction::Play(pit(number)))),
        8 => Just(Event::Plain(GameAction::Tick)),
        6 => Just(Event::Plain(GameAction::Skip)),
        3 => Just(Event::Plain(GameAction::Undo)),
        2 => Just(Event::Plain(GameAction::Redo)),
        3 => Just(Event::Plain(GameAction::Sync)),
        1 => Just(Event::Plain(GameAction::AskTip)),
        1 => new_game,
        2 => Just(Event::Reload),
        1 => any::<usize>().prop_map(Event::TakeUp),
        6 => Just(Event::Ask),
        6 => any::<usize>().prop_map(Event::Deliver),
        3 => (1..12usize).prop_map(Event::Hurry),
    ]
}

fn happen(event: Event, tab: &mut Tab, in_flight: &mut Vec<Response>, browser: &Browser) {
    match event {
        Event::Plain(action) => tab.apply(action),
        Event::NewGame(level, stones) => tab.new_game(level, stones),
        Event::Reload => *tab = browser.open(),
        Event::TakeUp(pick) => {
            let waiting = tab.saved.waiting_games();
            if let Some((key, _)) = waiting.get(pick % waiting.len().max(1)) {
                tab.saved.resume_waiting(*key, 0);
                *tab = browser.open();
            }
        }
        Event::Ask => in_flight.extend(tab.live.wanted_request().map(answer)),
        Event::Deliver(_) if in_flight.is_empty() => {}
        Event::Deliver(pick) => {
            let saved = browser.open().committed().clone();
            tab.apply(GameAction::Answer(in_flight.remove(pick % in_flight.len())));
            let now = browser.open().committed().clone();
            assert!(now.id != saved.id || now.game.continues(&saved.game));
        }
        Event::Hurry(turns) => {
            for _ in 0..turns {
                tab.settle();
                if !tab.position().is_over() {
                    tab.play(weak(tab.position()));
                }
            }
        }
    }
}

fn check_board(tab: &Tab) {
    let (shown, game) = (tab.live.playback().shown(), &tab.committed().game);
    assert!(game.continues(&shown));
    assert_eq!(tab.live.playback().is_settled(), shown.plies() == game.plies());
}

/// Those that a player can get to without an open tab.
fn stored_games(browser: &Browser) -> Vec<SavedGame> {
    let waiting = browser.saved().waiting_games().into_iter().map(|(_, it)| it.saved);
    waiting.chain(browser.saved().game(SaveSlot::Ordinary)).collect()
}

proptest! {
    #![proptest_config(crate::seed::seeded(96))]

    #[test]
    fn the_board_is_true_no_game_goes_unasked_and_each_finished_one_counts_once(
        events in prop::collection::vec((0..2usize, event()), 200),
    ) {
        let browser = Browser::default();
        let mut tabs = [(browser.open(), Vec::new()), (browser.open(), Vec::new())];
        let mut best: BTreeMap<GameId, Outcome> = BTreeMap::new();
        for (index, event) in events {
            let (tab, in_flight) = &mut tabs[index];
            let mut to_keep = stored_games(&browser);
            let agreed = matches!(event, Event::NewGame(..)).then(|| tab.committed().id);
            to_keep.retain(|game| game.is_under_way() && Some(game.id) != agreed);
            happen(event, tab, in_flight, &browser);
            check_board(tab);

            let kept = stored_games(&browser);
            for game in to_keep {
                let is_finished = browser.saved().result(game.id).is_some();
                prop_assert!(is_finished || kept.iter().any(|it| it.id == game.id), "{game:?}");
            }
            if tab.position().is_over() && !tab.committed().is_under_way() {
                let outcome = Outcome::from_margin(tab.position().lead(Side::South));
                let kept = best.entry(tab.committed().id).or_insert(outcome);
                *kept = outcome.max(*kept);
            }
        }
        let saved = browser.saved();
        let counted = best.keys().filter_map(|id| Some((*id, saved.result(*id)?.outcome())));
        prop_assert_eq!(saved.results().len(), best.len());
        prop_assert_eq!(counted.collect::<BTreeMap<_, _>>(), best);
        prop_assert_eq!(saved.problems(), []);
    }
}
