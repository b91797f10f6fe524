//! Solving with no budget. The tables grow only when a hard position or a long run of them pays for
//! it, so an easy position is answered at once.

use std::sync::Arc;

use anyhow::Result;
use kalaha_engine::{Claim, ENDGAME_STONES, Prover, Solver};
use kalaha_rules::{Position, Rules};

use super::{
    bounds_file::{BoundsFile, RECORDED_WORK},
    question::{Question, UNKNOWN},
    resources::Resources,
    table_file,
    tables::{FIRST_TRY_SHARE, cost},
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
        let small = Solver::new(rules, ENDGAME_STONES).with_memory_limit(resources.search_bytes()?);
        Ok(Self { rules, resources, most_stones, small, grown: None, bounds })
    }

    pub fn answer(&mut self, position: Position, question: Question) -> Result<String> {
        let stones = self.fitting_table(position);
        // The small solver records no bounds, so it is not tried when they are wanted.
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
        // Tables that are too small are freed before the larger ones are built.
        let kept = self.grown.take().filter(|(own, _)| *own >= stones);
        let (_, prover) = self.grown.insert(match kept {
            Some(kept) => kept,
            None => (stones, self.prover(stones)?),
        });
        let spinner = progress::counter(format!("solving {position}"), prover.node_count());
        let answer = work(prover);
        drop(spinner);
        if let Some(bounds) = &self.bounds {
            bounds.check()?;
        }
        Ok(answer)
    }

    /// Frees the prover's tables, to make room for other work.
    pub fn free_tables(&mut self) {
        self.grown = None;
    }

    fn table_stones(&self) -> u8 {
        self.grown.as_ref().map_or(0, |(stones, _)| *stones)
    }

    /// Picks an endgame table that takes about as long to get as the search will take, or as the
    /// run has taken so far.
    fn fitting_table(&self, position: Position) -> u8 {
        let next = self.table_stones() + 2;
        let spent = self.grown.as_ref().map_or(0, |(_, prover)| prover.nodes());
        let earned = if spent > 4 * cost(next) { next } else { 0 };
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
        let (folder, size) =
            (self.resources.tables.as_deref(), self.resources.prover_size(stones)?);
        let table = table_file::load_or_build(folder, self.rules, stones, size.threads)?;
        let mut prover = Prover::new(table, size)?;
        if let Some(bounds) = self.bounds.clone() {
            for claim in bounds.claims() {
                prover.learn(claim);
            }
            prover.record(RECORDED_WORK, move |claims: &[Claim]| bounds.append(claims));
        }
        Ok(prover)
    }
}
