//! `grade`: counts a player's wrong moves on solved positions.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::Engine;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Pit, Position};
use rayon::prelude::*;

use crate::{lines, player::Player, progress};

#[derive(Args)]
pub struct Grade {
    /// let, mellem, svaer, mester or baseline
    #[arg(long, default_value = "mester")]
    level: Player,
    /// The most positions to spend on a move
    #[arg(long, default_value_t = BUDGET)]
    budget: u64,
}

/// A row that `solve` printed.
struct Row {
    position: Position,
    margins: Vec<(Pit, i8)>,
}

impl Row {
    fn parse(line: &str) -> Result<Self> {
        let (position, cells) = lines::position_and_rest(line);
        let position = lines::unfinished(position)?;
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

    fn is_best(&self, pit: Pit) -> bool {
        self.best().is_some_and(|best| self.margins.contains(&(pit, best)))
    }
}

impl Grade {
    pub fn run(self) -> Result<ExitCode> {
        let mut rows = Vec::new();
        let status = lines::read_each(Row::parse, |row| {
            rows.push(row);
            Ok(())
        })?;
        ensure!(!rows.is_empty(), "there is no row to grade");
        let choices: Option<Vec<_>> = rows
            .par_iter()
            .progress_with(progress::bar("positions", rows.len()))
            .map_with(Engine::new(), |engine, row| {
                self.level.choose(engine, row.position, 0, self.budget)
            })
            .collect();

        let (mut wrong, mut right_margins, mut proven) = (0, 0, 0);
        for (row, choice) in rows.iter().zip(choices.context("a position has no move")?) {
            let (is_best, is_right) = (row.is_best(choice.pit), row.best() == Some(choice.margin));
            ensure!(
                !choice.exact || is_best && is_right,
                "{}: the row contradicts a proof",
                row.position
            );
            if !is_best {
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
        Ok(status)
    }
}
