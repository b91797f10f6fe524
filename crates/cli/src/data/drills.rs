//! `drills`: finds the exercises of the rules of thumb in played-out games.

use std::{collections::HashSet, process::ExitCode};

use anyhow::Result;
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Position, Side, Sowing};
use kalaha_teach::{Difficulty, Drill, Praise, RuleOfThumb, Verdict, pattern, turn};
use rayon::prelude::*;

use super::puzzles::{games, one_turn};
use crate::{progress, random};

const LEAST_CHOICES: usize = 3;
/// Every other move must cost this much.
const LEAST_COST: u8 = 4;
/// A small search spares most positions the full one.
const FIRST_BUDGET: u64 = 10_000;
/// No pit is so full that it is hard to count.
const FULLEST_PIT: u8 = 9;
const LEAST_IN_PITS: u8 = 14;

#[derive(Args)]
pub struct Drills {
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many to find for each rule
    #[arg(long, default_value_t = 12)]
    count: usize,
}

impl Drills {
    pub fn run(self) -> Result<ExitCode> {
        let found: Vec<Vec<Drill>> = (RuleOfThumb::ALL.par_iter())
            .progress_with(progress::bar("rules", RuleOfThumb::ALL.len()))
            .map_with(Engine::new(), |engine, rule| self.mine(engine, *rule))
            .collect();
        found.iter().flatten().try_for_each(|drill| say!("{}", drill.to_row()))?;
        Ok(ExitCode::SUCCESS)
    }

    /// At most one from a game, and the simplest first.
    fn mine(&self, engine: &mut Engine, rule: RuleOfThumb) -> Vec<Drill> {
        let (mut rng, mut used) = (random::rng(self.seed, rule as usize), HashSet::new());
        let from_games = std::iter::repeat_with(|| {
            let mut drills =
                games::turn_starts(&mut rng).into_iter().filter_map(|it| candidate(rule, it));
            drills.find(|it| {
                [FIRST_BUDGET, BUDGET].into_iter().all(|budget| is_best(engine, it, budget))
            })
        });
        let new =
            from_games.flatten().filter(|it| used.insert(it.solution.start().pits(Side::South)));
        let mut drills = Vec::from_iter(new.take(self.count));
        drills.sort_by_key(|it| (it.solution.plies(), it.solution.start().in_pits()));
        drills
    }
}

/// The position's exercise, if one line follows `rule` further than any other.
fn candidate(rule: RuleOfThumb, position: Position) -> Option<Drill> {
    let is_plain =
        Side::ALL.iter().flat_map(|side| position.pits(*side)).all(|it| it <= FULLEST_PIT);
    if !is_plain || position.in_pits() < LEAST_IN_PITS {
        return None;
    }
    let short = |most: usize, found: Option<(Difficulty, Game)>| {
        found.map(|(_, solution)| solution).filter(|it| it.plies() <= most)
    };
    let solution = match rule {
        RuleOfThumb::ExtraMoves => short(4, one_turn::chain(position)),
        RuleOfThumb::Capture => short(2, one_turn::capture(position)),
        RuleOfThumb::Guard => short(1, one_turn::defence(position)),
        _ => by_count(rule, position),
    };
    // One lesson must not ask for what another warns against.
    let breaks_bank = |it: &Sowing| it.source() == pattern::piggy_bank(it.side) && it.lifted() > 2;
    let solution = solution.filter(|it| !it.sowings().iter().any(breaks_bank))?;
    Some(Drill { rule, solution })
}

/// With no extra move or capture to be had, the rule is all that there is to see.
fn by_count(rule: RuleOfThumb, position: Position) -> Option<Game> {
    let is_quiet = |it: &Sowing| it.capture.is_none() && it.after.turn() == Some(Side::North);
    let mut moves = Vec::from_iter(position.sowings());
    moves.sort_by_key(|it| -rule.count(&[*it]));
    let [best, second, ..] = moves[..] else { return None };
    let shows_pattern = match rule {
        RuleOfThumb::Block => {
            pattern::ready_pits(position.passed()).count() > 0 && rule.count(&[best]) == 0
        }
        RuleOfThumb::Wait => rule.count(&[best]) > 1,
        RuleOfThumb::Starve => turn::sent_across(&second) + turn::sent_across(&best) > 0,
        RuleOfThumb::Hoard => best.drops().any(|bowl| bowl == pattern::piggy_bank(best.side)),
        _ => true,
    };
    let is_clear = moves.len() >= LEAST_CHOICES && rule.count(&[best]) > rule.count(&[second]);
    let solution = Game::from_moves(position, &[best.pit]).ok()?;
    (is_clear && shows_pattern && moves.iter().all(is_quiet)).then_some(solution)
}

/// Whether each move is Master's own, the first by far, and the coach gives the drill's rule for it.
fn is_best(engine: &mut Engine, drill: &Drill, budget: u64) -> bool {
    drill.solution.sowings().iter().enumerate().all(|(index, step)| {
        let Some(analysis) = engine.analyse(step.before, budget) else { return false };
        let others = step.before.legal_moves().filter(|pit| *pit != step.pit);
        let least = others.filter_map(|pit| Verdict::of(&analysis, pit)).map(|it| it.cost).min();
        let told = Praise::of(step.before, &analysis, step.pit).and_then(Praise::reason);
        let is_taught = least >= Some(LEAST_COST) && told.is_some_and(|it| it.rule() == drill.rule);
        analysis.best == step.pit && (index > 0 || is_taught)
    })
}
