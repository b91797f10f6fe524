//! Finds puzzles in played-out games, and proves them.
//!
//! A puzzle has exactly one right move at each step, in two senses: no other move reaches its
//! goal, and the solver proves that every other move has a worse final margin. Only the rules and
//! exact margins decide, so the puzzles do not change when Mester's evaluation does.

mod ending;
mod games;
mod one_turn;

use std::collections::{BTreeMap, HashSet};

use kalaha_engine::{Solver, SolverSize};
use kalaha_rules::{Position, Side, Sowing};
use kalaha_teach::{Difficulty, Puzzle, PuzzleTheme};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The seed of the committed puzzles.
pub const SEED: u64 = 1;
/// How many puzzles are committed: 32 of each theme and difficulty.
pub const COUNT: usize = 384;

/// Mines `count` puzzles, at most one from a game, and returns the data file's text. `progress`
/// is told how many have been found.
pub fn mine(seed: u64, count: usize, mut progress: impl FnMut(usize)) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut solver = Solver::new(SolverSize::Small);
    // Four themes and three difficulties share no factor, so every twelve rows hold each pair.
    let mut open_rows: BTreeMap<(PuzzleTheme, Difficulty), Vec<usize>> = BTreeMap::new();
    for row in (0..count).rev() {
        let theme = PuzzleTheme::ALL[row % PuzzleTheme::ALL.len()];
        let difficulty = Difficulty::ALL[row % Difficulty::ALL.len()];
        open_rows.entry((theme, difficulty)).or_default().push(row);
    }

    let mut rows = vec![String::new(); count];
    // Two puzzles with the same bottom row would feel like one.
    let mut used = HashSet::new();
    while used.len() < count {
        'game: for position in games::turn_starts(&mut rng) {
            for theme in PuzzleTheme::ALL {
                if let Some(puzzle) = candidate(&mut solver, theme, position)
                    && let Some(open) = open_rows.get_mut(&(theme, puzzle.difficulty()))
                    && let Some(&row) = open.last()
                    && is_proven(&mut solver, &puzzle)
                    && used.insert(position.pits(Side::South))
                {
                    open.pop();
                    rows[row] = puzzle.to_row() + "\n";
                    progress(used.len());
                    break 'game;
                }
            }
        }
    }
    rows.concat()
}

/// The position's puzzle of this theme, if exactly one line reaches a goal worth setting.
pub fn candidate(solver: &mut Solver, theme: PuzzleTheme, position: Position) -> Option<Puzzle> {
    let (difficulty, solution) = match theme {
        PuzzleTheme::Chain => one_turn::chain(position),
        PuzzleTheme::Capture => one_turn::capture(position),
        PuzzleTheme::Defence => one_turn::defence(position),
        PuzzleTheme::Ending => ending::win(solver, position),
    }?;
    Puzzle::new(theme, difficulty, solution)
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
