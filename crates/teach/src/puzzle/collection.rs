//! The puzzles that ship with the game, and which of them comes next.
//!
//! A day is a count of local calendar days since 1 January 1970.

use std::sync::LazyLock;

use kalaha_rules::Strength;

use super::Puzzle;

/// Written by `kalaha puzzles`.
const ROWS: &str = include_str!("../../data/puzzles.tsv");
/// A puzzle whose rating is this near to a level is at that level.
const NEAR: u8 = 4;
const HANDFUL: usize = 12;
/// A puzzle this far below a player's level is surely solved, and one this far above is surely not.
const SURE: i32 = 20;
/// The rating from games counts as much as this many puzzles.
const TRUST_IN_RATING: i32 = 5;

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

/// The first after `current` of the puzzles that rank highest, going round the collection. Those
/// of equal rank come nearest to `level` first, a handful at a time, so that skipping goes on.
pub fn next<R: Ord + Copy>(
    current: Option<&Puzzle>,
    level: Strength,
    rank: impl Fn(&Puzzle) -> R,
) -> &'static Puzzle {
    let after = all().iter().position(|puzzle| Some(puzzle) == current).map_or(0, |it| it + 1);
    let (earlier, later) = all().split_at(after);
    let others = later.iter().chain(earlier).filter(|puzzle| Some(*puzzle) != current);
    let mut ranked = Vec::from_iter(others.map(|puzzle| (rank(puzzle), puzzle)));
    let highest = ranked.iter().map(|(rank, _)| *rank).max();
    ranked.retain(|(rank, _)| Some(*rank) == highest);

    let distance = |it: &Puzzle| it.rating().unwrap_or(level).points().abs_diff(level.points());
    let within = |reach: u8| ranked.iter().filter(move |(_, puzzle)| distance(puzzle) <= reach);
    let reach = (NEAR..u8::MAX).find(|reach| within(*reach).count() >= HANDFUL.min(ranked.len()));
    within(reach.unwrap_or(u8::MAX)).next().map_or(&all()[0], |(_, puzzle)| puzzle)
}

/// The level of a player with this `rating`, who has solved some puzzles alone and needed help with
/// others. It is the level at which these results are most to be expected.
pub fn level(rating: Strength, is_solved_alone: impl Fn(&Puzzle) -> Option<bool>) -> Strength {
    let tried = all().iter().filter_map(|it| Some((it.rating()?.points(), is_solved_alone(it)?)));
    let tried = Vec::from_iter(tried);
    // A puzzle is expected to be solved the more surely, the further it is below the level.
    let surprise = |level: i32| -> i32 {
        let each = |(points, is_solved): &(u8, bool)| {
            let expected = (level - i32::from(*points)).clamp(-SURE, SURE);
            (if *is_solved { SURE } else { -SURE }) - expected
        };
        tried.iter().map(each).sum()
    };
    let start = i32::from(rating.points());
    let fits = |level: &i32| surprise(*level) <= TRUST_IN_RATING * (level - start);
    Strength::clamped((0..Strength::FULL.points().into()).find(fits).unwrap_or(i32::MAX))
}

/// The days in a row on which the day's puzzle was solved. Today does not break the streak
/// until it is over.
pub fn streak(today: i32, was_solved: impl Fn(i32) -> bool) -> usize {
    let earlier = (i32::MIN..today).rev().take_while(|day| was_solved(*day));
    earlier.count() + usize::from(was_solved(today))
}
