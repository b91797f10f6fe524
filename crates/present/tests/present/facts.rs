//! What a reason states as a fact is tried against every legal reply. The English words decide what
//! is a fact, and whose choice it is.

use std::{collections::BTreeSet, sync::LazyLock};

use kalaha_engine::{Engine, simple_choice};
use kalaha_present::{
    reasons::{Tip, fault, merit},
    words::Narrator,
};
use kalaha_protocol::Analysis;
use kalaha_rules::{Bowl, Level, Pit, Position, Rules, Seats, Side, Sowing, StonesPerPit, turns};
use kalaha_teach::{Praise, Reason, ReasonKind::*};
use kalaha_text::Lang;

use crate::support::{AGAINST_EASY, danish};

/// Every position of games under each rule set.
static ANALYSED: LazyLock<Vec<(Position, Analysis)>> = LazyLock::new(|| {
    let (mut engine, mut analysed) = (Engine::new(), Vec::new());
    for rules in Rules::ALL {
        for seed in 0..if rules.is_standard() { 24 } else { 4 } {
            let stones = [StonesPerPit::FOUR, StonesPerPit::SIX][seed as usize % 2];
            let mut position = Position::start(rules, stones, Side::South);
            while let Some(choice) = simple_choice(position, Level::Easy, seed) {
                analysed.push((position, engine.analyse(position, 10_000).unwrap()));
                position = position.play(choice.pit).unwrap();
            }
        }
    }
    analysed
});

const ENGLISH: Narrator = Narrator::new(Lang::En, Seats::TWO_PEOPLE);

/// The reason why each move is worse than the best.
fn reasons() -> impl Iterator<Item = (Position, &'static Analysis, Reason)> {
    ANALYSED.iter().flat_map(|(position, analysis)| {
        let against =
            |pit| Some((*position, &*analysis, Reason::against(*position, analysis, pit)?));
        position.legal_moves().filter_map(against)
    })
}

/// That something comes true by the end of a turn, whatever anyone but `chooser` does.
struct Claim<'a> {
    chooser: Option<Side>,
    last_turn: usize,
    is_true_of: &'a dyn Fn(&[Sowing]) -> bool,
}

impl Claim<'_> {
    /// Beyond its first move, `line` only tells which move to try first.
    fn holds(&self, position: Position, line: &[Pit]) -> bool {
        self.holds_after(&[position.sow(line[0]).unwrap()], line)
    }

    fn holds_after(&self, play: &[Sowing], line: &[Pit]) -> bool {
        let last = play[play.len() - 1];
        let whole_turns = turns(play).count() - usize::from(last.gives_extra_move());
        if last.after.is_over() || whole_turns > self.last_turn {
            return (self.is_true_of)(play);
        }
        let mut moves = Vec::from_iter(last.after.sowings());
        moves.sort_by_key(|it| Some(&it.pit) != line.get(play.len()));
        let holds = |next: &Sowing| self.holds_after(&[play, &[*next]].concat(), line);
        if last.after.turn() == self.chooser {
            moves.iter().any(holds)
        } else {
            moves.iter().all(holds)
        }
    }
}

fn sum(
    play: &[Sowing],
    turns_counted: impl Iterator<Item = usize>,
    amount: fn(&Sowing) -> u8,
) -> u8 {
    turns_counted.filter_map(|turn| turns(play).nth(turn)).flatten().map(amount).sum()
}

fn captured(sowing: &Sowing) -> u8 {
    sowing.capture.map_or(0, |it| it.stones)
}

fn extra(sowing: &Sowing) -> u8 {
    sowing.gives_extra_move().into()
}

fn across(sowing: &Sowing) -> u8 {
    sowing.drops().filter(|bowl| bowl.side() != sowing.side).count() as u8
}

/// Whether what `reason` tells of happens in `play`.
fn happens(reason: &Reason, play: &[Sowing]) -> bool {
    let (mover, end, count) = (play[0].side, play[play.len() - 1], reason.count);
    let turn = turns(play).nth(reason.turn).unwrap_or_default();
    let in_turn = |amount| sum(turn, 0..1, amount) == count;
    let in_all = |amount| sum(play, (reason.turn % 2..=reason.turn).step_by(2), amount) == count;
    let gets_rest = |side| end.sweep.is_some_and(|it| (it.side, it.stones) == (side, count));
    match reason.kind {
        AllowsCapture | AllowsLaterCapture | MissesCapture | MissesLaterCapture | FillsEmptyPit => {
            in_turn(captured) && turn.iter().any(|it| it.capture == reason.sowing.capture)
        }
        AllowsSeveralCaptures | MissesSeveralCaptures => in_all(captured),
        MissesExtraMoves
        | SpoilsExtraMove
        | MissesLaterExtraMoves
        | AllowsExtraMoves
        | AllowsLaterExtraMoves => in_turn(extra),
        SendsAcross => across(&play[0]) == count,
        KeepsSendingAcross | GetsFewerAcross => in_all(across),
        ForcedAcross | MissesForcingAcross => turn
            .iter()
            .any(|it| across(it) == count && it.before.sowings().all(|any| across(&any) > 0)),
        BreaksHeap => {
            let heap = Bowl::Pit(mover, reason.worse);
            let is_taken = |it: &Sowing| it.source() == heap || it.captured_pit() == Some(heap);
            end.swept_side() == Some(mover) && !play.iter().any(is_taken)
        }
        FeedsOpponent | MissesHoard | MissesFinish => gets_rest(mover),
        RunsOut | EmptiesSide | AllowsFinish => gets_rest(mover.opponent()),
        MissesHaul | MissesLaterHaul | AllowsHaul | AllowsLaterHaul => in_turn(Sowing::stored),
        MissesSeveralHauls | AllowsSeveralHauls => in_all(Sowing::stored),
    }
}

#[test]
fn what_is_said_without_probably_holds_against_every_reply() {
    let (mut kinds, mut rule_sets, mut far_ahead) = (BTreeSet::new(), BTreeSet::new(), 0);
    for (position, analysis, reason) in reasons() {
        let mover = position.turn().unwrap();
        let is_of_better = reason.kind.is_in_better_line() || reason.kind == BreaksHeap;
        let line =
            &analysis.value(if is_of_better { reason.better } else { reason.worse }).unwrap().line;
        let against = fault(ENGLISH, &reason).text.replace("would probably have been better", "");
        let praise = merit(ENGLISH, position, reason.better, Praise::Over(reason));
        // What a move prevents has a test of its own.
        let is_fact = |said: &String| !said.contains("probably") && !said.contains("prevent");
        for said in [against, praise].into_iter().filter(is_fact) {
            let claim = Claim {
                chooser: match is_of_better {
                    true => Some(mover),
                    false => said.contains(" can ").then_some(mover.opponent()),
                },
                last_turn: if reason.kind == BreaksHeap { usize::MAX } else { reason.turn },
                is_true_of: &|play| happens(&reason, play),
            };
            assert!(claim.holds(position, line), "{}: {said}", position.with_rules_named());
            kinds.insert(reason.kind);
            rule_sets.insert(position.rules());
            far_ahead += usize::from(reason.turn > 1);
        }
    }
    assert!(kinds.len() >= 15 && far_ahead >= 30, "{far_ahead}: {kinds:?}");
    assert_eq!(rule_sets.len(), Rules::ALL.len());
}

#[test]
fn what_is_said_of_the_other_move_without_likely_holds_against_every_reply() {
    let mut tried = [0; 2];
    for (position, analysis, reason) in reasons() {
        let said = fault(ENGLISH, &reason).text;
        let Some((_, comparison)) = said.split_once(". ") else { continue };
        let is_comparison = ["only {n}", "at most {n}", "stopped that"]
            .iter()
            .any(|words| comparison.contains(&words.replace("{n}", &reason.instead.to_string())));
        if !is_comparison || comparison.contains("likely") {
            continue;
        }
        let is_of_worse = reason.kind.is_in_better_line();
        let is_true_of = |play: &[Sowing]| match reason.kind {
            AllowsExtraMoves => sum(play, 1..2, extra) <= reason.instead,
            MissesHaul => sum(play, 0..1, Sowing::stored) == reason.instead,
            _ => false,
        };
        let chooser = position.turn().filter(|_| !is_of_worse);
        let claim = Claim { chooser, last_turn: reason.turn, is_true_of: &is_true_of };
        let line =
            &analysis.value(if is_of_worse { reason.worse } else { reason.better }).unwrap().line;
        assert!(claim.holds(position, line), "{}: {said}", position.with_rules_named());
        tried[usize::from(is_of_worse)] += 1;
    }
    assert!(tried.iter().all(|count| *count >= 50), "{tried:?}");
}

#[test]
fn a_pit_is_credited_only_with_what_it_does_itself() {
    let mut tried = BTreeSet::new();
    for (position, analysis, reason) in reasons() {
        let said = merit(ENGLISH, position, reason.better, Praise::Over(reason));
        let [own, rival] = [reason.better, reason.worse].map(|pit| position.sow(pit).unwrap());
        let is_prevented = |chooser| {
            let is_true_of = |play: &[Sowing]| sum(play, 1..2, captured) < reason.count;
            let line = &analysis.value(reason.better).unwrap().line;
            Claim { chooser, last_turn: 1, is_true_of: &is_true_of }.holds(position, line)
        };
        let credits: [(&str, &dyn Fn() -> bool); 5] = [
            ("prevents", &|| !own.gives_extra_move() && is_prevented(None)),
            ("can prevent", &|| is_prevented(position.turn())),
            ("gives an extra move", &|| own.gives_extra_move()),
            ("holds on to the stones", &|| across(&own) == 0),
            ("sends fewer", &|| across(&own) < across(&rival)),
        ];
        for (words, is_true) in credits.into_iter().filter(|(words, _)| said.contains(words)) {
            assert!(is_true(), "{}: {said}", position.with_rules_named());
            tried.insert(words);
        }
    }
    assert_eq!(tried.len(), 5, "{tried:?}");
}

fn tip(position: &str) -> String {
    let position = position.parse().unwrap();
    Tip::of(danish(AGAINST_EASY), position, &Engine::new().analyse(position, 200_000).unwrap()).line
}

#[test]
fn a_tip_does_not_promise_a_capture_that_a_reply_prevents() {
    assert_eq!(
        tip("2,2,1,3,1,0/22/0,0,1,0,1,1/14 s"),
        "Tip: Hul 5 fører formentlig til en fangst på 2 kugler en tur senere."
    );
}

#[test]
fn a_tip_tells_when_its_pit_only_gives_the_move_that_prevents_a_capture() {
    assert_eq!(
        tip("3,0,0,1,1,1/24/0,2,1,3,1,1/10 s"),
        "Tip: Hul 6 giver en ekstra tur, så du kan afværge en fangst på 4 kugler."
    );
}
