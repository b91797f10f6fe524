//! The puzzles that ship with the game, and which of them comes next.
//!
//! A day is a count of local calendar days since 1 January 1970.

use std::{cmp::Reverse, sync::LazyLock};

use super::Puzzle;

/// Written by `kalaha puzzles`.
const ROWS: &str = include_str!("../../data/puzzles.tsv");

/// Neighbours differ in both theme and difficulty, so that the days vary.
pub fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| ROWS.lines().filter_map(Puzzle::from_row).collect());
    &PUZZLES
}

pub fn of_day(day: i32) -> &'static Puzzle {
    let puzzles = all();
    &puzzles[day.rem_euclid(puzzles.len() as i32) as usize]
}

/// The collection's own copy of `puzzle`. A link keeps the difficulty that it was shared with.
pub fn find(puzzle: &Puzzle) -> Option<&'static Puzzle> {
    all().iter().find(|own| own.theme() == puzzle.theme() && own.solution() == puzzle.solution())
}

/// Of the puzzles that rank highest, the first after `current`, going round by difficulty and theme.
/// One kind leads on to the next, so that skipping reaches them all.
pub fn next<R: Ord>(current: Option<&Puzzle>, rank: impl Fn(&Puzzle) -> R) -> &'static Puzzle {
    let index = all().iter().position(|puzzle| Some(puzzle) == current);
    let place =
        |puzzle: &Puzzle, index: Option<usize>| (puzzle.difficulty(), puzzle.theme(), index);
    let from = current.map(|current| place(current, index));
    let others = all().iter().enumerate().filter(|(other, _)| Some(*other) != index);
    let next = others.min_by_key(|(index, puzzle)| {
        let place = place(puzzle, Some(*index));
        (Reverse(rank(puzzle)), Some(place) < from, place)
    });
    next.map_or(&all()[0], |(_, puzzle)| puzzle)
}

/// The days in a row on which the day's puzzle was solved. Today does not break the streak
/// until it is over.
pub fn streak(today: i32, was_solved: impl Fn(i32) -> bool) -> usize {
    let earlier = (i32::MIN..today).rev().take_while(|day| was_solved(*day));
    earlier.count() + usize::from(was_solved(today))
}
