//! The wording of reasons, over generated games.

use std::sync::LazyLock;

use kalaha_engine::{Engine, simple_choice};
use kalaha_present::{
    board::MarkKind,
    reasons::{Tip, fault, marks, targets},
    words::Narrator,
};
use kalaha_protocol::Analysis;
use kalaha_rules::{Bowl, Level, Position, Rules, Seat, Seats, Side, StonesPerPit};
use kalaha_teach::{Habit, Reason, ReasonKind};
use kalaha_text::Lang;

use crate::support::assert_names_its_pits;

static ANALYSED: LazyLock<Vec<(Position, Analysis)>> = LazyLock::new(|| {
    let (mut engine, mut analysed) = (Engine::new(), Vec::new());
    for seed in 0..30 {
        let mut position = Position::start(
            Rules::STANDARD,
            [StonesPerPit::FOUR, StonesPerPit::SIX][seed as usize % 2],
            Side::South,
        );
        while let Some(choice) = simple_choice(position, Level::Easy, seed) {
            analysed.push((position, engine.analyse(position, 20_000).unwrap()));
            position = position.play(choice.pit).unwrap();
        }
    }
    analysed
});

fn speaking_to_mover(lang: Lang, position: Position) -> Narrator {
    Narrator::new(
        lang,
        Seats::person_at(position.turn().unwrap(), Seat::Computer(Level::Easy.into())),
    )
}

fn reasons() -> impl Iterator<Item = (Position, Reason)> {
    ANALYSED.iter().flat_map(|(position, analysis)| {
        let against = |pit| Some((*position, Reason::against(*position, analysis, pit)?));
        position.legal_moves().filter_map(against)
    })
}

fn assert_is_short_and_whole(said: &str) {
    let sentences = Vec::from_iter(said.split_inclusive(". "));
    assert!(sentences.len() <= 2 && said.ends_with('.') && !said.contains("  "), "{said}");
    assert!(sentences.iter().all(|it| it.starts_with(char::is_uppercase)), "{said}");
}

#[test]
fn a_fault_takes_one_or_two_sentences_and_says_probably_only_of_what_is_in_doubt() {
    assert!(reasons().count() > 1_000);
    for (lang, probably) in [(Lang::Da, "sandsynligvis"), (Lang::En, "probably")] {
        for (position, reason) in reasons() {
            let said = fault(speaking_to_mover(lang, position), &reason);
            assert_names_its_pits(lang, &said);
            let said = said.text;
            assert_is_short_and_whole(&said);
            assert!(!(reason.proven && reason.certain && said.contains(probably)), "{said}");
        }
    }
}

#[test]
fn a_tip_names_its_pit_in_one_or_two_sentences() {
    for (position, analysis) in ANALYSED.iter() {
        for (lang, pit) in [(Lang::Da, "ul"), (Lang::En, "it")] {
            let tip = Tip::of(speaking_to_mover(lang, *position), *position, analysis);
            assert_is_short_and_whole(&tip.line);
            assert!(tip.line.contains(&format!("{pit} {}", analysis.best)), "{}", tip.line);
        }
    }
}

#[test]
fn a_reason_marks_something_on_the_board_unless_it_is_about_a_whole_side() {
    for (_, reason) in reasons() {
        let is_about_a_side = matches!(reason.habit(), Habit::Starve | Habit::Wait | Habit::Finish);
        assert!(is_about_a_side || !targets(&reason).is_empty(), "{reason:?}");
    }
}

#[test]
fn a_capture_that_is_allowed_marks_the_pit_and_the_path_of_the_last_stone() {
    let direct = |(_, it): &(_, Reason)| it.kind == ReasonKind::AllowsCapture && it.lead_in == 0;
    assert!(reasons().filter(direct).count() > 50);
    for (position, reason) in reasons().filter(direct) {
        let shown = marks(&reason, Some(reason.sowing.before));
        let of = |kind| shown.iter().filter(move |it| it.kind == kind).map(|it| it.bowl);
        let victim = of(MarkKind::Victim).next().unwrap();
        assert!(matches!(victim, Bowl::Pit(side, _) if Some(side) == position.turn()));
        assert_eq!(reason.sowing.after.count(victim), 0);
        assert!(of(MarkKind::Path).eq(reason.sowing.drops()));
    }
}
