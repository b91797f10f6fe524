use kalaha_play::{
    Name, Names,
    link::{Link, LinkError, MAX_QUERY_BYTES},
};
use kalaha_rules::{Game, Level, Position, Rules, Seat, Seats, Side, StonesPerPit, fingerprint};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

fn play_out(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let moves: Vec<_> = game.position().legal_moves().collect();
        if moves.is_empty() || game.play(*choice.get(&moves)).is_err() {
            break;
        }
    }
    game
}

prop_compose! {
    fn link()(
        stones in select(&[StonesPerPit::FOUR, StonesPerPit::SIX][..]),
        starter in select(&Side::ALL[..]),
        opening in prop::collection::vec(any::<Index>(), 0..3),
        moves in prop::collection::vec(any::<Index>(), 0..90),
        level in prop::option::of(select(&Level::ALL[..])),
        ply in any::<Option<Index>>(),
        person in select(&Side::ALL[..]),
        is_game in any::<bool>(),
        names in [".{0,3}", ".{0,16}"],
    ) -> Link {
        let game = play_out(play_out(Position::start(Rules::STANDARD, stones, starter), &opening).position(), &moves);
        if is_game || game.position().is_over() {
            let seats = level.map_or(Seats::TWO_PEOPLE, |it| Seats::person_at(person, Seat::Computer(it.into())));
            let names = level.map_or(Names(names.map(|it| Name::new(&it))), |_| Names::NONE);
            Link::Game { ply: ply.map(|ply| ply.index(game.plies() + 1)), game, seats, names }
        } else {
            Link::Position { position: game.position(), computer: level.map(Into::into) }
        }
    }
}

fn assert_opens_or_explains(query: &str) {
    match Link::parse(query) {
        Ok(Some(link)) => assert_eq!(Link::parse(&link.query()), Ok(Some(link))),
        Ok(None) => assert!(!query.starts_with("check=")),
        Err(error) => assert!(error.to_string().len() < 400),
    }
}

proptest! {
    #![proptest_config(crate::seed::seeded(256))]

    #[test]
    fn a_link_survives_chat_apps(link in link()) {
        let query = link.query();
        prop_assert!(query.chars().all(|c| c.is_ascii_alphanumeric() || "=&.-".contains(c)));
        prop_assert!(query.ends_with(|c: char| c.is_ascii_alphanumeric()));
        let (seal, payload) = query.split_once('&').unwrap();
        for arrived in [
            query.clone(),
            format!("?{query})."),
            format!("{query}&fbclid=IwAR-x_1&utm_source=chat"),
            format!("{query}?fbclid=1"),
            format!("utm_medium=a+b&{payload}&{seal}"),
            query.replace('&', "&amp;"),
            query.to_uppercase(),
            query.bytes().map(|byte| format!("%{byte:02X}")).collect(),
        ] {
            prop_assert_eq!(Link::parse(&arrived), Ok(Some(link.clone())), "{}", arrived);
        }
    }

    #[test]
    fn a_cut_anywhere_is_called_a_cut(link in link()) {
        let query = link.query();
        for end in 1..query.len() {
            prop_assert_eq!(Link::parse(&query[..end]), Err(LinkError::CutOff), "{}", end);
        }
    }

    #[test]
    fn a_changed_character_is_called_a_change(link in link(), at: Index, new in "[0-9a-z]") {
        let mut query = link.query();
        let payload = query.find('&').unwrap() + 1;
        let at = payload + at.index(query.len() - payload);
        prop_assume!(query[at..=at] != new);
        query.replace_range(at..=at, &new);
        prop_assert_eq!(Link::parse(&query), Err(LinkError::Altered));
    }

    #[test]
    fn text_stuck_to_a_link_is_ignored(link in link(), added in "[0-9a-z»…*]{1,9}|%20se%20her|%C2%BB") {
        prop_assert_eq!(Link::parse(&(link.query() + &added)), Ok(Some(link)));
    }

    #[test]
    fn another_sites_parameter_is_no_link_and_harms_none(link in link(), key in "from|game|puzzle") {
        prop_assert_eq!(Link::parse(&format!("{key}=newsletter")), Ok(None));
        let tagged = format!("{}&{key}=newsletter", link.query());
        prop_assert_eq!(Link::parse(&tagged), Ok(Some(link)));
    }

    #[test]
    fn a_query_past_the_limit_is_called_overlong(link in link()) {
        let padded = format!("{}&x={}", link.query(), "1".repeat(MAX_QUERY_BYTES));
        prop_assert_eq!(Link::parse(&padded), Err(LinkError::Overlong));
    }

    #[test]
    fn arbitrary_text_opens_or_is_explained(
        query in "(check=|position=|level=|game=|&|%[0-9a-f]{2}|[0-9,/ sn-]{1,9}|\\PC){0,20}",
    ) {
        assert_opens_or_explains(&query);
    }

    #[test]
    fn arbitrary_sealed_content_opens_or_is_explained(
        payload in "(game|from|puzzle)=([46]|([0-9]{1,3}|[0-3](\\.[0-9]){13}))[sn]\
                    (-(two|let|chain|ending|defence))?(-easy)?(-m[0-7]{0,6})?(-[0-9]{1,22})?",
    ) {
        let query = format!("check={}-{:08x}&{payload}", payload.len(), fingerprint(&payload));
        prop_assert!(!matches!(
            Link::parse(&query),
            Err(LinkError::CutOff | LinkError::Altered | LinkError::Overlong)
        ));
        assert_opens_or_explains(&query);
    }
}
