use kalaha_live::{Code, Knock, KnockState, Listener, Lobby};
use kalaha_play::{Bytes, Name, Room};

use crate::support::*;

fn room() -> Room {
    Browser::hosting(&new_game()).game().room().unwrap().clone()
}

/// Each hears all that has been posted, twice over.
fn meet(relay: &mut Vec<String>, listeners: &mut [&mut dyn Listener]) {
    let saved = &mut named("");
    for _ in 0..3 {
        for listener in &mut *listeners {
            relay.iter().for_each(|text| listener.hear(text, saved, 0));
            listener.catch_up(saved, 0);
            relay.extend(std::iter::from_fn(|| listener.next_post(saved, 0)));
        }
    }
}

fn knock(name: &str, seed: u8) -> Knock {
    Knock::new(Code::of(&room(), 0).unwrap(), Name::new(name), Bytes([seed; 16]))
}

#[test]
fn only_the_guest_who_is_let_in_learns_the_secret() {
    let (mut relay, mut lobby) = (vec!["junk".to_owned()], Lobby::new(&room(), 0).unwrap());
    let (mut stranger, mut guest, mut late) =
        (knock("Eva", 3), knock("Bedstemor", 4), knock("Ib", 5));
    meet(&mut relay, &mut [&mut lobby, &mut stranger, &mut guest]);
    for (name, lets_in) in [("Eva", false), ("Bedstemor", true)] {
        let (key, waiting) = lobby.waiting().unwrap();
        assert_eq!(waiting.as_str(), name);
        lobby.answer(key, lets_in);
    }
    meet(&mut relay, &mut [&mut lobby, &mut stranger, &mut guest, &mut late]);
    let states = [stranger, guest, late].map(|it| it.state());
    assert_eq!(states, [KnockState::Refused, KnockState::LetIn(SECRET), KnockState::Waiting]);
    assert!(!relay.concat().contains("Bedstemor") && !relay.concat().contains(&SECRET.to_string()));

    let mut reloaded = Lobby::new(&room(), 0).unwrap();
    meet(&mut relay, &mut [&mut reloaded]);
    assert_eq!(reloaded.waiting().unwrap().1.as_str(), "Ib");
}

#[test]
fn a_code_lasts_ten_minutes_and_ends_when_the_seat_is_taken() {
    assert!(Code::of(&room(), 599_999).is_some());
    assert!(Code::of(&room(), 600_000).is_none());
    assert!(Code::of(seated().1.game().room().unwrap(), 0).is_none());
    let mut alone = knock("Bo", 3);
    meet(&mut Vec::new(), &mut [&mut alone]);
    assert_eq!(alone.state(), KnockState::NobodyThere);
}

#[test]
fn a_code_is_read_however_it_is_spaced() {
    for typed in ["012345678", " 012 345 678 ", "012-345-678.", "\u{200e}01 23 45 67 8"] {
        assert_eq!(typed.parse::<Code>().unwrap().in_groups(), "012 345 678");
    }
    for typed in ["", "12345678", "1234567890", "12345678o", "+1234567²"] {
        assert!(typed.parse::<Code>().is_err(), "{typed}");
    }
}
