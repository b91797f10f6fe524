//! `book`: Master's moves in the first turns, from either seat and against any play.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Engine, MoveOptions, Opening};
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit};
use rayon::prelude::*;

use super::out_path::out_path;
use crate::{
    progress,
    solving::{Resources, Unlimited},
    tree,
};

/// Each turn has several times as many positions as the one before, so its budget is divided by
/// this.
const BUDGET_FALL: u64 = 4;

#[derive(Args)]
pub struct Book {
    /// Stones in each pit: 3, 4, 5 or 6. The 6-stone book is solved only as far as --solve says
    #[arg(long)]
    stones: StonesPerPit,
    /// How many of the opponent's turns to answer
    #[arg(long, default_value_t = 2)]
    turns: u8,
    /// With 6 stones: solve the answers to so many of those turns, and search the rest. All of them
    /// take hours [default: none]
    #[arg(long, value_name = "TURNS")]
    solve: Option<u8>,
    /// With 6 stones: the positions for a move of the first turn. Each later turn gets a quarter
    #[arg(long, default_value_t = 128_000_000)]
    budget: u64,
    /// The book to make or go on with [default: crates/engine/data/bookN.tsv]
    #[arg(long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

type Lines = HashMap<Position, Opening>;

impl Book {
    pub fn run(self) -> Result<ExitCode> {
        let path = out_path(self.out.clone(), &format!("book{}.tsv", self.stones))?;
        self.write(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Master is South. Each line is saved as it is found, so a run that is cut off can go on.
    fn write(&self, path: &Path) -> Result<()> {
        let (mut book, mut reached) = (read(path)?, HashSet::new());
        save(path, &book)?;
        let file = File::options().append(true).open(path)?;
        let mut solver = Unlimited::new(Rules::STANDARD, self.resources.clone())?;

        let start = |starter| Position::start(Rules::STANDARD, self.stones, starter);
        let (mut to_move, mut waiting) = (vec![start(Side::South)], vec![start(Side::North)]);
        let mut budget = self.budget;
        for turn in 0..=self.turns {
            let exact = self.stones != StonesPerPit::SIX || Some(turn) <= self.solve;
            let keep = |opening: Opening| -> Result<_> {
                (&file).write_all(format!("{opening}\n").as_bytes())?;
                Ok((opening.position, opening))
            };
            while !to_move.is_empty() {
                let mut missing = Vec::new();
                for &position in &to_move {
                    let is_done = book.get(&position).is_some_and(|line| line.exact || !exact);
                    if reached.insert(position) && !is_done {
                        missing.push(position);
                    }
                }
                let found: Result<Vec<_>> = if !exact {
                    let bar = progress::bar(format!("turn {turn}"), missing.len());
                    let search =
                        |engine: &mut Engine, it: &Position| keep(searched(engine, *it, budget)?);
                    solver.free_tables();
                    let jobs = missing.par_iter().progress_with(bar);
                    let threads = self.resources.engine_threads(budget)?;
                    threads.install(|| jobs.map_with(Engine::without_book(), search).collect())
                } else {
                    missing.iter().map(|it| keep(solved(&mut solver, *it)?)).collect()
                };
                book.extend(found?);

                let after = to_move.iter().filter_map(|it| it.play(book[it].pit).ok());
                let (again, passed): (Vec<_>, Vec<_>) = after.partition(is_masters);
                to_move = again;
                waiting.extend(passed);
            }
            say!("turn {turn}: {} positions", reached.len())?;
            let replies = waiting.drain(..).flat_map(|p| tree::turns(&Game::new(p), Side::North));
            to_move = replies.map(|game| game.position()).filter(is_masters).collect();
            budget /= BUDGET_FALL;
        }
        save(path, &book)
    }
}

fn searched(engine: &mut Engine, position: Position, budget: u64) -> Result<Opening> {
    let choice =
        engine.choose(position, MoveOptions::master(budget)).context("the game is over")?;
    Ok(Opening { position, pit: choice.pit, margin: choice.margin, exact: false })
}

fn solved(solver: &mut Unlimited, position: Position) -> Result<Opening> {
    let (pit, margin) =
        solver.prove(position, |it| it.best(position))?.context("the game is over")?;
    Ok(Opening { position, pit, margin, exact: true })
}

fn is_masters(position: &Position) -> bool {
    position.turn() == Some(Side::South)
}

/// Reads what an earlier run wrote, except a last line that it did not finish.
fn read(path: &Path) -> Result<Lines> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text?,
    };
    let mut book = HashMap::new();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let is_whole = line.ends_with('\n') || book.is_empty();
        let line = line.trim_start_matches('\u{feff}').trim();
        if is_whole && !line.is_empty() {
            let opening = Opening::parse(line)
                .with_context(|| format!("line {number} is not a position, a pit and a margin"))?;
            book.insert(opening.position, opening);
        }
    }
    Ok(book)
}

/// Writes the book in a fixed order, whichever thread was first.
fn save(path: &Path, book: &Lines) -> Result<()> {
    let mut lines: Vec<String> = book.values().map(|opening| format!("{opening}\n")).collect();
    lines.sort_unstable();
    Ok(fs::write(path, lines.concat())?)
}
