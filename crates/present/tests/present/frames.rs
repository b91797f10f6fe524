//! The frames of a sowing.

use std::collections::HashSet;

use kalaha_play::{Beat, Playback};
use kalaha_present::board::{Frame, Motion};
use kalaha_rules::{Bowl, Game, Level, Position, Rules, Seats, Side, StonesPerPit};
use proptest::prelude::*;

use crate::support::{pit, seeded};

fn frames(game: &Game) -> Vec<Frame> {
    let mut playback = Playback::played_by(game.until(0), Seats::against(Level::Easy));
    let mut frames = vec![Frame::of(&playback)];
    playback.follow(game);
    while !playback.is_settled() {
        frames.push(Frame::of(&playback));
        playback.tick();
    }
    frames.push(Frame::of(&playback));
    frames
}

fn game(position: &str, moves: &str) -> Game {
    Game::replay(position.parse().unwrap(), moves).unwrap()
}

#[test]
fn a_count_rises_when_the_stone_lands() {
    let frames = frames(&game("0,0,0,0,3,1/0/1,1,1,1,1,1/0 s", "5"));
    let counts = |bowl| frames.iter().map(|frame| frame.count(bowl)).collect::<Vec<_>>();
    assert_eq!(counts(Bowl::Pit(Side::South, pit(5))), [3, 2, 1, 0, 0, 0]);
    assert_eq!(counts(Bowl::Pit(Side::South, pit(6))), [1, 1, 1, 2, 2, 2]);
    assert_eq!(counts(Bowl::Store(Side::South)), [0, 0, 0, 0, 1, 1]);
}

#[test]
fn the_computers_pit_a_capture_and_the_sweep_each_get_their_beats() {
    let frames = frames(&game("2,0,0,0,4,0/0/1,0,0,0,0,0/0 n", "1"));
    let beats: Vec<Beat> = frames.iter().filter_map(|frame| Some(frame.scene?.beat)).collect();
    use Beat::*;
    assert_eq!(beats, [Aim, Sow(0), Sow(1), Strike, Capture, Halt, Sweep]);
}

#[test]
fn a_skip_finishes_one_sowing_only() {
    let game = game("4,4,4,4,4,4/0/4,4,4,4,4,4/0 s", "36");
    let mut playback = Playback::played_by(game.until(0), Seats::TWO_PEOPLE);
    playback.follow(&game);
    playback.tick();
    playback.skip();
    assert_eq!(Frame::of(&playback).shown, game.until(1));
    assert_eq!(playback.scene().unwrap().beat, Beat::Sow(0));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn marbles_move_only_by_flying_and_never_share_a_slot(
        picks in prop::collection::vec(0..6usize, 120),
    ) {
        let mut game = Game::new(Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South));
        for pick in picks {
            game.position().legal_moves().cycle().nth(pick).map(|pit| game.play(pit).unwrap());
        }
        for pair in frames(&game).windows(2) {
            for (before, after) in pair[0].marbles.iter().zip(&pair[1].marbles) {
                let has_flown = matches!(after.motion, Motion::Flying { from, .. } if from == before.place);
                prop_assert!(after.place == before.place || has_flown);
            }
            let mut taken = HashSet::new();
            for marble in pair[1].marbles.iter().filter(|it| it.motion != Motion::Lifted) {
                prop_assert!(taken.insert((marble.place.bowl, marble.place.slot)));
            }
        }
    }
}
