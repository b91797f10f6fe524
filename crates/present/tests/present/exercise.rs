use kalaha_play::Progress;
use kalaha_present::exercise::*;
use kalaha_teach::{Difficulty, Exercise, Lesson, Puzzle, PuzzleTheme, collection};
use kalaha_text::Lang;

use crate::support::*;

/// Its puzzle is the collection's 101st.
const TODAY: i32 = 100;

fn open(index: usize) -> OpenPuzzle {
    OpenPuzzle::new(collection::all()[index].clone(), TODAY)
}

fn said(exercise: &Exercise) -> String {
    Advice::of(Lang::Da, exercise, open(0).script(Lang::Da, &Progress::default())).spoken()
}

#[test]
fn the_coach_follows_the_attempt_from_either_side() {
    let chain = &collection::all()[0];
    let flipped = Puzzle::new(chain.theme(), chain.difficulty(), chain.solution().flipped());
    for mut exercise in [chain.exercise(), flipped.unwrap().exercise()] {
        assert_eq!(said(&exercise), "Kun én rækkefølge virker. Få 3 ekstra ture i træk.");
        exercise.play(pit(6));
        assert!(said(&exercise).starts_with("Rigtigt!"));
        exercise.play(pit(1));
        assert!(said(&exercise).starts_with("Ikke helt. Fra hul 1 er der 6 skridt til kalahaen"));

        let mut revealed = exercise.clone();
        revealed.reveal();
        assert!(said(&revealed).ends_with("Løsningen er hul 6, 5 og 6 i den rækkefølge."));

        exercise.try_again();
        [5, 6].into_iter().for_each(|number| exercise.play(pit(number)));
        assert_eq!(said(&exercise), "Opgaven er løst! Du fik 3 ekstra ture i træk.");
    }
}

#[test]
fn the_days_puzzle_feeds_the_streak_and_one_from_elsewhere_counts_for_nothing() {
    let solution = game("1,0,0,0,0,1/20/3,0,0,1,0,0/22 s", "6");
    let foreign = Puzzle::new(PuzzleTheme::Chain, Difficulty::Easy, solution).unwrap();
    for (puzzle, title, counted) in [
        (open(0), "Opgave 1", (1, 1)),
        (open(100), "Dagens opgave", (1, 2)),
        (OpenPuzzle::new(foreign, TODAY), "Delt opgave", (0, 1)),
    ] {
        let mut progress = Progress { puzzle_days: [TODAY - 1].into(), ..Progress::default() };
        assert!(!puzzle.is_solved(&progress));
        puzzle.mark_solved(&mut progress);
        assert_eq!(puzzle.title(Lang::Da), title);
        assert_eq!((progress.puzzles.len(), progress.puzzle_days.len()), counted);
        assert_eq!(puzzle.is_solved(&progress), counted.0 == 1);
        let achievement = puzzle.script(Lang::Da, &progress).achievement;
        assert_eq!(achievement.contains("2 dage i træk"), puzzle.is_daily());
    }
}

#[test]
fn solving_one_of_each_kind_shows_in_the_overview_and_leads_on_within_the_kind() {
    let mut progress = Progress::default();
    (0..12).for_each(|index| open(index).mark_solved(&mut progress));
    assert_eq!(Overview::of(Lang::Da, &progress, TODAY).total, "12 af 384 løst");
    for (index, solved) in collection::all()[..12].iter().enumerate() {
        let kind = PuzzleKind::of(&progress, solved.theme(), solved.difficulty());
        assert_eq!((kind.solved, kind.all), (1, 32));
        assert_eq!(
            (kind.next.theme(), kind.next.difficulty()),
            (solved.theme(), solved.difficulty())
        );
        assert_ne!(kind.next, solved);
        assert_eq!(open(index).next(&progress), kind.next);
    }
}

#[test]
fn a_lesson_is_numbered_within_its_chapter() {
    assert_eq!(lesson_place(Lang::Da, Lesson::Lap), "Regel 2 af 5");
    assert_eq!(lesson_place(Lang::Da, Lesson::Plan), "Godt råd 4 af 4");
}
