use kalaha_engine::Engine;
use kalaha_play::{FinishedGame, Names, Speed, Tempo};
use kalaha_present::{
    analysis::Thinking,
    board::{Arrow, Movers},
    input::Shortcut,
    review::*,
};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Pit, Seat, Seats, Side};
use kalaha_teach::{Grade, Mode, Review, RuleOfThumb, Verdict};
use kalaha_text::Lang;

use crate::support::*;

const MANY_MISTAKES: &str = "145326511345425432645666116365646562213655466456543344556";

/// Pit 1 wins by 2 here. South plays pit 6, and loses.
fn thrown_away() -> Game {
    game("3,1,1,0,1,4/23/1,1,1,7,0,1/28 s", "66456543344556")
}

fn analysed(game: Game, seats: Seats) -> Review {
    let (mut engine, mut review) = (Engine::new(), Review::new(game, seats, 0));
    while let Some(position) = review.wanted().first().copied() {
        review.accept(position, engine.analyse(position, 200_000).unwrap());
    }
    review
}

fn both_reviews() -> [(Review, Side); 2] {
    from_both_sides(&thrown_away()).map(|(game, seats, side)| (analysed(game, seats), side))
}

fn remarks(review: &Review) -> Remarks {
    Remarks::of(danish(review.seats()), review)
}

#[test]
fn the_move_that_lost_stands_out_from_either_side() {
    for (review, side) in both_reviews() {
        let (narrator, remarks) = (danish(review.seats()), remarks(&review));
        assert_eq!(remarks.heading, "Træk 1: Du valgte hul 6");
        let damage = "Det koster 8 kugler. Det forvandler en sejr til et nederlag.";
        assert!(remarks.paragraphs[1].starts_with(damage), "{remarks:?}");
        assert_eq!((remarks.lines, remarks.offers[0]), (vec![pit(6), pit(1)], Offer::Retry));
        assert_eq!(
            standing(narrator, &review).unwrap(),
            "Du kan vinde med 2 herfra. Det er bevist."
        );
        assert!(line(narrator, &review.line(pit(1))).starts_with("Dig:\u{a0}hul\u{a0}1"));

        let entry = MoveEntry::of(Lang::Da, review.verdict(0));
        assert_eq!(
            (entry.cost.unwrap(), entry.grade, entry.is_decisive),
            ("−8".into(), "Fejl", true)
        );
        let tally = Tally::of(narrator, &review, side);
        assert_eq!((tally.title.as_str(), tally.first_mistake), ("Dine træk", Some(0)));
        let captions = [side, side.opponent()].map(|side| leads(narrator, side));
        assert_eq!(captions, ["Du fører", "Computeren fører"]);
    }
}

#[test]
fn every_pit_has_its_value_except_in_a_retry() {
    let mut review = analysed(thrown_away(), AGAINST_EASY);
    let shown = badges(Lang::Da, &review);
    assert_eq!(Vec::from_iter(shown.iter().map(|it| &it.text)), ["+2", "−12", "−2", "−4", "−6"]);
    assert_eq!(
        (&*shown[0].spoken, shown[0].class),
        ("ender +2, bevist, bedst", "value proven best")
    );
    assert_eq!((shown[0].mark, shown[4].mark), (None, Some("chosen mistaken")));
    review.retry(0);
    assert_eq!(badges(Lang::Da, &review), []);
}

#[test]
fn a_retry_goes_on_until_the_move_is_as_good_as_the_best() {
    let mut review = analysed(thrown_away(), AGAINST_EASY);
    review.go_to(usize::MAX);
    remarks(&review).offers[0].accept(&mut review);
    assert_eq!((review.ply(), review.mode()), (0, Mode::Retry));
    for (number, heading) in [
        (2, "Hul 2 er ikke det bedste træk"),
        (3, "Hul 3 er bedre, men stadig en fejl"),
        (1, "Ja! Hul 1 er det bedste træk"),
    ] {
        Offer::TryAgain.accept(&mut review);
        review.press(pit(number));
        assert_eq!(remarks(&review).heading, heading);
        assert_eq!(remarks(&review).offers.contains(&Offer::TryAgain), number != 1);
    }
    assert!(
        remarks(&review).spoken(Lang::Da).starts_with("Ja! Hul 1 er det bedste træk. Bedste træk.")
    );
}

#[test]
fn the_mistakes_are_counted_off_also_when_their_answers_are_shown() {
    let mut review = analysed(game(START, MANY_MISTAKES), AGAINST_EASY);
    let (all, first) = (review.mistakes().count(), review.mistakes().next().unwrap());
    assert!(all > 2);
    review.retry(first);
    for number in 1..all {
        assert!(remarks(&review).paragraphs[0].starts_with(&format!("Fejl {number} af {all}.")));
        Offer::ShowAnswer.accept(&mut review);
        remarks(&review).offers.last().unwrap().accept(&mut review);
    }
    review.press(review.verdict(review.ply()).unwrap().best);
    assert!(remarks(&review).paragraphs[0].ends_with("Der er ikke flere fejl."));
}

#[test]
fn a_skipped_mistake_is_offered_again_after_the_last() {
    let mut review = analysed(game(START, MANY_MISTAKES), AGAINST_EASY);
    let mistakes = Vec::from_iter(review.mistakes());
    review.retry(mistakes[mistakes.len() - 1]);
    review.press(review.verdict(review.ply()).unwrap().best);
    assert!(remarks(&review).paragraphs[0].ends_with("Du har sprunget en tidligere fejl over."));
    assert_eq!(remarks(&review).offers[0], Offer::NextMistake(mistakes[0]));
}

#[test]
fn a_mistake_that_is_answered_with_a_good_move_is_not_offered_again() {
    let mut review = analysed(game(START, MANY_MISTAKES), AGAINST_EASY);
    let mistakes = Vec::from_iter(review.mistakes());
    let good_move = |ply: &usize| {
        let grade = |pit| Some(Verdict::of(review.analysis(*ply)?, pit)?.grade);
        Some((*ply, Pit::ALL.into_iter().find(|pit| grade(*pit) == Some(Grade::Good))?))
    };
    let (ply, good) = mistakes.iter().find_map(good_move).unwrap();
    review.retry(ply);
    review.press(good);
    for _ in 1..mistakes.len() {
        let next = *remarks(&review).offers.last().unwrap();
        assert!(matches!(next, Offer::NextMistake(next) if next != ply), "{next:?}");
        next.accept(&mut review);
        review.show_answer();
    }
    assert_eq!(review.next_mistake(), None);
}

#[test]
fn the_standing_is_that_of_the_board_after_a_try_and_any_pit_is_the_next_try() {
    let mut review = analysed(thrown_away(), AGAINST_EASY);
    review.retry(0);
    press(&mut review, pit(2));
    let said = standing(danish(AGAINST_EASY), &review).unwrap();
    assert_eq!(said, "Computeren kan vinde med 12 herfra. Det er bevist.");
    assert_eq!(movers(&review), Movers::AnotherTry(Side::South));

    press(&mut review, pit(1));
    assert_eq!((review.mode(), movers(&review)), (Mode::Tried(pit(1)), Movers::Nobody));
    assert!(remarks(&review).offers_play_on);
}

#[test]
fn a_try_for_the_computer_says_whose_result_it_changed() {
    let mut review = analysed(thrown_away(), AGAINST_EASY.flipped());
    review.press(pit(2));
    let said = remarks(&review).spoken(Lang::Da);
    assert!(said.contains("en sejr til et nederlag for computeren."), "{said}");
}

#[test]
fn the_story_says_where_and_why_the_game_turned_from_either_side() {
    for (mut review, _) in both_reviews() {
        review.tell_story();
        let remarks = remarks(&review);
        assert_eq!(remarks.heading, "Spillet vendte ved træk 1");
        let why = "Du valgte hul 6. Fyld sparegrisen! Trækket tømmer dit hul 6 og sender 3 kugler over \
            til computeren. Med hul 1 bliver kuglerne i hul 6 liggende. Så kunne du have vundet.";
        assert_eq!((remarks.paragraphs, remarks.is_estimate), (vec![why.into()], false));
        let named = "Reglen “Fyld sparegrisen” ville have hjulpet.";
        assert_eq!(rule_to_learn(Lang::Da, &review), Some((RuleOfThumb::Hoard, named.into())));
        assert_eq!(badges(Lang::Da, &review), []);

        let offer = |pit| LineOffer::of(danish(review.seats()), &review, pit).detail;
        let ends = ["computeren 39\u{2060}–\u{2060}33", "du 37\u{2060}–\u{2060}35"]
            .map(|end| format!("Med de bedste træk vinder {end}."));
        assert_eq!([pit(6), pit(1)].map(offer), ends);
    }
}

#[test]
fn a_game_given_up_early_is_not_also_told_as_lost_by_a_move() {
    let given_up = game(START, "6651").given_up_by(Some(Side::South));
    let (mut engine, mut review) = (Engine::new(), Review::new(given_up, AGAINST_EASY, 0));
    review.tell_story();
    while let Some(position) = review.wanted().first().copied() {
        review.accept(position, engine.analyse(position, BUDGET).unwrap());
    }
    let [standing, focus] = &remarks(&review).paragraphs[..] else { panic!("two paragraphs") };
    assert_eq!(standing, "Da du gav op, kunne spillet stadig vindes.");
    let let_off = "Efter trækket kunne computeren have vundet, \
        men udnyttede ikke chancen.";
    assert!(focus.ends_with(let_off), "{focus}");
    assert!(remarks(&review).is_estimate);
}

fn hard_to_see() -> Game {
    game("0,0,3,8,0,6/10/0,0,0,8,1,0/12 s", "4")
}

#[test]
fn a_mistake_that_breaks_no_rule_is_called_hard_to_see_and_its_lines_are_offered() {
    let mut review = analysed(hard_to_see(), AGAINST_EASY);
    let Remarks { paragraphs, lines, lesson, .. } = remarks(&review);
    assert_eq!(paragraphs[0], "Den var svær at se: Hul 3 er bedre.");
    assert_eq!((lines, lesson), (vec![pit(4), pit(3)], None));

    review.retry(0);
    review.press(pit(4));
    assert!(!remarks(&review).spoken(Lang::Da).contains("ul 3"));
}

#[test]
fn a_winner_is_told_of_the_computers_mistake() {
    let mut review = analysed(thrown_away(), AGAINST_EASY.flipped());
    review.tell_story();
    assert_eq!(remarks(&review).heading, "Du udnyttede en fejl");
    assert_eq!(remarks(&review).paragraphs[0], "Computeren smed spillet væk ved træk 1.");
}

#[test]
fn a_line_slows_down_as_it_comes_to_the_point() {
    let mut review = analysed(hard_to_see(), AGAINST_EASY);
    assert_eq!(pace(&review, 0), None);
    review.show_line(pit(4));
    let last = review.shown().plies() - 1;
    assert_eq!(
        [0, last].map(|shown| pace(&review, shown)),
        [Speed::Normal, Speed::Slow].map(|speed| Some(Tempo::of(speed)))
    );
}

#[test]
fn the_tally_counts_nothing_while_the_analysis_goes_on() {
    let mut review = Review::new(thrown_away(), AGAINST_EASY, 0);
    let position = review.position();
    review.accept(position, Engine::new().analyse(position, 200_000).unwrap());
    assert!(review.verdict(0).is_some());
    let tally = Tally::of(danish(AGAINST_EASY), &review, Side::South);
    assert!(!tally.summary.contains(char::is_numeric) && tally.first_mistake.is_none());
}

#[test]
fn the_graph_is_the_same_for_either_side_and_turns_with_its_viewer() {
    let [south, north] = both_reviews().map(|(review, side)| Plot::of(&review, side));
    assert_eq!(south, north);
    assert!(south.proven.starts_with("M0 -2L1 6") && south.estimated.is_empty(), "{south:?}");
    assert_eq!(south.decisive, "M0 -2h.001");
    let turned = Plot::of(&analysed(thrown_away(), AGAINST_EASY), Side::North);
    assert!(turned.proven.starts_with("M0 2L1 -6"));
    assert_eq!([-0.2, 0.5, 1.4].map(|share| ply_at(share, 14)), [0, 7, 14]);
}

#[test]
fn only_a_step_forward_is_played_out() {
    let mut review = Review::new(thrown_away(), AGAINST_EASY, 3);
    assert_eq!([2, 0, 4].map(|earlier| catch_up_from(earlier, &review).plies()), [2, 3, 3]);
    assert!(review_link(&review, Names::NONE).query().ends_with("-3"));
    review.go_to(0);
    let steps = [Step::Back, Step::Forward, Step::Last].map(|step| step.target(&review));
    assert_eq!(steps, [0, 1, 14]);
    let for_down = |is_on_graph| Step::for_key(Shortcut::Arrow(Arrow::Down), is_on_graph);
    assert_eq!([true, false].map(for_down), [Some(Step::Back), None]);
}

#[test]
fn a_game_that_is_not_kept_here_is_someone_elses() {
    let (ordinary, guest) = (game(START, "1"), AGAINST_EASY.with(Side::South, Seat::Distant));
    assert_eq!(seats_for_reader(AGAINST_EASY, true), AGAINST_EASY);
    assert_eq!(seats_for_reader(AGAINST_EASY, false), guest);
    assert_eq!(seats_for_reader(AGAINST_EASY.flipped(), false), guest.flipped());
    assert_eq!(seats_for_reader(Seats::TWO_PEOPLE, false), Seats::TWO_PEOPLE);

    let review = Review::new(ordinary, guest, 0);
    assert_eq!(remarks(&review).heading, "Træk 1: Spilleren valgte hul 1");
    assert_eq!(Tally::of(danish(guest), &review, Side::South).title, "Spillerens træk");
}

#[test]
fn a_listed_game_is_won_or_lost_for_its_lone_person() {
    let entry = |seats| {
        let entry = RecentEntry::finished(
            Lang::Da,
            &FinishedGame {
                seats,
                game: game(CROSSROADS, "2"),
                at: 0,
                names: kalaha_play::Names::NONE,
            },
        );
        (entry.heading, entry.details, entry.class)
    };
    assert_eq!(
        entry(AGAINST_EASY),
        ("Du vandt 35–13!".into(), "Mod Let · fra en stilling".into(), "won")
    );
    assert_eq!(entry(AGAINST_EASY.flipped()).2, "lost");
    assert_eq!(
        entry(Seats::TWO_PEOPLE),
        ("Spiller 1 vandt 35–13".into(), "To spillere · fra en stilling".into(), "even")
    );
}

#[test]
fn a_longer_think_speaks_of_proofs_only_where_it_tries_them() {
    let report = |position: &str| {
        let position = position.parse().unwrap();
        let known = Engine::new().analyse(position, 100).unwrap();
        Thinking::about(position).report(Lang::Da, &known)
    };
    assert!(report("9,9,9,0,0,0/9/9,9,9,0,0,0/9 s").contains("0 af 3 huller er bevist"));
    assert!(report("9,9,9,1,0,0/8/9,9,9,0,0,0/9 s").ends_with("for mange kugler til et bevis."));
}
