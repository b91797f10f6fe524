use kalaha_rules::*;

use crate::{CROSSROADS, FOUR, game, pit, variants};

#[test]
fn the_board() {
    variants!(Side: Side::South, Side::North);
    variants!(Bowl: Bowl::Pit(_, _), Bowl::Store(_));
    assert_eq!(Side::ALL.map(|side| side.opponent().letter()), ['n', 's']);
    let third = Pit::from_digit('3').unwrap();
    assert_eq!((third.number(), third.index(), third.opposite()), (3, 2, Pit::ALL[3]));
    assert_eq!((Pit::try_from(3), u8::from(third), third.to_string()), (Ok(third), 3, "3".into()));
    let store = Bowl::Pit(Side::North, Pit::ALL[Pit::COUNT - 1]).next();
    assert_eq!((store.index(), store.side()), (Bowl::COUNT - 1, Side::North));
    assert_eq!(Bowl::all().last(), Some(store));
}

#[test]
fn the_choices() {
    variants!(Level: Level::Let, Level::Mellem, Level::Svaer, Level::Mester);
    variants!(Stones: Stones::Four, Stones::Six);
    let _: ([Level; 4], [Stones; 2]) = (Level::ALL, Stones::ALL);
    assert_eq!(const { Level::Svaer.slug() }, "svaer");
    assert_eq!(format!("{:>7}", Level::default().harder().unwrap()), " mellem");
    assert_eq!(" Svær".parse(), Ok(Level::Svaer));
    assert_eq!("guru".parse::<Level>(), Err(UnknownLevel("guru".into())));
    assert_eq!((Stones::try_from(4), u8::from(Stones::default())), (Ok(Stones::Four), 6));
    assert_eq!(Stones::ALL.map(Stones::per_pit), [4, 6]);
}

#[test]
fn positions() {
    variants!(PositionError: PositionError::TooManyStones(_), PositionError::NotSwept);
    use NotationError as E;
    variants!(E: E::Empty, E::PartCount(_), E::PitCount { side: _, found: _ }, E::BadCount(_),
        E::MissingTurn, E::BadTurn(_), E::Position(_));

    let start = Position::start(Stones::Four, Side::South);
    assert_eq!((start.to_string(), start.as_start()), (FOUR.into(), Some(Stones::Four)));
    assert_eq!((perft(&start, 2), start.flipped().turn()), (35, Some(Side::North)));
    assert_eq!(Position::new([MAX_STONES; 14], None), Err(PositionError::TooManyStones(1008)));

    let it: Position = CROSSROADS.parse().unwrap();
    assert_eq!((it.count(Bowl::Store(Side::South)), it.store(Side::North)), (7, 13));
    assert_eq!((it.pits(Side::North), it.on_side(Side::South)), ([1, 0, 0, 0, 0, 0], 27));
    assert_eq!((it.in_pits(), it.total(), it.lead(Side::South)), (28, 48, -6));
    assert_eq!((it.leader(), it.is_over()), (Some(Side::North), false));
    assert_eq!((format_moves(it.legal_moves()), it.sowings().count()), ("12345".into(), 5));
    assert_eq!(it.play(pit(6)), Err(MoveError::EmptyPit(pit(6))));
}

#[test]
fn moves_and_games() {
    variants!(MoveError: MoveError::GameOver, MoveError::EmptyPit(_));
    variants!(ReplayError: ReplayError::NotAPit { number: _, found: _ },
        ReplayError::Illegal { number: _, cause: _ });

    let before: Position = CROSSROADS.parse().unwrap();
    let sowing = Sowing {
        before,
        side: Side::South,
        pit: pit(2),
        last: Bowl::Pit(Side::South, pit(6)),
        capture: Some(Capture { pit: pit(6), stones: 2 }),
        sweep: Some(Sweep { side: Side::South, stones: 26 }),
        after: "0,0,0,0,0,0/35/0,0,0,0,0,0/13 -".parse().unwrap(),
    };
    assert_eq!(before.sow(pit(2)), Ok(sowing));
    assert_eq!((sowing.source().index(), sowing.drops().count()), (1, 4));
    assert!(!sowing.gives_extra_move());

    let mut played = Game::new(before);
    assert_eq!(played.play(pit(2)), Ok(sowing));
    assert_eq!((played.start(), played.position_at(0)), (before, before));
    assert_eq!((played.position(), played.sowings()), (sowing.after, &[sowing][..]));
    assert_eq!(Game::from_moves(before, &Vec::from_iter(played.moves())), Ok(played.clone()));
    assert!(played.continues(&played.until(0)));
    played.truncate(0);
    assert_eq!(played.plies(), 0);

    let json = format!(r#"{{"start":"{FOUR}","moves":"36"}}"#);
    assert_eq!(serde_json::to_string(&game(FOUR, "36")).unwrap(), json);
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game(FOUR, "36"));
}
