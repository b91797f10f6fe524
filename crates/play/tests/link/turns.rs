//! The links of a game with a distant friend.

use kalaha_play::{
    FriendGame, GameId, Name, Names, TurnMessage,
    link::{LinkError, read_turn, turn_query},
};
use kalaha_rules::{Rules, Setup, Side, StonesPerPit, Variant, format_moves};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{prelude::*, sample::Index};

fn letters(names: &'static str) -> impl Strategy<Value = TurnMessage> {
    let setup = (prop::sample::select(&Rules::ALL[..]), any::<bool>(), 0..4_usize);
    let moves = prop::collection::vec(any::<Index>(), 0..90);
    (any::<u64>(), setup, [names, names], moves, any::<bool>()).prop_map(
        |(random, (rules, mixed, stones), names, moves, gives_up)| {
            let setup =
                Setup { variant: Variant { rules, mixed }, stones: StonesPerPit::ALL[stones] };
            let names = Names(names.map(|name| Name::new(&name)));
            let FriendGame { mut game, .. } = FriendGame::new(random, setup, true, names, 0);
            let id = GameId::new(random);
            for index in moves {
                let pits: Vec<_> = game.position().legal_moves().collect();
                pits.first().inspect(|_| _ = game.play(*index.get(&pits)));
            }
            let sender = game.position().turn().map_or(Side::North, Side::opponent);
            TurnMessage { id, game: game.given_up_by(gives_up.then_some(sender)), names, sender }
        },
    )
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn a_turn_survives_what_chats_do(message in letters(".{0,20}")) {
        let url = format!("https://example.org/ven/#{}", turn_query(&message));
        let wrapped = utf8_percent_encode(&url, NON_ALPHANUMERIC);
        for arrived in [
            format!("Din tur! {url}. Kh Anna"),
            format!("{url}&fbclid=IwAR1&utm_source=chat"),
            format!("https://l.example.com/l.php?u={wrapped}&h=AT0"),
            format!("<{}\r\n{}>", &url[..60], &url[60..]),
            url.to_uppercase(),
            url.replace('#', "?fbclid=IwAR1#"),
            url.replace('#', "?"),
        ] {
            prop_assert_eq!(read_turn(&arrived), Ok(Some(message.clone())), "{}", arrived);
        }
    }

    #[test]
    fn a_turn_is_short_and_needs_no_escapes(message in letters("[a-zA-Zæøå]{0,10} ?🎉?")) {
        let path = format!("en/friend/#{}", turn_query(&message));
        prop_assert!(path.len() <= 210, "{}", path);
        prop_assert!(path.bytes().all(|it| it.is_ascii_alphanumeric() || b"/#=&.-".contains(&it)));
    }

    #[test]
    fn a_cut_and_a_change_are_named(message in letters("[a-z]{0,5}"), place in any::<Index>()) {
        let query = turn_query(&message);
        let cut = &query[..1 + place.index(query.len() - 1)];
        prop_assert_eq!(read_turn(cut), Err(LinkError::CutOff));
        let start = query.find("friend=").unwrap() + "friend=".len();
        let (mut changed, at) = (query.clone(), start + place.index(query.len() - start));
        changed.replace_range(at..=at, if &query[at..=at] == "7" { "8" } else { "7" });
        prop_assert_eq!(read_turn(&changed), Err(LinkError::Altered));
    }

    #[test]
    fn no_sealed_text_panics(fields in "[0-9a-z.-]{0,12}(-[0-9mnors.]{0,9}){0,5}") {
        if let Ok(Some(message)) = read_turn(&sealed(&format!("friend=1-{fields}"))) {
            prop_assert!(message.is_valid());
        }
    }
}

fn sealed(payload: &str) -> String {
    format!("check={}-{:08x}&{payload}", payload.len(), kalaha_rules::fingerprint(payload))
}

#[test]
fn the_released_form_keeps_its_meaning() {
    let read = |payload| read_turn(&sealed(payload));
    let message = read("friend=1-abcdef01-r3.4s-naf1rgsj5do.nu2fot28-ow0-nn").unwrap().unwrap();
    assert_eq!(message.names.0.map(|it| it.to_string()), ["Søren", "🎉"]);
    assert_eq!(
        (message.id.seed(), format_moves(message.game.moves())),
        (0xabcd_ef01, "361".into())
    );
    assert_eq!((message.sender, message.game.gave_up()), (Side::North, Some(Side::North)));
    assert_eq!(message.game.start().rules(), Rules::SWEDISH);

    assert_eq!(read("friend=2-whatever"), Err(LinkError::Newer));
    // The sender's turn is not over.
    assert_eq!(read("friend=1-1-4s-n.n-o2-s"), Err(LinkError::UnknownForm));
    assert_eq!(read_turn(&"x".repeat(5000)), Err(LinkError::Overlong));
    assert_eq!(read_turn("friend=of-mine&fbclid=1"), Ok(None));
}
