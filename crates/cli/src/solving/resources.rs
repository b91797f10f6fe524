//! The memory, threads and files that a long run may use.

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Result, ensure};
use bytesize::{ByteSize, MB};
use clap::{Args, value_parser};
use kalaha_engine::{ENDGAME_STONES, EndgameTable};
use sysinfo::System;

use super::tables::stones_up_to;

const DEFAULT_STONES: u8 = 22;
/// The transposition table's size when no `--memory` is given, and its least.
const DEFAULT_ROOM: u64 = 500_000_000;
const LEAST_ROOM: u64 = 16_000_000;

#[derive(Clone, Args)]
pub struct Resources {
    /// The most stones in the endgame table, from 12 to 32. It grows with the work [default: 22,
    /// which takes 550 MB, or the most that fit in half of --memory]
    #[arg(long, value_parser = stones_up_to(EndgameTable::MAX_STONES))]
    table: Option<u8>,
    /// The most memory for all tables, such as 16GB [default: 500MB beside the endgame table]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<ByteSize>,
    /// How many threads share the work [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// A folder where the endgame tables are kept between runs
    #[arg(long, value_name = "FOLDER")]
    pub(super) tables: Option<PathBuf>,
    /// A file of proven bounds, which a run reads and adds to, so that it can go on after a stop
    #[arg(long, value_name = "FILE")]
    pub bounds: Option<PathBuf>,
}

fn size(text: &str) -> Result<ByteSize, &'static str> {
    text.trim().parse().or(Err("give a size with its unit, such as 500MB or 16GB"))
}

impl Resources {
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// The largest endgame table to build. Options that cannot be met are refused here, at once.
    pub fn most_stones(&self) -> Result<u8> {
        let Some(memory) = self.memory else { return Ok(self.table.unwrap_or(DEFAULT_STONES)) };
        let for_table = (memory.0 / 2).min(memory.0.saturating_sub(LEAST_ROOM));
        let fits = |stones: &u8| EndgameTable::bytes(*stones) <= for_table;
        let largest = (ENDGAME_STONES..=EndgameTable::MAX_STONES).rfind(fits);
        let stones = self.table.or(largest).unwrap_or(ENDGAME_STONES);
        let least = EndgameTable::bytes(stones) + LEAST_ROOM;
        ensure!(
            memory.0 >= least,
            "--memory {} is too little: with a {stones}-stone endgame table it takes {} MB",
            memory.display().si(),
            least.div_ceil(MB)
        );
        ensure_free(memory.0)?;
        Ok(stones)
    }

    /// The transposition table's bytes. A small endgame table is for work that needs few.
    pub(super) fn room_beside(&self, stones: u8) -> Result<u64> {
        let table = EndgameTable::bytes(stones);
        let most = self.memory.map_or(DEFAULT_ROOM, |memory| memory.0 - table);
        let is_full_size = stones == self.most_stones()? && self.memory.is_some();
        let room = if is_full_size { most } else { most.min((2 * table).max(4 * LEAST_ROOM)) };
        ensure_free(table + room)?;
        Ok(room)
    }
}

/// A system may grant more than it has, and kill the program later without a word.
fn ensure_free(bytes: u64) -> Result<()> {
    let mut system = System::new();
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let free = system.available_memory().min(limit);
    // A system that does not tell says 0.
    ensure!(
        free == 0 || bytes <= free,
        "the tables take {} of memory, and only {} is free: lower --memory or --table",
        ByteSize(bytes).display().si(),
        ByteSize(free).display().si()
    );
    Ok(())
}
