//! `grade`: counts a player's wrong moves on solved positions.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Pit, Position, Rules};
use rayon::prelude::*;

use crate::{lines, options::HouseRules, player::Player, progress, written};

#[derive(Args)]
pub struct Grade {
    /// let, mellem, svaer, mester or baseline
    #[arg(long, default_value = "mester")]
    level: Player,
    /// Vary the play, with each row's number as the seed
    #[arg(long)]
    vary: bool,
    /// The most positions to spend on a move
    #[arg(long, default_value_t = BUDGET)]
    budget: u64,
    #[command(flatten)]
    house: HouseRules,
}

/// A row that `solve` printed.
struct Row {
    position: Position,
    margins: Vec<(Pit, i8)>,
}

impl Row {
    fn parse(rules: Rules, line: &str) -> Result<Self> {
        let (position, cells) = written::position_and_rest(line);
        let position = written::unfinished(rules, position)?;
        let cells: Vec<&str> = cells.split_whitespace().collect();
        ensure!(cells.len() == Pit::COUNT, "a row has 6 margins, and this has {}", cells.len());
        let margin = |pit: Pit| match cells[pit.index()].parse() {
            Ok(margin) => Ok((pit, margin)),
            Err(_) => bail!("pit {pit} has no margin"),
        };
        Ok(Self { position, margins: position.legal_moves().map(margin).collect::<Result<_>>()? })
    }

    fn best(&self) -> Option<i8> {
        self.margins.iter().map(|(_, margin)| *margin).max()
    }

    /// What `pit` costs, and whether it makes the result worse.
    fn cost(&self, pit: Pit) -> Option<(i8, bool)> {
        let (best, (_, own)) = (self.best()?, self.margins.iter().find(|it| it.0 == pit)?);
        Some((best.saturating_sub(*own), own.signum() < best.signum()))
    }

    fn is_best(&self, pit: Pit) -> bool {
        self.best().is_some_and(|best| self.margins.contains(&(pit, best)))
    }
}

impl Grade {
    pub fn run(self) -> Result<ExitCode> {
        let mut rows = Vec::new();
        let parse = |line: &str| Row::parse(self.house.rules, line);
        let status = lines::read_each(parse, |row| {
            rows.push(row);
            Ok(())
        })?;
        ensure!(!rows.is_empty(), "there is no row to grade");
        let choices: Option<Vec<_>> = rows
            .par_iter()
            .enumerate()
            .progress_with(progress::bar("positions", rows.len()))
            .map_with(Engine::new(), |engine, (number, row)| {
                let seed = if self.vary { number as u64 } else { 0 };
                self.level.varying(self.vary).choose(engine, row.position, seed, self.budget)
            })
            .collect();

        let (mut wrong, mut right_margins, mut proven) = (0, 0, 0);
        let (mut thrown_away, mut spent) = (0, Vec::new());
        for (row, choice) in rows.iter().zip(choices.context("a position has no move")?) {
            let (is_best, is_right) = (row.is_best(choice.pit), row.best() == Some(choice.margin));
            ensure!(
                !choice.exact || is_best && is_right,
                "{}: the row contradicts a proof",
                row.position
            );
            let (cost, changes_result) = row.cost(choice.pit).unwrap_or_default();
            thrown_away += u32::from(changes_result);
            if self.vary && cost > 0 && row.best() < Some(0) {
                spent.push(cost);
            } else if !is_best {
                wrong += 1;
                say!("{}\tpit {} is wrong", row.position, choice.pit)?;
            }
            right_margins += u32::from(is_right);
            proven += u32::from(choice.exact);
        }
        say!(
            "{} positions: {wrong} wrong moves, {right_margins} right margins, {proven} proven",
            rows.len()
        )?;
        if self.vary {
            let most = spent.iter().max().copied().unwrap_or_default();
            say!("{thrown_away} give up a win or a draw")?;
            say!("{} more spend stones in a lost position, at most {most}", spent.len())?;
        }
        Ok(status)
    }
}
