use kalaha_engine::Engine;
use kalaha_protocol::Query;
use kalaha_rules::{Level, Position, Side};
use kalaha_teach::*;
use kalaha_text::Lang;

use crate::{CROSSROADS, FOUR, game, pit, variants};

#[test]
fn turns() {
    let (start, line): (Position, _) = (CROSSROADS.parse().unwrap(), game(FOUR, "361"));
    assert_eq!(Vec::from_iter(turn::split(line.sowings()).map(turn::extra_moves)), [1, 0]);
    assert_eq!((turn::all(start).len(), turn::passed(start).turn()), (5, Some(Side::North)));
    assert_eq!(turn::captured(&turn::best_capture(start).unwrap()), turn::most_captured(start));
    assert_eq!(fingerprint("game=4s-mester-m36"), 0x203a_e813);
}

#[test]
fn lessons() {
    use Lesson::*;
    variants!(Lesson: Sow, Lap, ExtraMove, Capture, End, Count, Order, Defend, Plan);
    variants!(Status: Status::Open, Status::Wrong(_), Status::Solved, Status::Revealed);
    variants!(Goal: Goal::Sow(_), Goal::Lap, Goal::ExtraMoves(_), Goal::Capture(_), Goal::Defend(_),
        Goal::EmptySide, Goal::KeepPlaying, Goal::Win);
    let slugs =
        [Lesson::RULES.map(Lesson::slug).join(" "), Lesson::TIPS.map(Lesson::slug).join(" ")];
    assert_eq!(slugs, ["sow lap extra-move capture end", "count order defend plan"]);
    assert!(Lesson::all().all(|lesson| Lesson::from_slug(lesson.slug()) == Some(lesson)));
    assert_eq!((End.next(), Order.title(Lang::Da)), (Some(Count), "Den nærmeste først"));
    assert_ne!(Order.idea(Lang::En), Order.conclusion(Lang::En));

    let mut exercise: Exercise = Order.exercise();
    exercise.play(exercise.answer().unwrap());
    exercise.play(pit(2));
    let Status::Wrong(wrong) = exercise.status() else { panic!("pit 2 is wrong") };
    assert_ne!(exercise.goal().objection(Lang::En, &wrong), exercise.goal().sentence(Lang::En));
    exercise.take_back_wrong_move();
    assert_eq!(exercise.moves_found(), 1);
    exercise.try_again();
    exercise.reveal();
    assert_eq!(&exercise.game(), exercise.solution());
}

#[test]
fn puzzles() {
    use Theme::{Capture, Chain, Defence, Ending};
    variants!(Theme: Chain, Capture, Defence, Ending);
    variants!(Difficulty: Difficulty::Easy, Difficulty::Medium, Difficulty::Hard);
    assert_eq!(Theme::ALL.map(Theme::slug), ["chain", "capture", "defence", "ending"]);
    assert_eq!(Difficulty::ALL.map(Difficulty::slug), ["easy", "medium", "hard"]);

    let (theme, grade) =
        (Theme::from_slug("capture").unwrap(), Difficulty::from_slug("easy").unwrap());
    let puzzle = Puzzle::new(theme, grade, game(CROSSROADS, "2")).unwrap();
    assert_eq!(
        (puzzle.theme(), puzzle.difficulty(), puzzle.goal()),
        (theme, grade, Goal::Capture(2))
    );
    assert_eq!(puzzle.id(), fingerprint(&puzzle.start().to_string()));
    assert_eq!(puzzle.exercise().solution(), puzzle.solution());
    assert_eq!(Puzzle::from_row(&puzzle.to_row()), Some(puzzle));

    assert_eq!(collection::next(Some(collection::of_day(0)), |_| ()), &collection::all()[1]);
    assert_eq!(collection::streak(5, |day| day > 2), 3);
}

#[test]
fn reviews() {
    variants!(Mode: Mode::Browse, Mode::Line(_), Mode::Retry, Mode::Tried(_));
    variants!(Grade: Grade::Forced, Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake,
        Grade::Blunder);
    variants!(Verdict: Verdict { pit: _, best: _, cost: _, changed_result: _, grade: _, proven: _ });

    let lost = game("3,1,1,0,1,4/23/1,1,1,7,0,1/28 s", "66456543344556");
    let (mut engine, mut review) = (Engine::new(), Review::new(lost.clone(), Some(Level::Let), 0));
    while let Some(Query::Analyse { position }) = review.wanted() {
        review.accept(position, engine.analyse(position, 1_000_000).unwrap());
    }
    assert!(
        review.is_analysed() && review.is_person(Side::South) && !review.is_person(Side::North)
    );
    assert_eq!(
        (review.game(), review.level(), review.progress()),
        (&lost, Some(Level::Let), (14, 14))
    );
    assert_eq!(review.standing(0), Some(Standing { margin: 2, proven: true }));
    assert_eq!((review.mistakes().next(), review.mistake_number().unwrap().0), (Some(0), 1));
    let verdict = review.verdict(0).unwrap();
    assert!(verdict.is_mistake() && review.judge(review.played().unwrap().pit) == Some(verdict));
    assert_eq!(Verdict::of(review.analysis(0).unwrap(), pit(6)), Some(verdict));
    assert_eq!(review.verdicts().next(), Some((0, Side::South, verdict)));

    review.retry(0);
    review.press(pit(1));
    assert_eq!((review.mode(), review.is_retrying()), (Mode::Tried(pit(1)), true));
    review.show_line(pit(1));
    assert_eq!(review.shown().sowings(), review.line(pit(1)));
    review.go_to(1);
    assert_eq!((review.ply(), review.position_to_play_on()), (1, Some(review.position())));
    let two = Review::new(lost, None, 1);
    assert_eq!(two.position_to_play_on(), Some(two.position().flipped()));
}

#[test]
fn reasons() {
    use {Fault::*, Merit::*};
    variants!(Fault: EmptiesTooSoon(_), AllowsCapture(_), MissesCapture(_), MissesExtraMove,
        ShortensChain(_), AllowsExtraMove);
    variants!(Merit: OnlyMove, Wins, Captures(_), CapturesAfterExtraMove(_), ExtraMoves(_),
        PreventsCapture(_), PreparesCapture(_), SpoilsExtraMove, KeepsPlaying);

    let position = CROSSROADS.parse().unwrap();
    let analysis = Engine::new().analyse(position, 1_000_000).unwrap();
    assert_eq!(Merit::of(position, &analysis, pit(2)), Some(Wins));
    assert_eq!(Merit::over(position, &analysis, pit(2), pit(4)), Some(Wins));
    assert!(Wins.sentence(Lang::En, pit(2)).starts_with("Pit 2"));
    assert!(!Fault::of(position, &analysis, pit(4)).unwrap().sentence(Lang::En).is_empty());
    assert!(tip_line(Lang::En, position, &analysis).starts_with("Hint: "));
}
