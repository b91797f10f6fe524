//! The links of a game with a distant friend.

#![allow(clippy::unwrap_used)]

use kalaha_link::{BadLink, LinkError, read_turn, turn_path, turn_query};
use kalaha_play::{FriendGame, Letter, Name, Names};
use kalaha_rules::{PerPit, Rules, Setup, Side, Variant, format_moves};
use kalaha_text::Lang;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{prelude::*, sample::Index};

fn letters(names: &'static str) -> impl Strategy<Value = Letter> {
    let setup = (prop::sample::select(&Rules::ALL[..]), any::<bool>(), 0..4_usize);
    let moves = prop::collection::vec(any::<Index>(), 0..90);
    (any::<u64>(), setup, [names, names], moves, any::<bool>()).prop_map(
        |(random, (rules, mixed, stones), names, moves, gives_up)| {
            let setup = Setup { variant: Variant { rules, mixed }, stones: PerPit::ALL[stones] };
            let names = Names(names.map(|name| Name::new(&name)));
            let FriendGame { id, mut game, .. } = FriendGame::new(random, setup, true, names, 0);
            for index in moves {
                let pits: Vec<_> = game.position().legal_moves().collect();
                pits.first().inspect(|_| _ = game.play(*index.get(&pits)));
            }
            let sender = game.position().turn().map_or(Side::North, Side::opponent);
            Letter { id, game: game.given_up_by(gives_up.then_some(sender)), names, sender }
        },
    )
}

proptest! {
    #[test]
    fn a_turn_survives_what_chats_do(letter in letters(".{0,20}")) {
        let url = format!("https://example.org/{}", turn_path(&letter, Lang::Da));
        let wrapped = utf8_percent_encode(&url, NON_ALPHANUMERIC);
        for arrived in [
            format!("Din tur! {url}. Kh Anna"),
            format!("{url}&fbclid=IwAR1&utm_source=chat"),
            format!("https://l.example.com/l.php?u={wrapped}&h=AT0"),
            format!("<{}\r\n{}>", &url[..60], &url[60..]),
            url.to_uppercase(),
        ] {
            prop_assert_eq!(read_turn(&arrived), Ok(Some(letter.clone())), "{}", arrived);
        }
    }

    #[test]
    fn a_turn_is_short_and_needs_no_escapes(letter in letters("[a-zA-Zæøå]{0,10} ?🎉?")) {
        let path = turn_path(&letter, Lang::En);
        prop_assert!(path.len() <= 205, "{}", path);
        prop_assert!(path.bytes().all(|it| it.is_ascii_alphanumeric() || b"/?=&.-".contains(&it)));
    }

    #[test]
    fn a_cut_and_a_change_are_named(letter in letters("[a-z]{0,5}"), place in any::<Index>()) {
        let query = turn_query(&letter);
        let cut = &query[..1 + place.index(query.len() - 1)];
        prop_assert_eq!(read_turn(cut), Err(LinkError::CutOff.into()));
        let start = query.find("friend=").unwrap() + "friend=".len();
        let (mut changed, at) = (query.clone(), start + place.index(query.len() - start));
        changed.replace_range(at..=at, if &query[at..=at] == "7" { "8" } else { "7" });
        prop_assert_eq!(read_turn(&changed), Err(LinkError::Altered.into()));
    }

    #[test]
    fn no_sealed_text_panics(fields in "[0-9a-z.-]{0,12}(-[0-9mnors.]{0,9}){0,5}") {
        if let Ok(Some(letter)) = read_turn(&sealed(&format!("friend=1-{fields}"))) {
            prop_assert!(letter.is_sound());
        }
    }
}

fn sealed(payload: &str) -> String {
    format!("check={}-{:08x}&{payload}", payload.len(), kalaha_teach::fingerprint(payload))
}

#[test]
fn the_released_form_keeps_its_meaning() {
    let read = |payload| read_turn(&sealed(payload));
    let letter = read("friend=1-abcdef01-r3.4s-naf1rgsj5do.nu2fot28-ow0-nn").unwrap().unwrap();
    assert_eq!(letter.names.0.map(Name::get), [Some("Søren"), Some("🎉")]);
    assert_eq!((letter.id.seed(), format_moves(letter.game.moves())), (0xabcd_ef01, "361".into()));
    assert_eq!((letter.sender, letter.game.gave_up()), (Side::North, Some(Side::North)));
    assert_eq!(letter.game.start().rules(), Rules::SWEDISH);

    assert_eq!(read("friend=2-whatever"), Err(BadLink::Newer));
    // The sender's turn is not over.
    assert_eq!(read("friend=1-1-4s-n.n-o2-s"), Err(LinkError::UnknownForm.into()));
    assert_eq!(read_turn(&"x".repeat(5000)), Err(LinkError::Overlong.into()));
    assert_eq!(read_turn("friend=of-mine&fbclid=1"), Ok(None));
}
