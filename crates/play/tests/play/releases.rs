//! What each release stored and shared must open whole.
//!
//! Each folder in `tests/releases` was written by the release that it is named for, and is never
//! edited: a browser's `storage.json`, its `backup.json`, and `expected.txt`, which tells what they
//! hold. A row of `links.tsv` is a query and what it opens as.

use std::{fs, path::Path};

use kalaha_play::{
    Backup, MistakeBook, Names, NextGame, Progress, PuzzleNotes, SaveSlot, SavedData, SavedGame,
    Settings, TwoPlayerOptions,
    link::{Link, read_tree, read_turn, write_lines},
};
use kalaha_rules::{Game, Rules, Seat, Seats, Side, Variant, format_moves};
use kalaha_teach::Review;
use serde_json::json;

use crate::support::Browser;

fn game(game: &Game) -> String {
    let (start, moves) = (game.start().with_rules_named(), format_moves(game.moves()));
    format!("{start}, moves {moves}, given up by {:?}", game.gave_up())
}

fn seats(seats: Seats) -> String {
    let seat = |side| match seats.of(side) {
        Seat::Computer(computer) => computer.to_string(),
        other => format!("{other:?}"),
    };
    Side::ALL.map(seat).join(" against ")
}

fn names(names: Names) -> String {
    json!(names).to_string()
}

fn variant(Variant { rules, mixed }: Variant) -> String {
    format!("{rules} (mixed {mixed})")
}

fn saved_game(it: &SavedGame) -> String {
    let state = format!("helped {}, can redo {}", it.helped, it.can_redo());
    format!("{} {}, {}, {state}", it.id, seats(it.seats), game(&it.game))
}

/// All that a player can see of what is saved, a fact a line.
fn facts(saved: &SavedData) -> Vec<String> {
    let mut facts = Vec::new();
    let Settings { speed, sound, vibration, preview, theme, language, shortcuts, coach, starter } =
        saved.value();
    facts.push(format!("settings {speed:?} {theme:?} {language:?} {starter:?}"));
    facts.push(format!("switches {sound} {vibration} {preview} {shortcuts} {coach}"));
    let next: NextGame = saved.value();
    let (stones, computer, starter) = (next.stones, next.computer, next.next_starter);
    facts.push(format!("next game {} {stones} {computer} {starter:?}", variant(next.variant)));

    for slot in SaveSlot::ALL {
        facts.extend(saved.game(slot).map(|it| format!("{slot:?} {}", saved_game(&it))));
    }
    for (_, it) in saved.waiting_games() {
        facts.push(format!("waiting for {:?} {} at {}", it.slot, saved_game(&it.saved), it.at));
    }
    for (_, it) in saved.finished_games() {
        let mut review = Review::new(it.game.clone(), it.seats, 0);
        saved.recall_analysis(&mut review);
        let (who, costs) = (names(it.names), Vec::from_iter(review.verdicts().map(|it| it.2.cost)));
        let played = format!("{} {who}, {} at {}", seats(it.seats), game(&it.game), it.at);
        facts.push(format!("finished {played}, costs {costs:?}"));
    }
    for (_, it) in saved.friend_games() {
        let state = format!("{:?} {:?}, assumed {}", it.side, it.stage(), it.is_side_assumed);
        facts.push(format!("friend {} {} {}, {state}", it.id, names(it.names), game(&it.game)));
    }
    for it in saved.results() {
        let (computer, margin, helped, at) = (it.computer, it.margin, it.helped, it.at);
        facts.push(format!("result {} {computer} {margin} {helped} {at}", variant(it.variant)));
    }
    let strengths = Rules::NAMED.map(|rules| saved.strength(Variant { rules, mixed: false }));
    facts.push(format!("strengths {:?}", strengths.map(|it| it.points())));

    let two: TwoPlayerOptions = saved.value();
    let (handicap, score) = (two.handicap, saved.running_score(two.names));
    facts.push(format!("two players {} {:?} {}", names(two.names), two.facing, two.tips));
    facts.push(format!("head start {:?} {}", handicap.side, handicap.stones));
    facts.push(format!("score {:?} {}, own name {}", score.wins, score.draws, json!(two.own_name)));

    let Progress { lessons, puzzles, puzzle_days, .. } = saved.value();
    facts.push(format!("progress {lessons:?} {puzzles:?} {puzzle_days:?}"));
    let notes: PuzzleNotes = saved.value();
    let days = json!([notes.shown, notes.hinted, notes.solved_with_tip]);
    facts.push(format!("puzzle notes {:?} {days}", notes.begun));
    let book: MistakeBook = saved.value();
    for it in book.games {
        let habits = Vec::from_iter(it.broken_rules().map(|rule| rule.slug()));
        facts.push(format!("studied {} {} {} {habits:?}", it.id, it.moves, it.cost));
    }
    for it in book.mistakes {
        let (position, best) = (it.position.with_rules_named(), it.analysis().unwrap().best);
        let state = format!("solves {}, wait {:?}", it.solves, it.days_to_wait(20_810));
        facts.push(format!("mistake {position}, played {}, best {best}, {state}", it.played));
    }
    facts
        .push(format!("discarded {}", json!(saved.export())["values"]["kalaha.discarded"]["data"]));
    facts.sort();
    facts
}

fn opened(query: &str) -> String {
    if let Ok(Some(turn)) = read_turn(query) {
        let who = format!("{} from {:?}", names(turn.names), turn.sender);
        return format!("turn {} {who}, {}", turn.id, game(&turn.game));
    }
    if query.contains("tree=") || query.contains("lines=") {
        let cursor = read_tree(query).unwrap().unwrap();
        return format!("tree {} {}", cursor.tree.start().with_rules_named(), write_lines(&cursor));
    }
    match Link::parse(query).unwrap().unwrap() {
        Link::Game { game: played, seats: who, names: named, ply } => {
            let named = if named.is_empty() { String::new() } else { format!(" {}", names(named)) };
            format!("game {}{named}, {}, ply {ply:?}", seats(who), game(&played))
        }
        Link::Position { position, computer } => {
            let computer = computer.map(|it| it.to_string());
            format!("position {}, {computer:?}", position.with_rules_named())
        }
        Link::Puzzle(it) => {
            format!("puzzle {}, {:?} {:?}", game(it.solution()), it.goal(), it.difficulty())
        }
    }
}

#[test]
fn every_releases_storage_backup_and_links_open_whole() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases"));
    let folders = Vec::from_iter(folders.unwrap().map(|entry| entry.unwrap().path()));
    assert!(folders.len() >= 2);
    for folder in folders {
        let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap();
        let expected = Vec::from_iter(read("expected.txt").lines().map(str::to_owned));

        let stored = serde_json::from_str(&read("storage.json")).unwrap();
        let upgraded = Browser::holding(&stored);
        assert_eq!(upgraded.checked().problems(), [], "{folder:?}");
        assert_eq!(facts(&upgraded.saved()), expected, "{folder:?}");
        assert_eq!(upgraded.contents(), stored, "{folder:?}");

        for backup in [Backup::from_text(&read("backup.json")).unwrap(), upgraded.backup()] {
            let restored = Browser::default();
            let report = restored.import(&backup);
            assert_eq!((report.unreadable, report.newer), (vec![], 0), "{folder:?}");
            assert_eq!(facts(&restored.saved()), expected, "{folder:?}");
            assert!(!upgraded.import(&backup).changed_anything, "{folder:?}");
        }

        for (query, expected) in read("links.tsv").lines().map(|row| row.split_once('\t').unwrap())
        {
            assert_eq!(opened(query), expected, "{query}");
        }
    }
}
