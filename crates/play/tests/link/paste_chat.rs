//! Friends' links in a pasted chat.

use kalaha_play::{
    GameId, Name, Names, TurnMessage,
    link::{
        LinkError,
        paste::{Chat, MAX_CHAT_BYTES},
        turn_query,
    },
};
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit};
use proptest::{prelude::*, sample::select};

fn turn(id: u64, friend: &str, moves: &str) -> TurnMessage {
    let start = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
    let game = Game::replay(start, moves).unwrap();
    let sender = game.position().turn().unwrap().opponent();
    TurnMessage { id: GameId::new(id), game, names: Names(["Anna", friend].map(Name::new)), sender }
}

fn link(turn: &TurnMessage) -> String {
    format!("https://example.org/ven/?{}", turn_query(turn))
}

fn taken(turns: &[&TurnMessage]) -> Vec<TurnMessage> {
    Chat::read(&Vec::from_iter(turns.iter().map(|it| link(it))).join(" ")).unwrap().turns
}

#[test]
fn a_link_is_left_out_only_if_another_tells_all_that_it_does() {
    let (invitation, bo, ib) = (turn(1, "", "2"), turn(1, "Bo", "23"), turn(1, "Ib", "23"));
    let (later, other_line) = (turn(1, "Bo", "234"), turn(1, "Bo", "24"));
    assert_eq!(taken(&[&invitation, &later, &bo, &later]), [turn(1, "Bo", "234")]);
    assert_eq!(taken(&[&invitation, &bo, &ib, &later]), [ib, later.clone()]);
    assert_eq!(taken(&[&other_line, &later]), [other_line, later.clone()]);
    let gave_up =
        TurnMessage { game: bo.game.clone().given_up_by(Some(Side::North)), ..bo.clone() };
    assert_eq!(taken(&[&bo, &gave_up, &later]), [gave_up, later]);
}

#[test]
fn a_damaged_link_is_told_of_and_spoils_no_other() {
    let (first, second) = (turn(1, "Bo", "23"), link(&turn(2, "Ib", "24")));
    let text = format!("{} Din tur nu! {}", &second[..second.len() - 4], link(&first));
    assert_eq!(
        Chat::read(&text),
        Some(Chat { turns: vec![first], damage: Some(LinkError::CutOff) })
    );
}

#[test]
fn a_chat_is_read_up_to_its_limit() {
    let message = turn(1, "Bo", "23");
    let talk = "Øv! ".repeat((MAX_CHAT_BYTES - 200) / 10);
    let text = format!("{talk}{} {talk}", link(&message));
    assert_eq!(Chat::read(&text).unwrap().turns, [message]);
    assert_eq!(Chat::read(&(text + &talk)), None);
    assert_eq!(Chat::read(&talk), Some(Chat { turns: Vec::new(), damage: None }));
}

fn sent(turn: &TurnMessage, way: usize) -> String {
    let link = link(turn);
    match way {
        0 => link.replace('?', "#"),
        1 => link.to_uppercase().replace('&', "&amp;"),
        2 => format!("\u{200e}{}\u{200e}", link.replace("friend", "fri\u{ad}end")),
        3 => format!("{}\r\n{}", &link[..70], &link[70..]),
        4 => link.replace("https://", " "),
        5 => {
            let wrapped = link.replace('?', "%3F").replace('=', "%3D").replace('&', "%26");
            format!("https://l.example.com/?u={}&h=1", wrapped.replace("://", "%3A%2F%2F"))
        }
        _ => link,
    }
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn every_game_in_a_chat_is_found(
        messages in prop::collection::vec(
            (0..7_usize, select(&["", " ", ".\n[12:03] Bo: ", " Hvad nu? ", " https://example.com/?a=1 "][..])),
            1..8,
        ),
    ) {
        let turns = Vec::from_iter((0..messages.len() as u64).map(|id| turn(id, "Bo", "23")));
        let written = turns.iter().zip(messages).map(|(turn, (way, talk))| talk.to_owned() + &sent(turn, way));
        let text: String = written.collect();
        prop_assert_eq!(Chat::read(&text), Some(Chat { turns, damage: None }), "{}", text);
    }
}
