//! How a game was lost, and which of its moves are told of.

mod common;

use kalaha_engine::Engine;
use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Computer, Game, Level, Seat, Seats, Side};
use kalaha_teach::{Grade, HowLost, Review, RuleOfThumb, Story};

const AGAINST_EASY: Seats =
    Seats::person_at(Side::South, Seat::Computer(Computer::Level(Level::Easy)));

/// Stops as soon as `is_enough`.
fn told(game: Game, seats: Seats, is_enough: fn(&Review) -> bool) -> Review {
    let (mut engine, mut review) = (Engine::new(), Review::new(game, seats, 0));
    review.tell_story();
    while let Some(position) = review.wanted().first().copied().filter(|_| !is_enough(&review)) {
        review.accept(position, engine.analyse(position, 20_000).expect("a game in progress"));
    }
    review
}

fn game(start: &str, moves: &str) -> Game {
    Game::replay(start.parse().expect("a position"), moves).expect("legal moves")
}

#[test]
fn every_loss_has_an_account_that_the_values_bear_out() {
    let mut turned = 0;
    for review in (0..24).map(|seed| told(common::played_out(seed), AGAINST_EASY, |_| false)) {
        let Some(loser) = review.game().position().winner().map(Side::opponent) else {
            assert_eq!(HowLost::of(&review), None);
            continue;
        };
        let plies = review.game().plies();
        let margins = Vec::from_iter((0..plies).map(|it| review.standing_of(loser, it).unwrap()));
        let lost_from = match HowLost::of(&review).unwrap() {
            HowLost::GaveUpEarly(_) => panic!("the game was played to its end"),
            HowLost::Turned { ply, proven } => {
                assert_eq!(review.game().position_at(ply).turn(), Some(loser));
                assert!(review.verdict(ply).unwrap().cost > 0);
                assert!(!proven || margins[ply].margin >= 0 && margins[ply].proven);
                turned += 1;
                ply + 1
            }
            HowLost::Slipped { ply } => {
                assert!(margins[ply].margin >= 0);
                ply + 1
            }
            HowLost::LostFromStart { .. } => 0,
        };
        assert!(margins[lost_from..].iter().all(|standing| standing.margin < 0));
    }
    assert!(turned >= 12, "{turned}");
}

#[test]
fn a_loss_is_not_blamed_on_a_move_where_there_was_no_way_out() {
    let review = told(game("1,1,0,0,0,0/10/0,0,0,0,0,1/20 s", "26"), AGAINST_EASY, |_| false);
    assert_eq!(HowLost::of(&review), Some(HowLost::LostFromStart { proven: true }));
}

#[test]
fn small_steps_are_not_called_a_turning_point() {
    let lost = (0..).map(common::played_out).find(|it| it.position().winner() == Some(Side::North));
    let lost = lost.unwrap();
    let mut review = Review::new(lost.clone(), AGAINST_EASY, 0);
    // By these estimates, South slides by one stone for each move in the game.
    for (ply, sowing) in (0_i8..).zip(lost.sowings()) {
        let margin = if sowing.side == Side::South { 3 - ply } else { ply - 3 };
        let value = PitValue { pit: sowing.pit, margin, exact: false, line: vec![sowing.pit] };
        review.accept(
            sowing.before,
            Analysis { best: sowing.pit, values: vec![value], positions: 1 },
        );
    }
    assert_eq!(HowLost::of(&review), Some(HowLost::Slipped { ply: 3 }));
}

#[test]
fn the_turning_point_comes_before_the_opening_is_analysed_and_stays() {
    let mut early = 0;
    for game in (0..8).map(common::played_out).filter(|it| it.position().winner().is_some()) {
        let partly = told(game.clone(), AGAINST_EASY, |review| HowLost::of(review).is_some());
        assert_eq!(HowLost::of(&partly), HowLost::of(&told(game, AGAINST_EASY, |_| false)));
        early += usize::from(!partly.is_analysed());
    }
    assert!(early > 0);
}

#[test]
fn the_story_tells_of_the_costliest_moves_and_a_best_one() {
    for seed in 0..8 {
        let review = told(common::played_out(seed), AGAINST_EASY, |_| false);
        let story = Story::of(&review);
        assert_eq!((Some(review.ply()), story.side), (story.focus, Some(Side::South)));
        assert!((1..=3).contains(&story.costliest.len()), "{story:?}");
        let least = story.costliest.iter().map(|ply| review.verdict(*ply).unwrap().cost).min();
        for (ply, _, verdict) in review.own_choices() {
            let is_told = story.costliest.contains(&ply) || story.focus == Some(ply);
            assert!(is_told || Some(verdict.cost) <= least);
            assert!(story.best != Some(ply) || verdict.grade == Grade::Best);
        }
    }
}

#[test]
fn where_two_people_played_the_story_is_the_losers() {
    let thrown_away = game("3,1,1,0,1,4/23/1,1,1,7,0,1/28 s", "66456543344556");
    for (game, loser) in [(thrown_away.flipped(), Side::North), (thrown_away, Side::South)] {
        let story = Story::of(&told(game, Seats::TWO_PEOPLE, |_| false));
        assert_eq!(story.side, Some(loser));
        assert_eq!(story.how_lost, Some(HowLost::Turned { ply: 0, proven: true }));
    }
}

#[test]
fn giving_up_is_the_whole_story_only_of_a_game_that_was_not_lost() {
    let account = |moves| {
        let game = game("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", moves).given_up_by(Some(Side::South));
        HowLost::of(&told(game, AGAINST_EASY, |_| false)).expect("a loser")
    };
    assert!(matches!(account("3"), HowLost::GaveUpEarly(standing) if standing.margin == 8));
    assert_eq!(account("1").turning_ply(), Some(0));
}

#[test]
fn a_habit_stands_out_only_if_it_is_repeated_and_has_no_equal() {
    use RuleOfThumb::{Guard, Wait};
    let lists: [&[RuleOfThumb]; 4] =
        [&[Wait], &[Wait, Guard], &[Wait, Guard, Guard, Wait], &[Wait, Guard, Wait]];
    assert_eq!(lists.map(|habits| Wait.stands_out(habits)), [false, false, false, true]);
}
