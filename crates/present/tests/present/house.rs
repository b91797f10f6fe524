//! What is said and shown under house rules.

use kalaha_present::{
    board::{BoardState, Cue, Highlights, Movers, Pointing},
    house::{Question, now_and_next, rules_in_words, variant_name, with_rules},
};
use kalaha_rules::{Bowl, Game, Position, Rules, Side, Variant};
use kalaha_text::Lang;

use crate::support::{AGAINST_EASY, bowl, danish, last_move, settled};

const RELAY: &str = "1,1,0,2,0,0/17/0,3,2,0,4,1/17 s";

fn under(rules: &str, start: &str, moves: &str) -> Game {
    Game::replay(Position::parse(rules.parse().unwrap(), start).unwrap(), moves).unwrap()
}

fn callouts(frame: &kalaha_present::board::Frame, previewed: Option<Bowl>) -> Vec<(Bowl, String)> {
    let state = BoardState::new(frame, AGAINST_EASY, Movers::PeopleHere, false);
    let pointing = Pointing { previewed, held: None };
    let highlights = Highlights::new(Lang::Da, frame, state, pointing, None, Vec::new());
    Bowl::all().filter_map(|bowl| Some((bowl, highlights.style(bowl).callout?))).collect()
}

#[test]
fn a_relay_is_told_with_its_lifts_and_what_it_stored() {
    let told = danish(AGAINST_EASY).narrate(&under("relay", RELAY, "1").sowings()[0]);
    let expected = "Du flyttede fra hul 1 og fik en ekstra tur. Der blev sået videre 2 gange, og det gav \
                    1 kugle i kalahaen.";
    assert_eq!(told, expected);
}

#[test]
fn the_finisher_is_told_to_be_both_empty_and_the_taker() {
    let game = under("finisher", "0,0,0,0,0,1/20/2,0,3,0,0,1/21 s", "6");
    let told = danish(AGAINST_EASY).explain_ending(&game.sowings()[0]).unwrap();
    assert_eq!(told, "Din side er tom. Du fik resten: 6 kugler.");
}

#[test]
fn a_preview_shows_where_the_last_lift_ends_and_what_an_empty_capture_takes() {
    let preview = |game: Game| callouts(&settled(&game), Some(bowl("s1")));
    assert_eq!(
        preview(under("relay", RELAY, "")),
        [(Bowl::Store(Side::South), "Ekstra tur".into())]
    );
    let lone = under("empty-capture", "1,0,0,0,0,2/10/1,1,1,1,0,1/10 s", "");
    assert_eq!(preview(lone), [(bowl("s2"), "Fanger 1".into())]);
}

#[test]
fn each_later_lift_is_pointed_out_and_each_stone_is_heard_once() {
    let frames = last_move(&under("relay", RELAY, "1"));
    let mut pointed: Vec<_> = frames.iter().flat_map(|frame| callouts(frame, None)).collect();
    pointed.dedup();
    assert_eq!(pointed, ["s2", "s4"].map(|name| (bowl(name), "Videre".to_owned())));

    let heard = frames.iter().filter_map(|frame| match Cue::during(frame.scene?, AGAINST_EASY)? {
        Cue::Landing { lying, .. } => Some(lying),
        _ => None,
    });
    // The last one is heard as the extra move.
    assert_eq!(Vec::from_iter(heard), [1, 0, 2, 0, 0]);
}

#[test]
fn the_three_questions_reach_every_rule_set_and_each_has_its_own_words() {
    for wanted in Rules::ALL {
        let answer = |rules, it: Question| it.answered(it.answer_in(wanted), rules);
        assert!(
            Rules::ALL.iter().all(|from| Question::ALL.into_iter().fold(*from, answer) == wanted)
        );
    }
    let variants =
        Rules::ALL.map(|rules| [false, true].map(|mixed| Variant { rules, mixed })).concat();
    for (index, one) in variants.iter().enumerate() {
        for (other, lang) in
            variants[..index].iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
        {
            assert_ne!(variant_name(lang, *one), variant_name(lang, *other));
            assert_ne!(rules_in_words(lang, *one), rules_in_words(lang, *other));
        }
    }
}

#[test]
fn a_mixed_start_comes_and_goes_with_relay_and_is_otherwise_left_alone() {
    let avalanche = with_rules(Variant::STANDARD, Rules::AVALANCHE, false);
    assert!(avalanche.mixed && !with_rules(avalanche, Rules::SWEDISH, false).mixed);
    assert!(with_rules(avalanche, Rules::SWEDISH, true).mixed);
    assert!(!with_rules(Variant { mixed: false, ..avalanche }, Rules::ALL[6], false).mixed);
    assert!(with_rules(Variant { mixed: true, ..Variant::STANDARD }, Rules::SWEDISH, true).mixed);
}

#[test]
fn a_named_set_keeps_its_name_and_this_games_rules_are_told_from_the_nexts() {
    let avalanche = Variant { rules: Rules::AVALANCHE, mixed: true };
    assert_eq!(now_and_next(Lang::Da, avalanche, avalanche), "Lavine, blandet start");
    assert_eq!(
        now_and_next(Lang::Da, Variant::STANDARD, avalanche),
        "Dette spil: Standard. Næste spil: Lavine, blandet start."
    );
}
