//! Mines a collection with about as many puzzles of each theme and difficulty.

use std::collections::{BTreeMap, HashSet};

use kalaha_engine::{Engine, Solver};
use kalaha_rules::{Position, Side, Sowing};
use kalaha_teach::{Difficulty, Puzzle, Theme};
use rand::SeedableRng;
use rayon::prelude::*;

use super::{ending, games, grade, one_turn, plan};
use crate::random::Rng;

type Kind = (Theme, Difficulty);

/// Grades the puzzles in `kept` anew, and adds to the scarcest kinds until there are `count`. It
/// takes at most one from a game, tells `progress` how many there are, and returns the file's text.
pub fn mine(kept: &[Puzzle], seed: u64, count: usize, mut progress: impl FnMut(usize)) -> String {
    let mut rng = Rng::seed_from_u64(seed);
    let mut solver = Solver::default();
    let mut regraded = |old: &Puzzle| {
        let new = candidate(&mut solver, old.theme(), old.start());
        new.filter(|new| new.solution() == old.solution()).unwrap_or_else(|| old.clone())
    };
    let mut puzzles: Vec<Puzzle> = kept.iter().map(&mut regraded).collect();
    // A few more kinds are wanted than are needed, so that the rarest cannot hold up the run.
    let mut missing = missing(&puzzles, count + count / 12);
    // Two puzzles with the same bottom row would feel like one.
    let mut used: HashSet<_> = puzzles.iter().map(|it| it.start().pits(Side::South)).collect();
    while puzzles.len() < count {
        'game: for position in games::turn_starts(&mut rng) {
            for &theme in Theme::ALL {
                if missing.iter().any(|(wanted, _)| *wanted == theme)
                    && let Some(puzzle) = candidate(&mut solver, theme, position)
                    && let Some(index) = missing.iter().position(|wanted| *wanted == kind(&puzzle))
                    && is_proven(&mut solver, &puzzle)
                    && used.insert(position.pits(Side::South))
                {
                    missing.swap_remove(index);
                    puzzles.push(puzzle);
                    progress(puzzles.len());
                    break 'game;
                }
            }
        }
    }
    let rated = spread(puzzles).into_par_iter().map_with(Engine::new(), |engine, puzzle| {
        let rating = grade::rating(engine, puzzle.solution());
        puzzle.rated(rating).to_row() + "\n"
    });
    rated.collect()
}

const fn kind(puzzle: &Puzzle) -> Kind {
    (puzzle.theme(), puzzle.difficulty())
}

/// The kind of each puzzle to add, so that the scarcest have as many as they can.
fn missing(puzzles: &[Puzzle], count: usize) -> Vec<Kind> {
    let kinds =
        Difficulty::ALL.into_iter().flat_map(|grade| Theme::ALL.iter().map(move |it| (*it, grade)));
    let mut counts: Vec<(Kind, usize)> = kinds
        .map(|wanted| (wanted, puzzles.iter().filter(|it| kind(it) == wanted).count()))
        .collect();
    let mut missing = Vec::new();
    while puzzles.len() + missing.len() < count
        && let Some((kind, have)) = counts.iter_mut().min_by_key(|(_, have)| *have)
    {
        *have += 1;
        missing.push(*kind);
    }
    missing
}

/// Spaces each kind evenly through the file, so that the puzzle of the day varies.
fn spread(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut kinds: BTreeMap<Kind, Vec<Puzzle>> = BTreeMap::new();
    for puzzle in puzzles {
        kinds.entry(kind(&puzzle)).or_default().push(puzzle);
    }
    let mut placed = Vec::new();
    for (number, puzzles) in kinds.into_values().enumerate() {
        // Steps of the golden ratio keep kinds that are alike apart.
        let (offset, count) = ((number as f64 * 0.618).fract(), puzzles.len() as f64);
        placed.extend((0_u32..).map(|index| (f64::from(index) + offset) / count).zip(puzzles));
    }
    placed.sort_by(|one, other| one.0.total_cmp(&other.0));
    placed.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// The position's puzzle of this theme, if exactly one line reaches a goal worth setting.
pub fn candidate(solver: &mut Solver, theme: Theme, position: Position) -> Option<Puzzle> {
    let (by_length, solution) = match theme {
        Theme::Chain => one_turn::chain(position),
        Theme::Capture => one_turn::capture(position),
        Theme::Defence => one_turn::defence(position),
        Theme::Ending => ending::win(solver, position),
        Theme::Quiet => plan::win(solver, position, plan::is_quiet),
        Theme::Sacrifice => plan::win(solver, position, plan::is_sacrifice),
        Theme::Waiting => plan::win(solver, position, plan::is_waiting),
    }?;
    Puzzle::new(theme, by_length.min(grade::by_players(&solution)), solution)
}

/// Whether each of the player's moves has a strictly better final margin than every other.
pub fn is_proven(solver: &mut Solver, puzzle: &Puzzle) -> bool {
    let is_only_best = |sowing: &Sowing| {
        let margins = solver.solve(sowing.before, None).margins;
        let own = margins.iter().find(|(pit, _)| *pit == sowing.pit).and_then(|(_, own)| *own);
        margins.iter().filter(|(_, margin)| *margin >= own).count() == 1
    };
    puzzle.solution().sowings().iter().filter(|sowing| sowing.side == Side::South).all(is_only_best)
}
