//! The pupils, and the openings.

#![allow(clippy::unwrap_used)]

use kalaha_engine::{Engine, MoveOptions};
use kalaha_rules::{Game, Level, Position, Rules, Side, StonesPerPit};
use kalaha_teach::{Opening, Pupil, RuleOfThumb, Weights};

const GAMES: u64 = 200;

/// In percent, against Hard as it varies.
fn score(pupil: Pupil) -> u64 {
    let mut engine = Engine::new();
    let halves = (0..GAMES).map(|seed| {
        let options =
            MoveOptions { computer: Level::Hard.into(), seed, varies: true, budget: u64::MAX };
        let mut position =
            Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::ALL[seed as usize % 2]);
        while let Some(side) = position.turn() {
            let pit = match side {
                Side::South => pupil.choose(position),
                Side::North => engine.choose(position, options).map(|it| it.pit),
            };
            position = position.play(pit.unwrap()).unwrap();
        }
        (position.lead(Side::South).signum() + 1) as u64
    });
    50 * halves.sum::<u64>() / GAMES
}

#[test]
fn the_rules_of_thumb_take_a_pupil_to_an_even_game_with_hard() {
    let stores_alone =
        RuleOfThumb::ALL[2..].iter().fold(Weights::FITTED, |it, rule| it.without(*rule));
    let [taught, untaught] =
        [Weights::FITTED, stores_alone].map(|weights| score(Pupil { weights, sees_reply: true }));
    assert!(taught >= 50 && untaught < 40, "{taught} and {untaught}");
}

#[test]
fn a_pupil_moves_under_every_rule_set() {
    for rules in Rules::ALL {
        let start = Position::start(rules, StonesPerPit::SIX, Side::South);
        assert!(Pupil { weights: Weights::FITTED, sees_reply: false }.choose(start).is_some());
    }
}

#[test]
fn the_openings_list_every_turn_and_each_margin_is_that_of_the_best_answer() {
    for (stones, value) in Opening::STONES.into_iter().zip([8, 4]) {
        let all = Opening::all(stones);
        assert_eq!((all.len(), all[0].turns[0].margin), (11, value));
        for opening in &all {
            let turns = kalaha_teach::turn::all(opening.game.position());
            let played = |turn: Vec<_>| -> Game {
                opening
                    .game
                    .clone()
                    .followed_by(turn.iter().map(|it: &kalaha_rules::Sowing| it.pit))
                    .unwrap()
            };
            let games = Vec::from_iter(turns.map(played));
            assert!(games.iter().all(|game| opening.played_in(game).is_some()));
            assert!(games.len() == opening.turns.len() && opening.turns[0].proven);
        }
        for answer in &all[1..] {
            let first = all[0].played_in(&answer.game).unwrap();
            assert!(first.proven && first.margin == -answer.turns[0].margin);
        }
    }
}
