use kalaha_play::{
    Backup, GameAction, GameId, Handicap, LiveGame, MemoryStore, Name, Names, SaveSlot, SavedData,
    TwoPlayerOptions, mixed_candidate,
};
use kalaha_rules::{Position, Rules, Seats, Side, StonesPerPit};

fn names(south: &str, north: &str) -> Names {
    Names([Name::new(south), Name::new(north)])
}

fn finish(live: &mut LiveGame, saved: &mut SavedData) -> Option<Side> {
    while let Some(pit) = live.committed().game.position().legal_moves().last() {
        live.apply(GameAction::Play(pit), saved, 1);
        live.apply(GameAction::Skip, saved, 1);
    }
    live.committed().game.winner()
}

#[test]
fn a_name_is_short_and_on_one_line() {
    let tidied = ["  Søren \n Å ", "a\u{202e}b\0", "🎉🎉🎉🎉🎉🎉a🎉", "<b>{0}</b>", " \t"];
    let expected = ["Søren Å", "ab", "🎉🎉🎉🎉🎉🎉a", "<b>{0}</b>", ""];
    assert_eq!(tidied.map(|text| Name::new(text).to_string()), expected);
}

#[test]
fn a_handicap_comes_from_both_sides_alike_and_is_known_again() {
    let even = Position::start(Rules::STANDARD, StonesPerPit::default(), Side::South);
    let given = Handicap { side: Side::North, stones: 4 }.given(even);
    assert_eq!(given.to_string(), "6,6,6,6,5,5/0/6,6,6,6,5,5/4 s");
    for (number, stones) in (0..200).zip(Handicap::SIZES[1..].iter().cycle()) {
        let start = mixed_candidate(Rules::AVALANCHE, StonesPerPit::ALL[0], number);
        let handicap = Handicap { side: Side::ALL[number as usize % 2], stones: *stones };
        assert_eq!(Handicap::of(handicap.given(start)), Some((handicap, start)));
    }
    assert_eq!(Handicap { side: Side::North, stones: 200 }.given(even), even);
}

#[test]
fn the_score_follows_the_two_names_and_a_rematch_has_the_other_start() {
    let mut saved = SavedData::new(MemoryStore::default());
    saved.change(|it: &mut TwoPlayerOptions| {
        (it.names, it.handicap) = (names("Anna", "Bo"), Handicap { side: Side::North, stones: 12 });
    });
    let mut live = LiveGame::resume(SaveSlot::TwoPlayers, GameId::new(1), &saved);
    assert_eq!(finish(&mut live, &mut saved), Some(Side::North));
    // The same game, finished again, counts once.
    live.apply(GameAction::Undo, &mut saved, 1);
    finish(&mut live, &mut saved);
    let (id, seats, stones) = (GameId::new(2), Seats::TWO_PEOPLE, StonesPerPit::ALL[0]);
    live.apply(GameAction::NewGame { id, seats, stones }, &mut saved, 2);
    assert_eq!(live.committed().game.start().to_string(), "2,2,2,2,2,2/0/2,2,2,2,2,2/12 n");

    let mut restored = SavedData::new(MemoryStore::default());
    restored.import(&Backup::from_text(&saved.export().to_json()).unwrap(), 3);
    assert_eq!(restored.export(), saved.export());
    let wins = |pair| restored.running_score(pair).wins;
    let pairs = [names("Anna", "Bo"), names("bo", "ANNA"), names("Anna", "Carl")];
    assert_eq!(pairs.map(wins), [[0, 1], [1, 0], [0, 0]]);
    assert!(restored.results().is_empty());
    saved.reset_running_score(pairs[1]);
    assert_eq!(saved.running_score(pairs[0]).wins, [0, 0]);
}
