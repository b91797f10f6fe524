//! What holds in every game and for every input.

use kalaha_rules::{Bowl, Game, HouseRule, Level, Position, Rules, Side, StonesPerPit};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn games() -> impl Strategy<Value = Game> {
    let start = (select(&Rules::ALL), select(&StonesPerPit::ALL), select(&Side::ALL))
        .prop_map(|(rules, stones, side)| Position::start(rules, stones, side));
    (start, prop::collection::vec(0..60_usize, 0..120)).prop_map(|(start, picks)| {
        let mut game = Game::new(start);
        for pick in picks {
            let Some(pit) = game.position().legal_moves().cycle().nth(pick) else { break };
            game.play(pit).expect("a legal move");
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1200) })]

    #[test]
    fn stones_are_conserved(game in games()) {
        for sowing in game.sowings() {
            prop_assert_eq!(sowing.after.total(), game.start().total());
        }
    }

    #[test]
    fn a_flipped_game_is_the_same_game_with_the_other_winner(game in games()) {
        let flipped = game.flipped();
        prop_assert!(flipped.moves().eq(game.moves()));
        prop_assert_eq!(flipped.position(), game.position().flipped());
        prop_assert_eq!(flipped.position().winner(), game.position().winner().map(Side::opponent));
    }

    #[test]
    fn the_trace_names_the_stones_lifted_and_the_pit_captured(game in games()) {
        for sowing in game.sowings().iter().filter(|sowing| sowing.lifts().count() == 1) {
            prop_assert_eq!(usize::from(sowing.lifted()), sowing.drops().count());
            prop_assert_eq!(sowing.captured_pit().is_some(), sowing.capture.is_some_and(|it| it.stones > 1));
            if let (Some(pit), Some(capture)) = (sowing.captured_pit(), sowing.capture) {
                let sown = sowing.drops().filter(|bowl| *bowl == pit).count() as u8;
                prop_assert_eq!(sowing.before.count(pit) + sown + 1, capture.stones);
                prop_assert_eq!((pit.side(), sowing.after.count(pit)), (sowing.side.opponent(), 0));
            }
        }
    }

    #[test]
    fn a_relay_goes_on_from_each_last_stone_and_ends_within_its_laps(game in games()) {
        let relays = game.start().rules().has(HouseRule::Relay);
        for sowing in game.sowings() {
            let lifts: Vec<_> = sowing.lifts().collect();
            prop_assert!(relays || lifts.len() == 1);
            prop_assert!(lifts.windows(2).all(|pair| pair[0].last == pair[1].source && pair[1].stones > 1));
            prop_assert!(sowing.drops().all(|bowl| bowl != Bowl::Store(sowing.side.opponent())));
            let laps = usize::from(sowing.after.store(sowing.side) - sowing.before.store(sowing.side));
            prop_assert!(sowing.drops().count() < 13 * (laps + 1));
        }
    }

    #[test]
    fn a_turn_is_its_extra_moves_and_one_more(game in games()) {
        for turn in kalaha_rules::turns(game.sowings()) {
            prop_assert!(turn.iter().rev().skip(1).all(|sowing| sowing.gives_extra_move()));
        }
        if let Some(last) = game.sowings().last() {
            prop_assert_eq!(game.last_turn(last.side).last(), Some(last));
        }
    }

    #[test]
    fn taking_back_restores_the_exact_position(game in games()) {
        let mut undone = game.clone();
        for (ply, sowing) in game.sowings().iter().enumerate().rev() {
            undone.truncate(ply);
            prop_assert_eq!(undone.position(), sowing.before);
        }
    }

    #[test]
    fn the_trace_accounts_for_the_movers_store(game in games()) {
        for sowing in game.sowings() {
            let store = Bowl::Store(sowing.side);
            let sown = sowing.drops().filter(|bowl| *bowl == store).count() as u8;
            let captured = sowing.capture.map_or(0, |capture| capture.stones);
            let swept = sowing.sweep.filter(|s| s.side == sowing.side).map_or(0, |s| s.stones);
            let gained = sowing.after.count(store) - sowing.before.count(store);
            prop_assert_eq!(sowing.stored(), sown + captured);
            prop_assert_eq!(gained, sown + captured + swept);
            prop_assert_eq!(sowing.drops().last(), Some(sowing.last));
        }
    }

    #[test]
    fn both_seats_play_by_the_same_rules(game in games()) {
        for sowing in game.sowings() {
            prop_assert_eq!(sowing.before.flipped().play(sowing.pit), Ok(sowing.after.flipped()));
        }
    }

    #[test]
    fn notation_round_trips(game in games()) {
        let (rules, text) = (game.start().rules(), game.position().to_string());
        prop_assert_eq!(Position::parse(rules, &text), Ok(game.position()));
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    }

    #[test]
    fn any_text_is_read_or_refused(text in ".*|(([0-9]{1,2},){5}[0-9]/[0-9]{1,3}[/ ]){2}[snæ-]") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert!(position.total() <= 72);
            prop_assert_eq!(position.is_over(), position.legal_moves().count() == 0);
        }
        if let Ok(game) = Game::replay(Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South), &text) {
            prop_assert_eq!(game.position().total(), 72);
        }
        if let Err(error) = text.parse::<Level>() {
            prop_assert!(error.to_string().chars().count() < 100);
        }
    }
}
