//! `solve`.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, value_parser};
use kalaha_engine::{ENDGAME_STONES, EndgameTable, Solution, Solver, SolverSize};
use kalaha_rules::{Pit, Position, Rules};

use crate::{lines, options::HouseRules, progress};

/// Searching a position takes about as long as building this many bytes of table.
const BYTES_PER_POSITION: u64 = 8;
/// Before a table is built, each pit is tried without it for this share of the time.
const FIRST_TRY_SHARE: u64 = 32;

#[derive(Args)]
pub struct Solve {
    /// The most positions to spend on each pit. One that takes more is "?"
    #[arg(long)]
    budget: Option<u64>,
    /// The most stones in the endgame table, from 12 to 24. It grows with the work, to 550 MB at 22
    #[arg(long, default_value_t = 22, value_parser = table_stones())]
    table: u8,
    /// Answer with a best pit and its margin alone, which is several times quicker
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    house: HouseRules,
}

/// Reads the value of a `--table` option.
pub fn table_stones() -> impl clap::builder::TypedValueParser<Value = u8> {
    value_parser!(u8).range(i64::from(ENDGAME_STONES)..=i64::from(EndgameTable::MOST_STONES))
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let mut solver = GrowingSolver::new(self.house.rules, self.table, self.best);
        lines::answer_each(|line| {
            let position = lines::unfinished(self.house.rules, line)?;
            let solution = match self.budget {
                Some(budget) => solver.solve_within(position, budget),
                None => solver.solve(position),
            };
            if self.best {
                return Ok(match solution.margins[..] {
                    [(pit, Some(margin))] => format!("{position}\t{pit}\t{margin}"),
                    _ => format!("{position}\t?\t?"),
                });
            }
            let mut cells = Pit::ALL.map(|_| "-".to_owned());
            for (pit, margin) in solution.margins {
                cells[pit.index()] = margin.map_or("?".to_owned(), |margin| margin.to_string());
            }
            Ok(format!("{position}\t{}", cells.join("\t")))
        })
    }
}

/// Builds a larger table only when a hard position or a long run of them pays for it, so an easy
/// position is answered at once.
struct GrowingSolver {
    small: Solver,
    /// The stones in the largest table so far, and its solver.
    large: (u8, Solver),
    most_stones: u8,
    wants_best_only: bool,
    /// The positions spent since the table last grew.
    spent: u64,
}

impl GrowingSolver {
    fn new(rules: Rules, most_stones: u8, wants_best_only: bool) -> Self {
        let small = Solver::ready_for(rules, SolverSize::Small);
        let large = (ENDGAME_STONES, small.clone());
        Self { large, small, most_stones, wants_best_only, spent: 0 }
    }

    fn solve(&mut self, position: Position) -> Solution {
        let next = self.large.0 + 2;
        if self.spent > 2 * cost(next) {
            self.grow(position.rules(), next);
        }
        // The table that takes about as long to build as the search then does.
        let fitting = (position.in_pits() / 2).saturating_sub(4).min(self.most_stones);
        let first_try = (fitting > self.large.0).then(|| cost(fitting) / FIRST_TRY_SHARE);
        let mut solution = attempt(&mut self.large.1, position, self.wants_best_only, first_try);
        if !is_whole(&solution) {
            self.grow(position.rules(), fitting);
            solution = attempt(&mut self.large.1, position, self.wants_best_only, None);
        }
        self.spent += solution.positions;
        solution
    }

    /// The table is chosen by the budget alone, so that no "?" depends on an earlier line.
    fn solve_within(&mut self, position: Position, budget: u64) -> Solution {
        let Some(stones) =
            (ENDGAME_STONES + 1..=self.most_stones).rfind(|n| cost(*n) <= budget / 2)
        else {
            return attempt(&mut self.small, position, self.wants_best_only, Some(budget));
        };
        let first_try = cost(stones) / FIRST_TRY_SHARE;
        let quick = attempt(&mut self.small, position, self.wants_best_only, Some(first_try));
        if is_whole(&quick) {
            return quick;
        }
        self.grow(position.rules(), stones);
        attempt(&mut self.large.1, position, self.wants_best_only, Some(budget - first_try))
    }

    fn grow(&mut self, rules: Rules, stones: u8) {
        let stones = stones.min(self.most_stones);
        if stones > self.large.0 {
            // Drops the old table first.
            self.large.1 = self.small.clone();
            self.large = (stones, large_solver(rules, stones));
            self.spent = 0;
        }
    }
}

/// A solver with a table of `stones` stones, built with a word about the wait.
pub fn large_solver(rules: Rules, stones: u8) -> Solver {
    let _spinner = progress::spinner(format!("building the {stones}-stone endgame table"));
    Solver::ready_for(rules, SolverSize::Stones(stones))
}

/// The positions that could be searched in the time that a table takes to build.
fn cost(stones: u8) -> u64 {
    EndgameTable::bytes(stones) / BYTES_PER_POSITION
}

fn attempt(
    solver: &mut Solver,
    position: Position,
    wants_best_only: bool,
    budget: Option<u64>,
) -> Solution {
    if wants_best_only {
        let _spinner = progress::spinner("solving".to_owned());
        let best = solver.best(position, budget).map(|(pit, margin)| (pit, Some(margin)));
        return Solution { margins: best.into_iter().collect(), positions: solver.positions() };
    }
    let bar = progress::ticking_bar("solving pits", position.legal_moves().count());
    solver.solve_with(position, budget, || bar.inc(1))
}

fn is_whole(solution: &Solution) -> bool {
    !solution.margins.is_empty() && solution.margins.iter().all(|(_, margin)| margin.is_some())
}
