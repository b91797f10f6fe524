use kalaha_live::{Letter, Listener, LiveAction, Message, Statement, open_room};
use kalaha_play::{Backup, Bytes, FriendAction, Greeting, Handicap, Name, Stage};
use kalaha_rules::{Game, Pit, Side};

use crate::support::*;

#[test]
fn the_first_guest_gets_the_seat_and_a_move_costs_one_post() {
    let (mut relay, mut anna, mut bo) = seated();
    assert_eq!((bo.game().side, anna.game().names), (Side::North, bo.game().names));
    assert!(anna.view().is_friend_here && bo.view().is_friend_here);
    let before = relay.len();
    anna.play(2);
    assert_eq!(anna.game().stage(), Stage::ToSend);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert_eq!((bo.moves(), anna.game().stage()), ("2".into(), Stage::Waiting));
    assert_eq!(relay.len() - before, 1);
}

#[test]
fn the_relay_sees_no_name_and_another_secret_opens_nothing() {
    let (relay, ..) = seated();
    let bytes = |text: &String| data_encoding::BASE64.decode(text.as_bytes()).unwrap();
    assert!(relay.iter().all(|text| !bytes(text).windows(4).any(|it| it == b"Anna")));
    let mut saved = named("Eva");
    let mut outsider = kalaha_live::Session::new(Bytes([9; 16]), Bytes([3; 16]), &mut saved);
    relay.iter().for_each(|text| outsider.hear(text, &mut saved, 0));
    assert_eq!(outsider.view(&saved).watched, None);
}

#[test]
fn garbage_a_changed_message_and_a_replay_change_nothing() {
    let (mut relay, mut anna, mut bo) = seated();
    anna.play(2);
    anna.session.greet(Greeting::Hello);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    let before = (anna.game(), bo.game(), bo.view());
    let changed = Vec::from_iter(relay.iter().map(|text| text.replacen(['a', 'b', 'c'], "d", 1)));
    let junk = ["", "hej", "{}", "====", &"A".repeat(4096), &"A".repeat(1 << 20)].map(String::from);
    relay.extend([relay.clone(), changed, junk.into()].concat().into_iter().rev());
    let posts = relay.len();
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert_eq!((anna.game(), bo.game(), bo.view()), before);
    assert_eq!(relay.len(), posts);
}

/// What `cheat` signs if it says that the game is `game`.
fn forged(cheat: &Browser, of: &Browser, game: Game) -> String {
    let kept = of.game();
    let room = kept.room().unwrap();
    let statement = Statement {
        side: kept.side,
        id: kept.id,
        game,
        names: kept.names,
        terms: room.terms,
        wishes: room.own,
    };
    let message = Message::Statement(Box::new(statement));
    cheat.session.seal(&Letter { from: Bytes([0; 32]), serial: 1000, message }).unwrap()
}

#[test]
fn nobody_can_move_or_give_up_for_another() {
    let (mut relay, mut anna, mut bo) = seated();
    let (watcher, start) = (Browser::new(named("Eva")), anna.game().game);
    let moved = start.clone().followed_by([Pit::ALL[1]]).unwrap();
    relay.push(forged(&watcher, &anna, moved.clone()));
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert!(bo.moves().is_empty() && !bo.view().is_disputed);

    for game in [moved, start.clone().given_up_by(Some(Side::South))] {
        let (mut relay, mut anna, bo) = seated();
        relay.push(forged(&bo, &bo, game));
        talk(&mut relay, &mut [&mut anna]);
        assert_eq!(anna.game().game, start);
        assert!(anna.view().is_disputed);
    }
}

#[test]
fn a_move_goes_back_only_if_the_friend_agrees() {
    for (agrees, left) in [(false, "23"), (true, "")] {
        let (mut relay, mut anna, mut bo) = seated();
        anna.play(2);
        anna.apply(FriendAction::Undo);
        talk(&mut relay, &mut [&mut anna, &mut bo]);
        bo.play(3);
        anna.act(LiveAction::AskToTakeBack);
        talk(&mut relay, &mut [&mut anna, &mut bo]);
        assert!(bo.game().room().unwrap().is_asked());
        bo.act(LiveAction::AnswerTakeBack(agrees));
        talk(&mut relay, &mut [&mut anna, &mut bo]);
        assert_eq!([anna.moves(), bo.moves()], [left; 2]);
        assert!(!anna.game().room().unwrap().is_asking());
    }
}

#[test]
fn a_rematch_needs_both_and_keeps_the_head_start_and_the_score() {
    let handicap = Handicap { side: Side::North, stones: 4 };
    let (mut relay, mut bo) = (Vec::new(), Browser::new(named("Bo")));
    let mut anna = Browser::hosting(&new_game().handicapped(handicap));
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    anna.apply(FriendAction::GiveUp);
    anna.act(LiveAction::AskForRematch);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert_eq!(bo.game().game.winner(), Some(Side::North));
    bo.act(LiveAction::AskForRematch);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    for browser in [anna, bo] {
        let (kept, start) = (browser.game(), browser.game().game.position());
        assert_eq!((start.turn(), start.store(Side::North)), (Some(Side::North), 4));
        assert_eq!(kept.room().unwrap().terms.score.wins, [0, 1]);
        assert_eq!(browser.saved.friend_games().len(), 2);
    }
}

#[test]
fn a_later_guest_watches_and_gets_a_seat_only_from_the_other_player() {
    let (mut relay, mut anna, mut bo) = seated();
    let mut tablet = Browser::new(named("Bo"));
    anna.play(2);
    for agrees in [false, true] {
        talk(&mut relay, &mut [&mut anna, &mut bo, &mut tablet]);
        assert_eq!(tablet.view().watched.unwrap().game, anna.game().game);
        assert!(tablet.saved.friend_games().is_empty());
        assert_eq!(tablet.view().was_refused, agrees);
        tablet.session.ask_for_seat(Side::North);
        talk(&mut relay, &mut [&mut anna, &mut bo, &mut tablet]);
        assert_eq!([anna.view().newcomer, bo.view().newcomer], [Some(Name::new("Bo")), None]);
        anna.session.answer_newcomer(agrees, &mut anna.saved, 0);
    }
    bo.play(4);
    talk(&mut relay, &mut [&mut anna, &mut bo, &mut tablet]);
    tablet.play(3);
    talk(&mut relay, &mut [&mut anna, &mut bo, &mut tablet]);
    assert_eq!((anna.moves(), bo.stored()), ("23".into(), None));
    assert_eq!(bo.saved.friend_games().len(), 1);

    let mut bo = bo.reloaded();
    talk(&mut relay, &mut [&mut anna, &mut bo, &mut tablet]);
    assert_eq!((bo.stored(), anna.view().newcomer), (None, None));
}

#[test]
fn a_guest_can_move_while_the_host_is_away_and_the_first_guest_keeps_the_seat() {
    let (mut relay, mut anna) = (Vec::new(), Browser::hosting(&new_game()));
    let [mut bo, mut ib] = ["Bo", "Ib"].map(|name| Browser::new(named(name)));
    anna.play(2);
    talk(&mut relay, &mut [&mut anna]);
    // Neither guest hears of the other in time.
    let (before, mut ibs_posts) = (relay.len(), relay.clone());
    talk(&mut relay, &mut [&mut bo]);
    bo.play(3);
    talk(&mut relay, &mut [&mut bo]);
    talk(&mut ibs_posts, &mut [&mut ib]);
    relay.extend(ibs_posts.drain(before..));
    assert!(!bo.view().is_friend_here);

    talk(&mut relay, &mut [&mut anna]);
    assert_eq!((anna.moves(), anna.game().names), ("23".into(), bo.game().names));
    talk(&mut relay, &mut [&mut ib]);
    assert!(ib.saved.friend_games().is_empty() && ib.view().watched.is_some());
}

#[test]
fn a_friend_who_does_not_answer_the_roll_has_gone() {
    let (mut relay, mut anna, mut bo) = seated();
    anna.session.call_roll();
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    anna.session.end_roll();
    assert!(anna.view().is_friend_here);
    anna.session.call_roll();
    assert!(anna.view().is_friend_here);
    talk(&mut relay, &mut [&mut anna]);
    anna.session.end_roll();
    assert!(!anna.view().is_friend_here);
}

#[test]
fn a_statement_that_has_expired_is_asked_for() {
    let (mut relay, mut anna, bo) = seated();
    anna.play(2);
    talk(&mut relay, &mut [&mut anna]);
    (relay, anna.heard) = (Vec::new(), 0);
    let mut bo = bo.reloaded();
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert_eq!(bo.moves(), "2");
}

#[test]
fn an_old_backup_catches_up_in_another_browser() {
    let (mut relay, mut anna, mut bo) = seated();
    let backup = Backup::from_text(&bo.saved.export().to_json()).unwrap();
    anna.play(2);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    bo.play(3);
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    bo.saved.import(&backup, 0);
    assert_eq!((bo.moves(), bo.saved.friend_games().len()), ("23".into(), 1));

    let mut saved = named("Bo");
    saved.import(&backup, 0);
    let mut other = Browser::new(saved);
    talk(&mut relay, &mut [&mut anna, &mut other]);
    assert_eq!((other.moves(), other.view().is_disputed), ("23".into(), false));
}

#[test]
fn a_game_by_links_goes_live_and_a_turn_can_still_be_a_link() {
    let (mut annas, mut bos) = (named("Anna"), named("Bo"));
    let key = annas.start_friend_game(&new_game());
    annas.act_with_friend(key, FriendAction::Play(Pit::ALL[1]), 0);
    let (bos_key, _) = bos.receive(&annas.friend_game(key).unwrap().message().unwrap(), 0);
    bos.act_with_friend(bos_key, FriendAction::Play(Pit::ALL[2]), 5);
    open_room(&mut annas, key, [SECRET, Bytes([2; 16])], 0);

    let (mut relay, mut anna, mut bo) = (Vec::new(), Browser::new(annas), Browser::new(bos));
    talk(&mut relay, &mut [&mut anna, &mut bo]);
    assert_eq!((anna.moves(), anna.game().id), ("23".into(), bo.game().id));
    anna.play(4);
    bo.saved.receive(&anna.game().message().unwrap(), 0);
    assert_eq!((bo.moves(), bo.saved.friend_games().len()), ("234".into(), 1));
}

#[test]
fn the_friend_is_told_when_the_last_tab_has_left() {
    let (mut relay, mut anna, mut bo) = seated();
    let bye = bo.session.farewell(&mut bo.saved, 0).unwrap();
    relay.push(bo.session.seal(&bye).unwrap());
    talk(&mut relay, &mut [&mut anna]);
    assert!(!anna.view().is_friend_here);
    talk(&mut relay, &mut [&mut anna, &mut bo.reloaded()]);
    assert!(anna.view().is_friend_here);
}
