use kalaha_present::words::{Narrator, pit_list};
use kalaha_rules::{Bowl, Seat, Seats, Side};
use kalaha_text::Lang;

use crate::support::*;

#[test]
fn each_side_is_named_after_its_seat() {
    let names = |seats| Side::ALL.map(|side| danish(seats).subject(side));
    assert_eq!(names(AGAINST_EASY), ["Du", "Computeren"]);
    assert_eq!(names(AGAINST_EASY.flipped()), ["Computeren", "Du"]);
    assert_eq!(names(Seats::TWO_PEOPLE), ["Spiller 1", "Spiller 2"]);
    assert_eq!(names(AGAINST_EASY.with(Side::South, Seat::Distant)), ["Spilleren", "Computeren"]);
    assert_eq!(names(Seats::person_at(Side::North, Seat::Scripted)), ["Modstanderen", "Du"]);
}

#[test]
fn a_bowl_is_named_after_its_owner() {
    let as_north = danish(AGAINST_EASY.flipped());
    assert_eq!(as_north.bowl_name(bowl("n2")), "Dit hul 2");
    assert_eq!(as_north.bowl_name(bowl("s2")), "Computerens hul 2");
    assert_eq!(as_north.bowl_name(Bowl::Store(Side::North)), "Din kalaha");
    assert_eq!(danish(Seats::TWO_PEOPLE).bowl_name(Bowl::Store(Side::North)), "Spiller 2’s kalaha");
}

#[test]
fn a_move_is_told_in_the_same_words_from_either_side() {
    for (start, moves, told) in [
        (START, "1", "Du flyttede fra hul 1 og fik en ekstra tur."),
        (START, "2", "Du flyttede fra hul 2."),
        (START, "23", "Computeren flyttede fra hul 3. Din tur."),
        (CHOICES, "1", "Du flyttede fra hul 1 og fangede 7 kugler."),
        (
            CROSSROADS,
            "2",
            "Du flyttede fra hul 2 og fangede 2 kugler. Computerens side er tom. \
             Du fik resten: 26 kugler. Du vandt 35–13!",
        ),
    ] {
        for (game, seats, _) in from_both_sides(&game(start, moves)) {
            assert_eq!(danish(seats).narrate(game.sowings().last().unwrap()), told);
        }
    }
}

#[test]
fn two_people_are_each_told_when_it_is_their_turn() {
    let told = danish(Seats::TWO_PEOPLE).narrate(&game(START, "2").sowings()[0]);
    assert_eq!(told, "Spiller 1 flyttede fra hul 2. Spiller 2’s tur.");
}

#[test]
fn a_result_has_the_winners_stones_first() {
    for (moves, result) in [
        ("", None),
        ("2", Some("Du vandt 35–13!")),
        ("11", Some("Uafgjort 24–24")),
        ("41", Some("Computeren vandt 25–23")),
    ] {
        for (game, seats, _) in from_both_sides(&game(CROSSROADS, moves)) {
            assert_eq!(danish(seats).result(&game.position()).as_deref(), result);
        }
    }
}

#[test]
fn the_board_is_read_from_the_readers_side() {
    for (game, seats, side) in from_both_sides(&game(CHOICES, "")) {
        assert_eq!(
            Narrator::new(Lang::En, seats).describe(&game.position(), side),
            "You: 1, 0, 0, 3, 4, 0 in pits 1 to 6, and 10 in the store. \
             Computer: 2, 2, 2, 2, 6, 2 in pits 1 to 6, and 14 in the store. Your turn."
        );
    }
}

#[test]
fn a_long_turn_is_summed_up_in_few_words() {
    let summary = |moves| {
        let game = game("6,5,4,3,2,1/0/1,1,1,1,1,1/0 s", moves);
        danish(AGAINST_EASY).turn_summary(game.sowings()).text
    };
    assert_eq!(summary("6"), "Hul 6 gav en ekstra tur.");
    assert_eq!(summary("656"), "Hul 6, 5 og 6 gav ekstra ture.");
    assert_eq!(summary("6564"), "Fik 4 ekstra ture.");
    assert_eq!(summary("65645"), "Fik 4 ekstra ture. Flyttede så fra hul 5.");
    assert_eq!(pit_list(Lang::En, [pit(1), pit(4)]), "1 and 4");
}
