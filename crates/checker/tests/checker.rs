//! The checker with nothing but itself: true claims pass, and no wrong input lets a false one pass.

#![allow(clippy::unwrap_used)]

use std::sync::atomic::{AtomicBool, AtomicI8, Ordering::Relaxed};

use kalaha_checker::{Board, Bucket, Claim, Endgame, PITS, Proof, Search, for_each_board};

const TABLE_STONES: u8 = 6;

type Hints = fn(Board, i32, [bool; PITS]) -> [u8; PITS];
const NEAREST_FIRST: Hints = |_, _, _| [5, 4, 3, 2, 1, 0];

fn start(stones: u8) -> Board {
    Board::new([stones; PITS], [stones; PITS])
}

fn at_least(board: Board, target: i32) -> Claim {
    Claim { board, target, reaches: true }
}

fn at_most(board: Board, margin: i32) -> Claim {
    Claim { board, target: margin + 1, reaches: false }
}

fn proves(endgame: &Endgame, hints: Hints, room: usize, claim: Claim) -> bool {
    let buckets = Vec::from_iter((0..room).map(|_| Bucket::default()));
    Search::new(endgame, &buckets, hints).proves(claim)
}

/// A table that the search makes with no table.
fn values() -> Vec<i8> {
    let values = Vec::from_iter((0..Endgame::length(TABLE_STONES)).map(|_| AtomicI8::new(0)));
    let none = Endgame::new(Vec::new());
    for stones in 0..=TABLE_STONES {
        let fill = |board: Board| {
            let mut targets = (-board.stones()..=board.stones()).rev();
            let value = targets.find(|it| proves(&none, NEAREST_FIRST, 1, at_least(board, *it)));
            value.map(|it| values[board.number() as usize].store(it as i8, Relaxed)).ok_or(())
        };
        for_each_board(stones, fill).unwrap();
    }
    values.into_iter().map(AtomicI8::into_inner).collect()
}

fn verified(values: &[i8]) -> Option<Endgame> {
    let mut endgame = Endgame::new(values.iter().copied().map(AtomicI8::new).collect());
    (0..=TABLE_STONES).all(|_| endgame.verify_more().is_ok()).then_some(endgame)
}

#[test]
fn each_board_is_visited_once_and_has_its_own_number() {
    let seen = Vec::from_iter((0..Endgame::length(9)).map(|_| AtomicBool::new(false)));
    let visit = |board: Board| match seen[board.number() as usize].swap(true, Relaxed) {
        true => Err(board.sides()),
        false => Ok(()),
    };
    assert_eq!((0..=9).try_for_each(|stones| for_each_board(stones, visit)), Ok(()));
    assert!(seen.iter().all(|it| it.load(Relaxed)));
    assert!(Board::new([72, 0, 0, 0, 0, 0], [0; PITS]).number() < 1 << 47);
}

#[test]
fn a_changed_table_entry_is_caught() {
    let values = values();
    assert!(verified(&values).is_some());
    for index in (0..values.len()).step_by(97).chain([values.len() - 1]) {
        let mut changed = values.clone();
        changed[index] += [2, -2][index % 2];
        assert!(verified(&changed).is_none(), "{index}");
    }
}

#[test]
fn no_order_of_moves_and_no_lack_of_room_changes_an_answer() {
    let endgame = verified(&values()).unwrap();
    let board = Board::new([2, 0, 3, 1, 0, 4], [1, 3, 0, 2, 2, 1]);
    let value = (-19..=19).rfind(|it| proves(&endgame, NEAREST_FIRST, 999, at_least(board, *it)));
    let value = value.unwrap();
    let wrong_hints: [Hints; 3] = [
        |_, _, _| [0, 1, 2, 3, 4, 5],
        |_, _, _| [u8::MAX; PITS],
        |board, _, is_open| is_open.map(|it| u8::from(it).wrapping_mul(board.number() as u8)),
    ];
    for (hints, room) in wrong_hints.into_iter().zip([999, 1, 7]) {
        let holds = |claim| proves(&endgame, hints, room, claim);
        assert!(holds(at_least(board, value)) && holds(at_most(board, value)));
        assert!(!holds(at_least(board, value + 1)) && !holds(at_most(board, value - 1)));
    }
}

#[test]
fn a_changed_hint_of_which_move_proves_a_claim_is_caught() {
    let (endgame, goal) = (verified(&values()).unwrap(), at_least(start(3), 2));
    let holds = |hint| {
        let leaves = Proof::new([hint]).leaves(goal);
        assert!(leaves == [hint]);
        proves(&endgame, NEAREST_FIRST, 1 << 18, hint)
    };
    // Each of these moves stores a stone, and only pit 5 wins by 2.
    let after_5 = Board::new([4, 3, 3, 3, 3, 3], [3, 3, 3, 3, 0, 4]);
    let after_6 = Board::new([4, 4, 3, 3, 3, 3], [3, 3, 3, 3, 3, 0]);
    assert!(holds(at_most(after_5, -1)) && !holds(at_most(after_6, -1)));
    // A claim that is too weak, or that leaves out a move, spares no search.
    assert!(Proof::new([at_most(after_5, 0)]).leaves(goal) == [goal]);
    let ceiling = at_most(start(3), 2);
    assert!(Proof::new([at_least(after_5, -1)]).leaves(ceiling) == [ceiling]);
}
