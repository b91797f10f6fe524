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
use kalaha_engine::{Engine, Opening, Solver};
use kalaha_rules::{Game, Level, Position, Rules, Side, Stones};
use rayon::prelude::*;

use crate::{
    options::{book_stones, table_stones},
    progress,
    solve::large_solver,
    tree,
};

/// Each turn has several times the positions of the one before, and gets this much less for each.
const BUDGET_FALL: u64 = 4;

#[derive(Args)]
pub struct Book {
    /// Stones in each pit: the 4-stone book is solved, and the 6-stone book searched
    #[arg(long, value_parser = book_stones)]
    stones: Stones,
    /// How many of the opponent's turns to answer
    #[arg(long, default_value_t = 2)]
    turns: u8,
    /// With 4 stones: the stones in the solver's endgame table
    #[arg(long, default_value_t = 22, value_parser = table_stones())]
    table: u8,
    /// With 6 stones: the positions for a move of the first turn. Each later turn gets a quarter
    #[arg(long, default_value_t = 128_000_000)]
    budget: u64,
    /// The book to make or go on with [default: crates/engine/data/bookN.tsv]
    #[arg(long)]
    out: Option<PathBuf>,
}

#[derive(Clone)]
enum Author {
    Solver(Solver),
    Mester(Engine),
}

impl Author {
    fn write(&mut self, position: Position, budget: u64) -> Option<Opening> {
        let (pit, margin) = match self {
            Self::Solver(solver) => solver.best(position, None)?,
            Self::Mester(engine) => {
                let choice = engine.choose(position, Level::Mester, 0, budget)?;
                (choice.pit, choice.margin)
            }
        };
        Some(Opening { position, pit, margin })
    }
}

impl Book {
    pub fn run(self) -> Result<ExitCode> {
        let default = format!("crates/engine/data/book{}.tsv", self.stones.per_pit());
        let path = self.out.clone().unwrap_or_else(|| default.into());
        self.write(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Mester is South. Each line is saved as it is found, so a run that is cut off can go on.
    fn write(&self, path: &Path) -> Result<()> {
        let mut book = read(path)?;
        save(path, &book)?;
        let file = File::options().append(true).open(path)?;
        let author = match self.stones {
            Stones::Four => Author::Solver(large_solver(Rules::STANDARD, self.table)),
            Stones::Six => Author::Mester(Engine::without_book()),
        };

        let start = |starter| Position::start(self.stones, starter);
        let (mut to_move, mut waiting) = (vec![start(Side::South)], vec![start(Side::North)]);
        let mut budget = self.budget;
        for turn in 0..=self.turns {
            while !to_move.is_empty() {
                let missing: HashSet<_> =
                    to_move.iter().filter(|p| !book.contains_key(p)).collect();
                let bar = progress::bar(format!("turn {turn}"), missing.len());
                let write = |author: &mut Author, position: &Position| {
                    let opening = author.write(*position, budget).context("the game is over")?;
                    (&file).write_all(format!("{opening}\n").as_bytes())?;
                    Ok((*position, opening))
                };
                let found = missing.into_iter().par_bridge().progress_with(bar);
                book.extend(found.map_with(author.clone(), write).collect::<Result<Vec<_>>>()?);

                let after =
                    to_move.iter().filter_map(|position| position.play(book[position].pit).ok());
                let (again, passed): (Vec<_>, Vec<_>) = after.partition(is_mesters);
                to_move = again;
                waiting.extend(passed);
            }
            say!("turn {turn}: {} positions", book.len())?;
            let replies = waiting.drain(..).flat_map(|p| tree::turns(&Game::new(p), Side::North));
            to_move = replies.map(|game| game.position()).filter(is_mesters).collect();
            budget /= BUDGET_FALL;
        }
        save(path, &book)
    }
}

fn is_mesters(position: &Position) -> bool {
    position.turn() == Some(Side::South)
}

/// What an earlier run left, without a last line that it did not finish.
fn read(path: &Path) -> Result<HashMap<Position, Opening>> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text?,
    };
    let mut book = HashMap::new();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line.ends_with('\n') || book.is_empty() {
            let opening = Opening::parse(line)
                .with_context(|| format!("line {number} is not a position, a pit and a margin"))?;
            book.insert(opening.position, opening);
        }
    }
    Ok(book)
}

/// Writes the book in a fixed order, whichever thread was first.
fn save(path: &Path, book: &HashMap<Position, Opening>) -> Result<()> {
    let mut lines: Vec<String> = book.values().map(|opening| format!("{opening}\n")).collect();
    lines.sort_unstable();
    Ok(fs::write(path, lines.concat())?)
}
