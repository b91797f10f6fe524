//! Showing moves under house rules.

use kalaha_play::Playback;
use kalaha_present::board::{Frame, Motion};
use kalaha_rules::{Bowl, Game, Pit, Position, Rules, Side, Sowing, StonesPerPit};

fn games() -> impl Iterator<Item = Game> {
    Rules::ALL.into_iter().flat_map(|rules| {
        (0..6).map(move |seed| {
            let mut game = Game::new(Position::start(rules, StonesPerPit::default(), Side::South));
            while let Some(pit) = game.position().legal_moves().cycle().nth(seed + game.plies()) {
                game.play(pit).unwrap();
            }
            game
        })
    })
}

fn about_to_show(sowing: &Sowing) -> Playback {
    let mut playback = Playback::watched(Game::from_moves(sowing.before, &[sowing.pit]).unwrap());
    playback.rewind(1);
    playback
}

#[test]
fn the_marbles_end_where_the_rules_put_them_and_get_there_by_flying() {
    for sowing in games().flat_map(|game| game.sowings().to_vec()).step_by(3) {
        let mut playback = about_to_show(&sowing);
        while !playback.is_settled() {
            let before = Frame::of(&playback).marbles;
            playback.tick();
            for (before, now) in before.iter().zip(Frame::of(&playback).marbles) {
                let took_off =
                    matches!(now.motion, Motion::Flying { from, .. } if from == before.place);
                assert!(now.place == before.place || took_off, "{sowing:?}");
            }
        }
        let frame = Frame::of(&playback);
        assert!(Bowl::all().all(|bowl| frame.count(bowl) == usize::from(sowing.after.count(bowl))));
    }
}

#[test]
fn a_long_relay_shows_every_lift_and_goes_ever_faster() {
    let start = Position::parse(Rules::AVALANCHE, "5,6,2,6,5,9/0/1,16,3,12,7,0/0 s");
    let longest = start.unwrap().sow(Pit::ALL[5]).unwrap();
    let lifts: Vec<_> = longest.lifts().collect();
    assert_eq!(lifts.len(), 64);

    let (mut playback, mut millis) = (about_to_show(&longest), vec![0; lifts.len()]);
    while let Some(scene) = playback.scene() {
        if let Some(stroke) = scene.stroke() {
            assert_eq!(stroke.lift, lifts[stroke.earlier_lifts]);
            millis[stroke.earlier_lifts] += scene.millis();
        }
        playback.tick();
    }
    assert!(millis.iter().all(|millis| *millis >= 140), "{millis:?}");
    assert!(millis[6..].is_sorted_by(|earlier, later| earlier >= later), "{millis:?}");
    assert!(millis.iter().sum::<u32>() < 20_000, "{millis:?}");
}
