//! The analysis board's tree and values.

#![allow(clippy::unwrap_used)]

use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Game, Pit, Position, Rules, Seats, Side, StonesPerPit, format_moves};
use kalaha_teach::{Exploration, KnownValues, Review, Tree, TreeError};

fn pits(moves: &str) -> Vec<Pit> {
    moves.chars().map(|digit| Pit::from_digit(digit).unwrap()).collect()
}

fn board(main: &str, tree: fn(&Game) -> Tree) -> Exploration {
    let game = Game::replay(Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South), main)
        .unwrap();
    Exploration::new(tree(&game), Review::new(game, Seats::TWO_PEOPLE, 0), KnownValues::default())
}

fn branch(board: &mut Exploration, from: &str, moves: &str) {
    board.go_to(&pits(from));
    board.play(&pits(moves), usize::MAX).unwrap();
}

/// The lines, and the place.
fn told(board: &Exploration) -> String {
    let lines = board.tree().branches().map(|(_, line)| format_moves(line.iter().copied()));
    format!("{} @{}", Vec::from_iter(lines).join(" "), format_moves(board.path()))
}

fn values(position: Position, margin: impl Fn(Pit) -> (i8, bool)) -> Analysis {
    let value =
        |pit| PitValue { pit, margin: margin(pit).0, exact: margin(pit).1, line: vec![pit] };
    let values: Vec<_> = position.legal_moves().map(value).collect();
    Analysis { best: values[0].pit, values, positions: 0 }
}

#[test]
fn lines_branch_change_places_and_go() {
    let mut board = board("134", Tree::of);
    branch(&mut board, "", "23");
    branch(&mut board, "134", "2");
    branch(&mut board, "13", "56");
    assert_eq!(told(&board), "1342 1356 23 @1356");
    board.promote();
    assert_eq!(told(&board), "1356 1342 23 @1356");
    board.go_to(&pits("1342"));
    board.delete();
    assert_eq!(told(&board), "1356 23 @13");
    board.delete();
    assert_eq!(told(&board), "1 23 @1");
    assert_eq!(board.play(&pits("1"), 1), Err(TreeError::Illegal));
}

#[test]
fn a_game_stays_the_main_line_of_its_review() {
    let mut board = board("134", Tree::around);
    branch(&mut board, "134", "2");
    board.promote();
    assert_eq!((told(&board), board.is_in_game()), ("134 1342 @1342".into(), false));
    assert_eq!(board.cursor().tree.branches().count(), 1);
    board.change_line(|line| line.go_to(3));
    board.delete();
    assert_eq!((told(&board), board.is_in_game()), ("134 1342 @134".into(), true));
}

#[test]
fn no_position_is_asked_about_twice_and_the_one_on_the_board_is_first() {
    let (mut board, mut asked) = (board("134", Tree::of), Vec::new());
    for (from, moves) in [("13", "56"), ("", "2"), ("13", "5"), ("134", "")] {
        branch(&mut board, from, moves);
        let known = asked.len();
        while let Some(position) = board.wanted().first().copied() {
            assert!(!asked.contains(&position));
            asked.push(position);
            board.accept(position, values(position, |_| (0, false)));
        }
        assert!(asked.get(known).is_none_or(|first| *first == board.line().position()));
    }
    assert_eq!(asked.len(), 7);
}

#[test]
fn a_proven_value_outlasts_a_later_estimate() {
    let (mut known, start) =
        (KnownValues::default(), Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South));
    known.learn(start, values(start, |pit| (8, pit.number() == 3)));
    let merged = known.learn(start, values(start, |_| (2, false)));
    assert_eq!(Vec::from_iter(merged.values.iter().map(|it| it.margin)), [2, 2, 8, 2, 2, 2]);
    assert_eq!(merged.best.number(), 3);
}
