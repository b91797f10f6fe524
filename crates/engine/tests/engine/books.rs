//! The generated opening books.

use std::collections::{HashMap, HashSet};

use kalaha_engine::{Engine, MoveOptions, Opening};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit};

use crate::solved;

/// The opponent's turns that the books answer.
const TURNS: u32 = 2;

fn per_pit(stones: u8) -> StonesPerPit {
    stones.to_string().parse().unwrap()
}

fn book(stones: u8) -> HashMap<Position, Opening> {
    Opening::book(per_pit(stones)).map(|opening| (opening.position, opening)).collect()
}

/// Every position in which South, playing by the book, is to move within `turns` of North's turns.
fn reach(
    book: &HashMap<Position, Opening>,
    from: Position,
    turns: u32,
    met: &mut HashSet<Position>,
) {
    if from.turn() == Some(Side::South) {
        met.insert(from);
        reach(book, from.play(book[&from].pit).unwrap(), turns, met);
    } else if turns > 0 {
        for sowing in from.sowings() {
            reach(book, sowing.after, turns - u32::from(!sowing.gives_extra_move()), met);
        }
    }
}

/// The starter's move and margin after `moves`, by Master.
fn after(engine: &mut Engine, stones: StonesPerPit, moves: &str) -> (u8, i8, bool) {
    let position = Game::replay(Position::start(Rules::STANDARD, stones, Side::South), moves)
        .unwrap()
        .position();
    let choice = engine.choose(position, MoveOptions::master(BUDGET)).unwrap();
    assert_eq!(choice.positions, 0, "{position} is not in the book");
    let sign = if position.turn() == Some(Side::South) { 1 } else { -1 };
    (choice.pit.number(), sign * choice.margin, choice.exact)
}

#[test]
fn a_book_holds_just_the_first_turns_from_both_seats() {
    for stones in 3..=6 {
        let (book, mut met) = (book(stones), HashSet::new());
        for starter in Side::ALL {
            let start = Position::start(Rules::STANDARD, per_pit(stones), starter);
            reach(&book, start, TURNS, &mut met);
        }
        assert_eq!(met, book.into_keys().collect());
    }
}

#[test]
fn the_four_stone_book_has_the_known_values() {
    let mut engine = Engine::new();
    assert_eq!(after(&mut engine, StonesPerPit::FOUR, ""), (3, 8, true));
    for (pit, margin) in [("1", -14), ("2", -10), ("3", 8), ("4", -2), ("5", -8), ("6", 4)] {
        assert_eq!(after(&mut engine, StonesPerPit::FOUR, pit).1, margin);
    }

    let book = book(4);
    let mut shared = 0;
    for row in solved::standard() {
        if let Some(opening) = book.get(&row.position).or(book.get(&row.position.flipped())) {
            assert_eq!((opening.margin, row.margin(opening.pit)), (row.best(), row.best()));
            shared += 1;
        }
    }
    assert!(shared > 0);
}

/// Perfect play gains nothing by itself, and the opponent's best reply concedes nothing.
#[test]
fn the_solved_margins_agree_with_each_other() {
    fn worst(book: &HashMap<Position, Opening>, position: Position) -> Option<i8> {
        match position.turn()? {
            Side::South => book.get(&position).map(|opening| opening.margin),
            Side::North => {
                let replies = position.sowings().map(|sowing| worst(book, sowing.after));
                replies.collect::<Option<Vec<_>>>()?.into_iter().min()
            }
        }
    }
    // The 6-stone book has only 18 lines before its last turn.
    for (stones, fewest) in [(3, 20), (4, 20), (5, 20), (6, 15)] {
        let (book, mut compared) = (book(stones), 0);
        for opening in book.values() {
            if let Some(margin) = worst(&book, opening.position.play(opening.pit).unwrap()) {
                assert_eq!(margin, opening.margin, "{opening}");
                compared += 1;
            }
        }
        assert!(compared > fewest);
    }
}

#[test]
fn every_line_of_every_book_is_solved() {
    let mut engine = Engine::new();
    for opening in (3..=6).flat_map(|stones| book(stones).into_values()) {
        let choice = engine.choose(opening.position, MoveOptions::master(BUDGET)).unwrap();
        assert_eq!((choice.margin, choice.exact, choice.positions), (opening.margin, true, 0));
    }
}

/// The 5-stone values are published ones, and the 6-stone values are the proof's.
#[test]
fn an_analysis_has_every_first_turn_as_proven() {
    let mut engine = Engine::new();
    for (stones, moves, margins) in [
        (5, "", &[-10, 10, 2, 2, 2, 0][..]),
        (5, "2", &[-4, 10, 10, 8, 0]),
        (6, "", &[4, 2, 0, 0, 0, -2]),
        (6, "1", &[2, 4, 0, 0, -2]),
    ] {
        let start = Position::start(Rules::STANDARD, per_pit(stones), Side::South);
        let position = Game::replay(start, moves).unwrap().position();
        let values = engine.analyse(position, BUDGET).unwrap().values;
        let proven = values.iter().filter(|it| it.exact).map(|it| it.margin);
        assert_eq!(Vec::from_iter(proven), margins, "{position}");
    }
}

#[test]
fn an_analysis_has_a_books_alternative_as_proven() {
    let mut engine = Engine::new();
    for stones in [5, 6] {
        let last =
            Opening::alternatives(per_pit(stones)).filter(|it| it.margin >= 0).last().unwrap();
        let values = engine.analyse(last.position, BUDGET).unwrap().values;
        let value = values.iter().find(|it| it.pit == last.pit).unwrap();
        assert_eq!((value.margin, value.exact), (last.margin, true), "{last}");
    }
}

/// The search alone plays pit 4 in both, and loses two stones.
#[test]
fn a_move_that_leads_into_a_book_has_its_value() {
    let mut engine = Engine::new();
    for (position, margin) in
        [("0,7,0,7,7,7/2/0,7,7,6,1,7/2 n", 2), ("7,7,7,0,8,7/1/1,8,8,8,0,8/2 n", 0)]
    {
        let position = position.parse().unwrap();
        let decision = engine.master_moves(position, false, BUDGET)[0];
        let choice = decision.choice;
        assert_eq!((choice.margin, choice.exact, decision.proves_win), (margin, true, false));
        assert_ne!(choice.pit.number(), 4);
        assert_eq!(engine.analyse(position, BUDGET).unwrap().best, choice.pit);
    }
}
