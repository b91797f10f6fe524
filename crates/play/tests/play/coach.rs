//! The coach who watches a game.

use kalaha_engine::Engine;
use kalaha_play::{GameAction, SaveSlot};
use kalaha_protocol::{Reply, Request, Response};
use kalaha_rules::{Position, Rules, Side};
use kalaha_teach::{Reason, ReasonKind, Verdict};

use crate::support::*;

/// Pit 1 wins by 2 here. Pit 6 loses, and gives the computer the move.
const CLOSE: &str = "3,1,1,0,1,4/23/1,1,1,7,0,1/28 s";

/// Gives Master's own analyses, and lets the board catch up. The computer is left to wait.
fn analyse(tab: &mut Tab) {
    while let Some(request @ Request::Analyse { position }) = tab.live.wanted_request() {
        let reply = Reply::Analysis(Engine::new().analyse(position, 200_000).unwrap());
        tab.apply(GameAction::Answer(Response { request, reply }));
    }
    while !tab.live.playback().is_settled() {
        tab.apply(GameAction::Skip);
    }
}

fn coached_after(browser: &Browser, number: u8) -> Tab {
    let mut tab = browser.open_position(CLOSE.parse().unwrap(), None);
    tab.live.switch_coach(true);
    tab.apply(GameAction::Play(pit(number)));
    analyse(&mut tab);
    tab
}

fn computer_is_asked(tab: &Tab) -> bool {
    matches!(tab.live.wanted_request(), Some(Request::Move { .. }))
}

#[test]
fn a_mistake_holds_the_computer_until_the_player_stands_by_it() {
    let mut tab = coached_after(&Browser::default(), 6);
    let objection = tab.live.objection().unwrap().clone();
    assert_eq!((objection.verdict.cost, objection.verdict.best), (8, pit(1)));
    assert!(objection.reason.better_pit() == pit(1) && tab.committed().helped);
    assert!(!computer_is_asked(&tab) && !tab.live.awaits_computer());

    tab.apply(GameAction::PlayOn);
    assert!(tab.live.objection().is_none() && computer_is_asked(&tab));
}

#[test]
fn undo_takes_back_the_mistake_alone() {
    let mut tab = coached_after(&Browser::default(), 6);
    tab.apply(GameAction::Undo);
    assert_eq!((tab.game().plies(), tab.live.objection()), (0, None));
    tab.apply(GameAction::Play(pit(6)));
    analyse(&mut tab);
    assert!(tab.live.objection().is_some());
}

#[test]
fn a_move_that_ends_and_loses_a_won_game_is_objected_to_and_can_be_taken_back() {
    // Pit 4 captures North's last stone, so North goes out first.
    let start = Position::parse(Rules::SWEDISH, "2,1,6,1,0,1/21/0,1,0,0,0,0/15 s").unwrap();
    for is_analysed_ahead in [true, false] {
        let mut tab = Browser::default().open_position(start, None);
        tab.live.switch_coach(true);
        if is_analysed_ahead {
            analyse(&mut tab);
        }
        tab.apply(GameAction::Play(pit(4)));
        analyse(&mut tab);
        assert_eq!(tab.position().winner(), Some(Side::North));
        let objection = tab.live.objection().unwrap();
        assert!(objection.verdict.changed_result.is_some());
        assert_eq!(objection.reason.kind, ReasonKind::EmptiesOtherSide);
        tab.apply(GameAction::Undo);
        assert_eq!((tab.position(), tab.live.objection()), (start, None));
    }
}

#[test]
fn neither_a_winning_move_nor_the_end_of_an_earlier_game_is_judged() {
    // Pit 1 captures North's last stone. That wins, unless North gets the rest.
    let board = "1,0,0,0,0,9/20/0,0,0,0,1,0/17 s";
    let mut lost =
        Browser::default().open_position(Position::parse(Rules::SWEDISH, board).unwrap(), None);
    lost.play(pit(1));
    assert_eq!(lost.position().winner(), Some(Side::North));
    lost.live.switch_coach(true);

    let mut won = Browser::default().open_position(board.parse().unwrap(), None);
    won.live.switch_coach(true);
    won.apply(GameAction::Play(pit(1)));
    assert_eq!(won.position().winner(), Some(Side::South));
    assert_eq!([lost, won].map(|tab| tab.live.wanted_request()), [None; 2]);
}

#[test]
fn a_sound_move_passes_in_silence_and_the_game_counts_as_helped() {
    let tab = coached_after(&Browser::default(), 1);
    assert!(tab.live.objection().is_none() && computer_is_asked(&tab) && tab.committed().helped);
}

#[test]
fn neither_a_first_turn_nor_a_mistake_that_is_hard_to_see_is_objected_to() {
    for (position, number, breaks_rule) in
        [("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", 1, true), ("0,0,3,8,0,6/10/0,0,0,8,1,0/12 s", 4, false)]
    {
        let position = position.parse().unwrap();
        let analysis = Engine::new().analyse(position, 200_000).unwrap();
        assert!(Verdict::of(&analysis, pit(number)).unwrap().is_mistake());
        assert_eq!(Reason::against(position, &analysis, pit(number)).is_some(), breaks_rule);

        let mut tab = Browser::default().open_position(position, None);
        tab.live.switch_coach(true);
        tab.apply(GameAction::Play(pit(number)));
        analyse(&mut tab);
        assert!(tab.live.objection().is_none() && computer_is_asked(&tab));
    }
}

#[test]
fn a_move_does_not_wait_when_the_analysis_was_made_while_the_player_thought() {
    let mut tab = Browser::default().open_position(CLOSE.parse().unwrap(), None);
    tab.live.switch_coach(true);
    analyse(&mut tab);
    assert!(tab.live.tip().is_none() && !tab.committed().helped);
    tab.apply(GameAction::Play(pit(1)));
    assert!(computer_is_asked(&tab));
}

#[test]
fn a_reload_does_not_slip_past_the_coach() {
    let browser = Browser::default();
    let key = coached_after(&browser, 6).live.key();
    let mut tab = browser.open_position(CLOSE.parse().unwrap(), key);
    tab.live.switch_coach(true);
    analyse(&mut tab);
    assert!(tab.live.objection().is_some());
    assert_eq!(tab.position().turn(), Some(Side::North));
}

#[test]
fn switching_the_coach_off_lets_the_game_go_on() {
    let mut tab = coached_after(&Browser::default(), 6);
    tab.live.switch_coach(false);
    assert!(tab.live.objection().is_none() && computer_is_asked(&tab));
}

#[test]
fn no_coach_watches_unless_asked_or_where_two_people_play() {
    let browser = Browser::default();
    let (alone, mut shared) = (browser.open(), browser.open_slot(SaveSlot::TwoPlayers));
    shared.live.switch_coach(true);
    for mut tab in [alone, shared] {
        assert_eq!(tab.live.wanted_request(), None);
        tab.play(pit(2));
        assert!(!tab.committed().helped);
    }
}
