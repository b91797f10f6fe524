use kalaha_present::opening::*;
use kalaha_rules::StonesPerPit;
use kalaha_teach::Opening;
use kalaha_text::Lang;

use crate::support::*;

#[test]
fn the_trainer_says_what_a_turn_wins_or_loses_and_marks_an_estimate() {
    let all = Opening::all(StonesPerPit::SIX);
    let said =
        |opening, moves| trainer_advice(Lang::En, opening, &game(START, moves), false).whole().text;
    assert_eq!(said(&all[0], "1"), "Extra move! Finish the turn.");
    assert_eq!(
        said(&all[0], "13"),
        "Right! Pit 1 and then pit 3 wins by 4, if both play it right from there."
    );
    assert!(said(&all[0], "6").ends_with(
        "loses by 2, if both play it right from there. That is 6 stones worse than the best."
    ));
    let after_three = all.iter().find(|it| it.game == game(START, "3")).unwrap();
    assert_eq!(said(after_three, "3"), "Your opponent began with pit 3. Find the best answer.");
    assert!(said(after_three, "36").contains("Pit 6 loses by about 8"));
}

#[test]
fn the_solved_game_leads_through_the_best_turn_of_each_side() {
    let all = Opening::all(StonesPerPit::SIX);
    let best = |moves| next_best(&all, &game(START, moves)).map(|(_, turn)| turn.moves.len());
    assert_eq!(["", "1", "13", "131"].map(best), [Some(2), Some(2), Some(1), None]);
    let said = solved_advice(Lang::En, &all, &game(START, "3")).whole().text;
    assert_eq!(said, "Pit 3 draws, if both play it right from there. The best answer is pit 3.");
}
