//! Solving with no budget. The tables grow only when a hard position or a long run of them pays for
//! it, so an easy position is answered at once.

use std::sync::Arc;

use anyhow::Result;
use kalaha_engine::{Claim, ENDGAME_STONES, Prover, Solver, SolverSize};
use kalaha_rules::{Position, Rules};

use super::{
    FIRST_TRY_SHARE,
    bounds_file::{BoundsFile, RECORDED_WORK},
    cost,
    question::{Question, UNKNOWN},
    resources::Resources,
    table_file,
};
use crate::progress;

/// A first try never takes longer than a few seconds.
const LONGEST_FIRST_TRY: u64 = 4_000_000;
/// Reading a table takes about as long as building one of so many fewer stones.
const READING_SAVES: u8 = 8;

pub struct Unlimited {
    rules: Rules,
    resources: Resources,
    most_stones: u8,
    small: Solver,
    /// The stones in the largest endgame table so far, and its prover.
    grown: Option<(u8, Prover)>,
    bounds: Option<Arc<BoundsFile>>,
}

impl Unlimited {
    pub fn new(rules: Rules, resources: Resources) -> Result<Self> {
        let most_stones = resources.most_stones()?;
        let bounds = resources.bounds.as_deref().map(BoundsFile::open).transpose()?.map(Arc::new);
        let small = Solver::ready_for(rules, SolverSize::Small);
        Ok(Self { rules, resources, most_stones, small, grown: None, bounds })
    }

    pub fn answer(&mut self, position: Position, question: Question) -> Result<String> {
        let stones = self.fitting_table(position);
        // What the small solver proves is not recorded.
        if self.bounds.is_none() && stones > self.table_stones().max(ENDGAME_STONES) {
            let budget = (cost(stones) / FIRST_TRY_SHARE).min(LONGEST_FIRST_TRY);
            let quick = question.ask_within(&mut self.small, position, budget);
            if !quick.contains(UNKNOWN) {
                return Ok(quick);
            }
        }
        self.prove(position, |prover| question.ask(prover, position))
    }

    /// Runs `work` on a prover that is large enough for `position`.
    pub fn prove<T>(
        &mut self,
        position: Position,
        work: impl FnOnce(&mut Prover) -> T,
    ) -> Result<T> {
        let stones = self.fitting_table(position);
        // The old tables are dropped first.
        let kept = self.grown.take().filter(|(own, _)| *own >= stones);
        let (_, prover) = self.grown.insert(match kept {
            Some(kept) => kept,
            None => (stones, self.prover(stones)?),
        });
        let spinner = progress::counter(format!("solving {position}"), prover.counter());
        let answer = work(prover);
        drop(spinner);
        self.bounds.iter().try_for_each(|bounds| bounds.check())?;
        Ok(answer)
    }

    fn table_stones(&self) -> u8 {
        self.grown.as_ref().map_or(0, |(stones, _)| *stones)
    }

    /// The table that takes about as long to get as the search then does, or as the run has.
    fn fitting_table(&self, position: Position) -> u8 {
        let (next, spent) =
            (self.table_stones() + 2, self.grown.as_ref().map(|it| it.1.positions()));
        let earned = if spent.is_some_and(|spent| spent > 4 * cost(next)) { next } else { 0 };
        let needed = (position.in_pits() / 2).saturating_sub(4);
        let built = needed.max(earned).clamp(ENDGAME_STONES, self.most_stones);
        if built == ENDGAME_STONES {
            return built;
        }
        let folder = self.resources.tables.as_deref();
        let mut readable = built..=self.most_stones.min(built + READING_SAVES);
        readable.rfind(|stones| table_file::is_kept(folder, self.rules, *stones)).unwrap_or(built)
    }

    fn prover(&self, stones: u8) -> Result<Prover> {
        let Resources { tables, .. } = &self.resources;
        let (memory, threads) = (self.resources.room_beside(stones)?, self.resources.threads());
        let table = table_file::load_or_build(tables.as_deref(), self.rules, stones, threads)?;
        let mut prover = Prover::new(table, memory, threads)?;
        if let Some(bounds) = self.bounds.clone() {
            bounds.claims().into_iter().for_each(|claim| prover.learn(claim));
            prover.record(RECORDED_WORK, move |claims: &[Claim]| bounds.append(claims));
        }
        Ok(prover)
    }
}
