//! `book`: Mester's moves in the first turns, from either seat and against any play.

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
use kalaha_engine::{Engine, Opening};
use kalaha_rules::{Game, Level, Position, Rules, Side, StonesPerPit};
use rayon::prelude::*;

use crate::{
    progress,
    solve::{resources::Resources, unlimited::Unlimited},
    tree,
};

/// Each turn has several times the positions of the one before, and gets this much less for each.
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

/// A line, and whether it is marked as solved.
type Lines = HashMap<Position, (Opening, bool)>;

pub fn line(opening: Opening, is_marked: bool) -> String {
    format!("{opening}{}\n", if is_marked { Opening::SOLVED } else { "" })
}

impl Book {
    pub fn run(self) -> Result<ExitCode> {
        let default = format!("crates/engine/data/book{}.tsv", self.stones);
        let path = self.out.clone().unwrap_or_else(|| default.into());
        self.write(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Mester is South. Each line is saved as it is found, so a run that is cut off can go on.
    fn write(&self, path: &Path) -> Result<()> {
        let (mut book, mut reached) = (read(path)?, HashSet::new());
        save(path, &book)?;
        let file = File::options().append(true).open(path)?;
        let mut solver = Unlimited::new(Rules::STANDARD, self.resources.clone())?;

        let start = |starter| Position::start(Rules::STANDARD, self.stones, starter);
        let (mut to_move, mut waiting) = (vec![start(Side::South)], vec![start(Side::North)]);
        let (mut budget, is_six) = (self.budget, self.stones == StonesPerPit::SIX);
        for turn in 0..=self.turns {
            let is_marked = is_six && self.solve.is_some_and(|solved| turn <= solved);
            let keep = |opening: Opening| -> Result<_> {
                (&file).write_all(line(opening, is_marked).as_bytes())?;
                Ok((opening.position, (opening, is_marked)))
            };
            while !to_move.is_empty() {
                let is_done = |it: &Position| book.get(it).is_some_and(|line| line.1 >= is_marked);
                let is_missing = |it: &&Position| reached.insert(**it) && !is_done(it);
                let missing: Vec<Position> = to_move.iter().filter(is_missing).copied().collect();
                let found: Result<Vec<_>> = if is_six && !is_marked {
                    let bar = progress::bar(format!("turn {turn}"), missing.len());
                    let search =
                        |engine: &mut Engine, it: &Position| keep(searched(engine, *it, budget)?);
                    missing
                        .par_iter()
                        .progress_with(bar)
                        .map_with(Engine::without_book(), search)
                        .collect()
                } else {
                    missing.iter().map(|it| keep(solved(&mut solver, *it)?)).collect()
                };
                book.extend(found?);

                let after = to_move.iter().filter_map(|it| it.play(book[it].0.pit).ok());
                let (again, passed): (Vec<_>, Vec<_>) = after.partition(is_mesters);
                to_move = again;
                waiting.extend(passed);
            }
            say!("turn {turn}: {} positions", reached.len())?;
            let replies = waiting.drain(..).flat_map(|p| tree::turns(&Game::new(p), Side::North));
            to_move = replies.map(|game| game.position()).filter(is_mesters).collect();
            budget /= BUDGET_FALL;
        }
        save(path, &book)
    }
}

fn searched(engine: &mut Engine, position: Position, budget: u64) -> Result<Opening> {
    let choice = engine.choose(position, Level::Master, 0, budget).context("the game is over")?;
    Ok(Opening { position, pit: choice.pit, margin: choice.margin })
}

fn solved(solver: &mut Unlimited, position: Position) -> Result<Opening> {
    let (pit, margin) =
        solver.prove(position, |it| it.best(position))?.context("the game is over")?;
    Ok(Opening { position, pit, margin })
}

fn is_mesters(position: &Position) -> bool {
    position.turn() == Some(Side::South)
}

/// What an earlier run left, without a last line that it did not finish.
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
            book.insert(opening.position, (opening, line.ends_with(Opening::SOLVED)));
        }
    }
    Ok(book)
}

/// Writes the book in a fixed order, whichever thread was first.
fn save(path: &Path, book: &Lines) -> Result<()> {
    let mut lines: Vec<String> =
        book.values().map(|(it, is_marked)| line(*it, *is_marked)).collect();
    lines.sort_unstable();
    Ok(fs::write(path, lines.concat())?)
}
