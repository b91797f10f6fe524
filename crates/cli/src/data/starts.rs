//! `starts`: the list of mixed starts that are fair.

use std::{collections::HashSet, process::ExitCode};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Engine, MoveOptions};
use kalaha_play::mixed_candidate;
use kalaha_protocol::BUDGET;
use kalaha_rules::{HouseRule, Position, Rules, StonesPerPit};
use rayon::prelude::*;

use crate::progress;

/// A start must pass these ever larger searches. Each has a budget, and the largest margin that it
/// accepts. The last is Master's own.
const FILTERS: [(u64, u8); 3] = [(2_000, 8), (40_000, 4), (BUDGET, 2)];
/// A relay can hide a heavy loss just past a search's horizon, so there the margin must stay close
/// for this many moves.
const RELAY_MOVES: usize = 6;
/// At least this many stones must be in other pits than in the even start.
const LEAST_MOVED: u8 = 4;

#[derive(Args)]
pub struct Starts {
    /// How many to find for each rule set and number of stones
    #[arg(long, default_value_t = 48, value_parser = value_parser!(u16).range(1..))]
    count: u16,
    /// Only for this rule set
    #[arg(long, value_name = "LIST")]
    rules: Option<Rules>,
    /// Only for so many stones in each pit
    #[arg(long)]
    stones: Option<StonesPerPit>,
}

impl Starts {
    pub fn run(self) -> Result<ExitCode> {
        // A set with a late end uses the list of the same set without it.
        let is_listed = |set: &Rules| !set.has(HouseRule::LateEnd);
        let sets = Rules::ALL
            .into_iter()
            .filter(|it| self.rules.map_or(is_listed(it), |only| only == *it));
        let counts =
            StonesPerPit::ALL.into_iter().filter(|it| self.stones.is_none_or(|only| only == *it));
        let kinds: Vec<_> =
            sets.flat_map(|rules| counts.clone().map(move |it| (rules, it))).collect();
        let lines: Vec<String> = (kinds.par_iter())
            .progress_with(progress::bar("lists", kinds.len()))
            .map_with(Engine::new(), |engine, (rules, stones)| self.line(engine, *rules, *stones))
            .collect();
        lines.iter().try_for_each(|line| say!("{line}"))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The line holds the step from each candidate's number to the next, which keeps the file small.
    fn line(&self, engine: &mut Engine, rules: Rules, stones: StonesPerPit) -> String {
        let (mut found, mut steps, mut previous) = (HashSet::new(), Vec::new(), 0);
        for number in 0.. {
            let start = mixed_candidate(rules, stones, number);
            if is_uneven(start, stones) && is_fair(engine, start) && found.insert(start) {
                steps.push((number - previous).to_string());
                previous = number;
            }
            if steps.len() == usize::from(self.count) {
                break;
            }
        }
        format!("{rules}\t{stones}\t{}", steps.join(" "))
    }
}

fn is_uneven(start: Position, stones: StonesPerPit) -> bool {
    let counts = kalaha_rules::Bowl::all().map(|bowl| start.count(bowl));
    counts.map(|count| count.saturating_sub(stones.count())).sum::<u8>() >= LEAST_MOVED
}

fn is_fair(engine: &mut Engine, start: Position) -> bool {
    let moves = if start.rules().has(HouseRule::Relay) { RELAY_MOVES } else { 1 };
    !start.can_be_decided_in_a_turn()
        && FILTERS.into_iter().all(|filter| stays_close(engine, start, filter, moves))
}

/// Whether the estimate stays within the filter's margin while Master makes `moves` moves for both
/// sides.
fn stays_close(engine: &mut Engine, start: Position, filter: (u64, u8), moves: usize) -> bool {
    let (budget, most) = filter;
    let play_on = |position: Position, _| {
        let choice = engine.choose(position, MoveOptions::master(budget))?;
        position.play(choice.pit).ok().filter(|_| choice.margin.unsigned_abs() <= most)
    };
    (0..moves).try_fold(start, play_on).is_some()
}
