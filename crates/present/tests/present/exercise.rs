use kalaha_play::{MistakeBook, Progress, PuzzleNotes};
use kalaha_present::exercise::*;
use kalaha_rules::{Sowing, Strength};
use kalaha_teach::{
    Difficulty, Exercise, Goal, Lesson, Puzzle, RuleOfThumb, Status, Theme, collection,
};
use kalaha_text::Lang;

use crate::support::*;

/// Its puzzle is the collection's 101st.
const TODAY: i32 = 100;

fn newcomer(today: i32) -> PuzzleHistory {
    PuzzleHistory {
        progress: Progress::default(),
        notes: PuzzleNotes::default(),
        today,
        rating: Strength::FIRST,
    }
}

fn open(puzzle: &Puzzle, history: &PuzzleHistory) -> OpenPuzzle {
    OpenPuzzle::new(puzzle.clone(), history.clone())
}

fn solve(puzzle: &Puzzle, history: &mut PuzzleHistory) {
    open(puzzle, history).mark_solved(&mut history.progress);
}

fn give_up(puzzle: &Puzzle, history: &mut PuzzleHistory) {
    let mut exercise = puzzle.exercise();
    exercise.reveal();
    open(puzzle, history).note(&exercise, &mut history.notes);
}

fn said(exercise: &Exercise) -> String {
    let script = open(&collection::all()[0], &newcomer(TODAY)).script(Lang::Da);
    Advice::of(Lang::Da, exercise, script).whole().text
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
    let foreign = Puzzle::new(Theme::Chain, Difficulty::Easy, solution).unwrap();
    for (puzzle, title, counted) in [
        (&collection::all()[0], "Opgave", (1, 1)),
        (&collection::all()[100], "Dagens opgave", (1, 2)),
        (&foreign, "Delt opgave", (0, 1)),
    ] {
        let mut history = newcomer(TODAY);
        history.progress.puzzle_days.insert(TODAY - 1);
        assert!(!open(puzzle, &history).is_solved());
        solve(puzzle, &mut history);
        let (puzzle, progress) = (open(puzzle, &history), &history.progress);
        assert_eq!(puzzle.title(Lang::Da), title);
        assert_eq!((progress.puzzles.len(), progress.puzzle_days.len()), counted);
        assert_eq!(puzzle.is_solved(), counted.0 == 1);
        let achievement = puzzle.script(Lang::Da).achievement;
        assert_eq!(achievement.text.contains("2 dage i træk"), puzzle.is_todays());
    }
}

#[test]
fn a_puzzle_begun_before_midnight_is_finished_for_its_own_day() {
    // The first day's is a chain of three moves.
    let (mut history, puzzle) = (newcomer(0), collection::of_day(0));
    let mut exercise = puzzle.exercise();
    [6, 5].into_iter().for_each(|number| exercise.play(pit(number)));
    open(puzzle, &history).note(&exercise, &mut history.notes);
    assert_eq!(PuzzleHistory { today: 2, ..history.clone() }.daily(), collection::of_day(2));

    history.today = 1;
    let reloaded = open(history.daily(), &history);
    assert_eq!(reloaded.title(Lang::Da), "Gårsdagens opgave");
    let mut exercise = reloaded.exercise();
    exercise.play(pit(6));
    assert_eq!(exercise.status(), Status::Solved);

    solve(puzzle, &mut history);
    assert_eq!(Vec::from_iter(history.progress.puzzle_days.clone()), [0]);
    assert_eq!([history.daily(), reloaded.next(None)], [collection::of_day(1); 2]);
}

#[test]
fn a_copied_solution_counts_for_nothing_until_another_day() {
    let (mut history, puzzle) = (newcomer(TODAY), collection::of_day(TODAY));
    give_up(puzzle, &mut history);
    solve(puzzle, &mut history);
    assert_eq!(history.progress, Progress::default());
    assert!(open(puzzle, &history).script(Lang::Da).achievement.text.contains("tæller ikke"));

    history.today += 2;
    solve(puzzle, &mut history);
    assert_eq!((history.progress.puzzles.len(), history.progress.puzzle_days.len()), (1, 0));
}

#[test]
fn a_solve_with_tip_is_told_apart_until_the_puzzle_is_solved_alone_on_another_day() {
    let (mut history, puzzle) = (newcomer(TODAY), &collection::all()[0]);
    let mut exercise = puzzle.exercise();
    exercise.take_hint();
    open(puzzle, &history).note(&exercise, &mut history.notes);
    // Starting over does not wipe the tip out.
    exercise = puzzle.exercise();
    [6, 5, 6].into_iter().for_each(|number| exercise.play(pit(number)));
    open(puzzle, &history).note(&exercise, &mut history.notes);
    solve(puzzle, &mut history);
    assert_eq!(open(puzzle, &history).solved_label(Lang::Da), Some("Løst med tip"));

    history.today += 1;
    solve(puzzle, &mut history);
    assert_eq!(open(puzzle, &history).solved_label(Lang::Da), Some("Løst"));
}

#[test]
fn a_puzzle_that_is_solved_or_given_up_leads_to_a_new_one_and_moves_the_level() {
    for (leave, count) in [(solve as fn(&Puzzle, &mut PuzzleHistory), 10), (give_up, 0)] {
        let (mut history, mut seen) = (newcomer(TODAY), Vec::new());
        let mut puzzle = history.next(None, Some(Theme::Defence));
        for _ in 0..10 {
            assert!(puzzle.theme() == Theme::Defence && !seen.contains(&puzzle));
            leave(puzzle, &mut history);
            seen.push(puzzle);
            puzzle = open(puzzle, &history).next(Some(Theme::Defence));
        }
        assert_eq!(history.tally(Lang::Da), format!("{count} af 720 løst"));
        assert_eq!(history.level() > Strength::FIRST, count > 0);
    }
}

#[test]
fn todays_practice_has_the_lesson_for_the_rule_that_is_broken_most() {
    let mut history = newcomer(TODAY);
    let work = |history: &PuzzleHistory, book: &MistakeBook| {
        Vec::from_iter(
            todays_practice(Lang::Da, history, book).iter().map(|it| (it.work, it.is_done)),
        )
    };
    let first = [(Work::DailyPuzzle, false), (Work::Lesson(Lesson::Sow, 0), false)];
    assert_eq!(work(&history, &MistakeBook::default()), first);

    let book: MistakeBook = serde_json::from_value(serde_json::json!({
        "games": [{ "id": "0000000000000001", "at": 1, "moves": 9, "cost": 9, "habits": ["guard", "block", "block"] }],
        "mistakes": [{ "position": CHOICES, "played": 5, "at": 1, "habit": "guard", "analysis": "", "solves": 0 }],
    }))
    .unwrap();
    solve(collection::of_day(TODAY), &mut history);
    let mistake = Work::Mistake(Some(book.mistakes[0].id()));
    assert_eq!(
        work(&history, &book),
        [(Work::DailyPuzzle, true), (mistake, false), (Work::Lesson(Lesson::Foresee, 0), false)]
    );
    history.progress.lessons.extend([3, 4].map(|step| Lesson::Foresee.step_id(step)));
    assert_eq!(work(&history, &book)[2].0, Work::Lesson(Lesson::Foresee, 5));
}

#[test]
fn skipping_own_mistakes_offers_each_that_is_due_once() {
    let mistake = |(store, habit)| {
        let position = format!("1,1,0,0,0,0/{store}/1,0,0,0,0,0/0 s");
        serde_json::json!({
            "position": position, "played": 1, "at": 0, "habit": habit, "analysis": "", "solves": 0,
        })
    };
    let mistakes = Vec::from_iter((0..).zip(["guard", "wait", "guard", "guard"]).map(mistake));
    let mut book: MistakeBook =
        serde_json::from_value(serde_json::json!({ "mistakes": mistakes })).unwrap();
    let ids = Vec::from_iter(book.mistakes.iter().map(|it| it.id()));
    let offered = |book: &MistakeBook, habit| {
        let next = |id: &u32| next_mistake(book, *id, TODAY, habit);
        Vec::from_iter(std::iter::successors(Some(ids[0]), next).take(10))
    };
    assert_eq!(offered(&book, None), ids);
    assert_eq!(offered(&book, Some(RuleOfThumb::Guard)), [ids[0], ids[2], ids[3]]);
    [ids[0], ids[2]].into_iter().for_each(|id| book.note_try(id, true, TODAY));
    assert_eq!(offered(&book, None), [ids[0], ids[1], ids[3]]);
}

#[test]
fn the_rules_are_known_only_when_each_has_been_done() {
    let done = |lessons: &[Lesson]| Progress {
        lessons: lessons.iter().map(|lesson| lesson.slug().to_owned()).collect(),
        ..Progress::default()
    };
    let knows_all = |lesson, before: &[Lesson]| {
        lesson_script(Lang::Da, lesson, 0, &done(before))
            .achievement
            .text
            .ends_with("alle reglerne.")
    };
    assert!(!knows_all(Lesson::End, &[Lesson::Sow]));
    assert!(knows_all(Lesson::End, &Lesson::RULES[..4]));
    assert!(knows_all(Lesson::Sow, &Lesson::RULES[1..]));
    assert_eq!(lesson_to_open(&done(&[Lesson::Sow, Lesson::End])), Lesson::Lap);
}

#[test]
fn a_lesson_is_numbered_within_its_chapter() {
    assert_eq!(lesson_place(Lang::Da, Lesson::Lap, 0), "Regel 2 af 5");
    assert_eq!(lesson_place(Lang::Da, Lesson::Plan, 0), "Godt råd 2 af 2");
    let steps = [0, 3, 4].map(|step| {
        lesson_place(Lang::Da, Lesson::Defend, step).replace("Tommelfingerregel 3 af 8 · ", "")
    });
    assert_eq!(steps, ["Eksempel", "Øvelse 3 af 3", "Ekstra øvelse"]);
    assert_eq!(
        [2, 3, 4, 11].map(|step| next_step(Lesson::Defend, step)),
        [Some(3), None, Some(5), None]
    );
}

/// Every exercise, at each step of its solution, with each wrong move there.
fn wrong_moves() -> Vec<(Goal, Sowing)> {
    let lessons = Lesson::all()
        .chain(Lesson::HOUSE_RULES)
        .flat_map(|it| (0..it.steps()).filter_map(move |step| it.exercise(step)));
    let mut all = Vec::new();
    for mut exercise in lessons.chain(collection::all().iter().map(Puzzle::exercise)) {
        while let Some(answer) = exercise.answer() {
            let wrong = exercise.game().position().sowings().filter(|it| it.pit != answer);
            all.extend(wrong.map(|sowing| (exercise.goal(), sowing)));
            exercise.play(answer);
        }
    }
    all
}

#[test]
fn every_wrong_move_is_explained_and_says_which_pits_it_names() {
    for (goal, wrong) in wrong_moves() {
        for lang in Lang::ALL {
            let said = goal_missed(lang, goal, &wrong);
            assert_ne!(said.text, lang.text().exercise.wrong_other());
            assert_names_its_pits(lang, &said);
            assert_names_its_pits(lang, &goal_sentence(lang, goal));
        }
    }
}

#[test]
fn a_wrong_move_in_a_lesson_is_told_with_what_it_leads_to() {
    let missed = |lesson: Lesson, number| {
        let exercise = lesson.exercise(0).unwrap();
        let wrong = exercise.solution().start().sow(pit(number)).unwrap();
        goal_missed(Lang::En, exercise.goal(), &wrong).text
    };
    assert_eq!(
        missed(Lesson::ExtraMove, 5),
        "From pit 5 the store is 2 away, but there were 4 stones."
    );
    assert!(missed(Lesson::Capture, 1).starts_with("Pit 2 was empty, but"));
    assert!(
        missed(Lesson::Capture, 6).starts_with("The last stone landed on your opponent’s side")
    );
    assert!(missed(Lesson::Plan, 6).ends_with("wins 25–23."));
}

#[test]
fn every_lesson_says_which_pits_it_names() {
    for lesson in Lesson::all().chain(Lesson::HOUSE_RULES) {
        for lang in Lang::ALL {
            let script = lesson_script(lang, lesson, lesson.last_step(), &Progress::default());
            assert_names_its_pits(lang, &script.idea);
            assert_names_its_pits(lang, &script.achievement);
        }
    }
}
