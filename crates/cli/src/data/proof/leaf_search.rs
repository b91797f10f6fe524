//! Runs the checker's search on all cores, with the engine's endgame table and order of moves as
//! its hints.

use std::{
    convert::Infallible,
    sync::atomic::{AtomicI8, AtomicUsize, Ordering::Relaxed},
};

use anyhow::{Result, anyhow, ensure};
use bytesize::{ByteSize, MB};
use clap::Args;
use kalaha_checker::{Board, Bucket, Claim, Endgame, Search, for_each_board};
use kalaha_engine::{EndgameTable, Guide, large};
use kalaha_rules::Rules;

use super::leaf_log::{self, LeafLog};
use crate::{
    progress,
    solving::{ensure_free, size, stones_up_to},
};

/// The least memory for the checker's proven bounds.
const LEAST_ROOM: u64 = 16 * MB;

#[derive(Clone, Copy, Args)]
pub struct TableSizes {
    /// The stones in the endgame table, from 12 to 32. The engine and the checker have a copy each
    #[arg(long, default_value_t = 22, value_parser = stones_up_to(EndgameTable::MAX_STONES))]
    table: u8,
    /// The memory for all tables
    #[arg(long, value_name = "SIZE", default_value = "2GB", value_parser = size)]
    memory: ByteSize,
}

struct Tables {
    guide: Guide,
    endgame: Endgame,
    buckets: Vec<Bucket>,
}

pub struct LeafSearch {
    stones: u8,
    room: u64,
    /// These take minutes to make, so they wait for a leaf that needs them.
    tables: Option<Tables>,
}

impl LeafSearch {
    pub fn new(TableSizes { table, memory }: TableSizes) -> Result<Self> {
        let endgames = 2 * EndgameTable::bytes(table);
        ensure!(
            memory.0 >= endgames + LEAST_ROOM,
            "--memory {} is too little: with a {table}-stone endgame table it takes {} MB",
            memory.display().si(),
            (endgames + LEAST_ROOM).div_ceil(MB)
        );
        ensure_free(memory.0)?;
        Ok(Self { stones: table, room: memory.0 - endgames, tables: None })
    }

    /// Proves the leaves that are not in the log, and adds them to it. A false one is an error.
    pub fn prove(&mut self, label: &str, leaves: &[Claim], log: &LeafLog) -> Result<()> {
        let open = Vec::from_iter(leaves.iter().copied().filter(|leaf| !log.has(*leaf)));
        if open.is_empty() {
            return Ok(());
        }
        let tables = self.tables.take().map_or_else(|| self.make_tables(), Ok)?;
        let Tables { guide, endgame, buckets } = &*self.tables.insert(tables);
        let (next, bar) = (AtomicUsize::new(0), progress::bar(label, open.len()));
        let outcomes = rayon::broadcast(|_| {
            let mut guide = guide.clone();
            let hints =
                |board: Board, target, is_open| guide.places(board.sides(), target, is_open);
            let mut search = Search::new(endgame, buckets, hints);
            while let Some(&leaf) = open.get(next.fetch_add(1, Relaxed)) {
                let outcome = match search.proves(leaf) {
                    true => log.add(leaf),
                    false => Err(anyhow!("this leaf is false: {}", leaf_log::in_words(leaf))),
                };
                // After an error the other threads take no more leaves.
                outcome.inspect_err(|_| next.store(open.len(), Relaxed))?;
                bar.inc(1);
            }
            Ok(())
        });
        outcomes.into_iter().collect()
    }

    fn make_tables(&self) -> Result<Tables> {
        let stones = self.stones;
        let spinner = progress::spinner(format!("building the {stones}-stone endgame table"));
        let threads = rayon::current_num_threads();
        let guide = Guide::new(EndgameTable::build(Rules::STANDARD, stones, threads)?);
        let values = large::<AtomicI8>(Endgame::length(stones) as usize)?;
        for stones in 0..=stones {
            let Ok(()) = for_each_board::<Infallible>(stones, |board| {
                let value =
                    board.final_value().map_or_else(|| guide.value(board.sides()), |it| it as i8);
                values[board.number() as usize].store(value, Relaxed);
                Ok(())
            });
        }
        drop(spinner);

        let bar = progress::bar("verifying the endgame table", values.len());
        let mut endgame = Endgame::new(values);
        for stones in 0..=stones {
            let wrong = |board: Board| anyhow!("the endgame table is wrong at {:?}", board.sides());
            endgame.verify_more().map_err(wrong)?;
            bar.set_position(Endgame::length(stones));
        }
        let buckets = large(self.room as usize / size_of::<Bucket>())?;
        Ok(Tables { guide, endgame, buckets })
    }
}
