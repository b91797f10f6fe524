//! The wording of reasons, over generated games.

use std::sync::LazyLock;

use kalaha_engine::{Engine, simple_choice};
use kalaha_present::{
    analysis::Insight,
    board::MarkKind,
    reasons::{Showing, Tip, fault, fault_and_remedy, marks, rule_name},
    words::Narrator,
};
use kalaha_protocol::Analysis;
use kalaha_rules::{Bowl, Game, Level, Pit, Position, Rules, Seat, Seats, Side, StonesPerPit};
use kalaha_teach::{Reason, ReasonKind, Review};
use kalaha_text::Lang;

use crate::support::{assert_names_its_pits, pit};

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

fn assert_is_short_and_plain(said: &str) {
    let sentences = Vec::from_iter(said.split_inclusive(". "));
    assert!(sentences.len() <= 2 && said.ends_with('.') && !said.contains("  "), "{said}");
    assert!(sentences.iter().all(|it| it.starts_with(char::is_uppercase)), "{said}");
    assert!(["sandsynligvis", "formentlig", "probably"].iter().all(|it| !said.contains(it)));
}

fn names(lang: Lang, said: &str, pit: Pit) -> bool {
    said.to_lowercase().contains(&lang.text().board.pit_label(pit))
}

#[test]
fn a_reason_names_its_rule_and_the_better_pit_without_a_hedge() {
    assert!(reasons().count() > 1_000);
    for lang in Lang::ALL {
        for (position, reason) in reasons() {
            let narrator = speaking_to_mover(lang, position);
            let [whole, short] = [fault_and_remedy, fault].map(|tell| tell(narrator, &reason));
            for said in [&whole, &short] {
                assert_names_its_pits(lang, said);
                assert_is_short_and_plain(&said.text);
                assert!(said.text.starts_with(rule_name(lang, reason.rule())), "{said:?}");
            }
            assert!(names(lang, &whole.text, reason.better_pit()), "{whole:?}");
        }
    }
}

#[test]
fn a_tip_names_its_pit_and_is_what_the_analysis_board_says() {
    for (position, analysis) in ANALYSED.iter() {
        for lang in Lang::ALL {
            let narrator = speaking_to_mover(lang, *position);
            let tip = Tip::of(narrator, *position, analysis);
            assert_is_short_and_plain(&tip.line);
            assert!(names(lang, &tip.line, analysis.best), "{}", tip.line);

            let mut review = Review::new(Game::new(*position), narrator.seats, 0);
            review.accept(*position, analysis.clone());
            assert!(tip.line.ends_with(&Insight::of(narrator, &review).paragraphs[0]));
        }
    }
}

#[test]
fn each_kind_says_its_own_figures() {
    let cases = [
        (
            "4,10,8,0,9,0/3/0,2,10,3,10,10/3 s",
            1,
            "Se dig for! Bagefter kan computeren tage en ekstra tur og fange 10 kugler ved dit hul 3. Det undgår du med hul 2.",
        ),
        (
            "1,2,7,7,0,0/4/6,6,0,2,9,1/3 s",
            2,
            "Luk døren! Bagefter kan computerens hul 6 give 5 ekstra ture i træk. Med hul 3 var det højst blevet til 1.",
        ),
        (
            "1,0,0,2,9,0/18/0,0,2,1,0,4/11 s",
            5,
            "Sæt en fælde! Efter hul 1 truer hul 5 med at fange 6 kugler.",
        ),
        (
            "0,0,0,3,1,0/14/0,0,0,13,1,10/6 s",
            4,
            "Gem dine ventetræk! Turen tømmer hele siden, så spillet slutter, og computeren beholder 24 kugler. Hul 5 holder spillet i gang.",
        ),
        (
            "1,8,7,7,0,8/2/7,0,8,8,8,7/1 s",
            6,
            "Fyld sparegrisen! Trækket tømmer dit hul 6 og sender 6 kugler over til computeren. Med hul 4 bliver kuglerne i hul 6 liggende.",
        ),
        (
            "2,0,3,1,8,0/5/1,0,2,11,9,0/6 s",
            5,
            "Giv ingen gaver! Bagefter har computeren 4 ventetræk (træk, der ikke sender kugler over). Med hul 3 ville computeren kun have 1.",
        ),
        (
            "4,0,1,6,0,0/4/0,0,10,9,7,6/1 s",
            3,
            "Gem dine ventetræk! Bagefter har du kun ét ventetræk (et træk, der ikke sender kugler over). Med hul 4 ville du have 4.",
        ),
    ];
    let mut engine = Engine::new();
    for (position, played, expected) in cases {
        let position = position.parse().unwrap();
        let analysis = engine.analyse(position, 200_000).unwrap();
        let reason = Reason::against(position, &analysis, pit(played)).unwrap();
        assert_eq!(fault_and_remedy(speaking_to_mover(Lang::Da, position), &reason).text, expected);
    }
}

#[test]
fn every_reason_has_marks_and_a_play_that_shows_it() {
    for (position, reason) in reasons() {
        let Showing { line, .. } = Showing::of(Lang::Da, &reason).unwrap();
        assert_eq!(line.start(), position);
        let shown = [position, line.position(), reason.worse.last().unwrap().after];
        assert!(shown.iter().any(|it| !marks(&reason, *it).is_empty()), "{reason:?}");
    }
}

#[test]
fn a_capture_that_is_allowed_marks_the_pit_and_the_path_of_the_last_stone() {
    let direct =
        |(_, it): &(_, Reason)| it.kind == ReasonKind::AllowsCapture && it.sequel.len() == 1;
    assert!(reasons().filter(direct).count() > 50);
    for (position, reason) in reasons().filter(direct) {
        let capture = reason.sequel[0];
        let shown = marks(&reason, capture.before);
        let of = |kind| shown.iter().filter(move |it| it.kind == kind).map(|it| it.bowl);
        let victim = of(MarkKind::Victim).next().unwrap();
        assert!(matches!(victim, Bowl::Pit(side, _) if Some(side) == position.turn()));
        assert_eq!(capture.after.count(victim), 0);
        assert!(of(MarkKind::Path).eq(capture.drops()));
    }
}
