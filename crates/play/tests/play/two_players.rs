use kalaha_play::{
    Backup, GameAction, GameId, Handicap, LiveGame, MemoryStore, Name, Names, Part, SaveSlot,
    SavedData, Setting, TwoPlayerOptions, mixed_candidate,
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
    live.apply(GameAction::NewGame { id, seats, stones, starter: None }, &mut saved, 2);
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

#[test]
fn a_name_is_the_same_in_any_letter_case() {
    assert!(Name::new("åse ØRN").is_like(Name::new("Åse Ørn")));
    assert!(!Name::new("Åse").is_like(Name::new("Ase")));
}

#[test]
fn the_head_start_follows_its_person() {
    let handicap = Handicap { side: Side::North, stones: 4 };
    for (before, after, side) in [
        (names("Far", "Ida"), names("ida", "Far"), Side::South),
        (names("Far", "Ida"), names("Ida", "Mor"), Side::South),
        (names("Far", ""), names("", "Far"), Side::South),
        (names("Far", "Ida"), names("Ida", "Ida"), Side::North),
        (names("Far", "Ida"), names("Mor", "Idas ven"), Side::North),
        (names("", ""), names("Far", ""), Side::North),
    ] {
        let options = TwoPlayerOptions { names: before, handicap, ..Default::default() };
        assert_eq!(options.renamed(after).handicap.side, side, "{before:?} {after:?}");
    }
}

#[test]
fn a_finished_game_keeps_the_names_that_it_ended_with() {
    let (mut saved, pair) = (SavedData::new(MemoryStore::default()), names("Anna", "Bo"));
    saved.change(|it: &mut TwoPlayerOptions| it.names = pair);
    let mut live = LiveGame::resume(SaveSlot::TwoPlayers, GameId::new(1), &saved);
    finish(&mut live, &mut saved);
    saved.change(|it: &mut TwoPlayerOptions| it.names = names("Bo", "Carl"));
    assert_eq!(saved.names_at_finish(live.committed()), Some(pair));
    saved.reset_running_score(pair);
    assert_eq!(saved.names_at_finish(live.committed()), Some(pair));
}

#[test]
fn an_import_merges_the_options_by_field() {
    let (pair, handicap) = (names("Far", "Ida"), Handicap { side: Side::North, stones: 4 });
    let theirs = TwoPlayerOptions { names: pair, handicap, ..Default::default() };
    let import = |own: TwoPlayerOptions| {
        let [mut here, mut there] = [(); 2].map(|()| SavedData::new(MemoryStore::default()));
        here.change(|it| *it = own);
        there.change(|it| *it = theirs);
        let report = here.import(&there.export(), 1);
        (here.value::<TwoPlayerOptions>(), report.settings_taken, report.settings_kept)
    };
    let both = Vec::from([Setting::Names, Setting::Handicap].map(Part::Setting));

    let own = TwoPlayerOptions { own_name: Name::new("Mor"), ..Default::default() };
    let all = TwoPlayerOptions { names: pair, handicap, ..own };
    assert_eq!(import(own), (all, both.clone(), vec![]));

    let swapped = TwoPlayerOptions { names: names("Ida", "Far"), ..own };
    assert_eq!(import(swapped).0.handicap, Handicap { side: Side::South, stones: 4 });

    let others = TwoPlayerOptions { names: names("Anna", "Bo"), ..own };
    assert_eq!(import(others), (others, vec![], both));
}
