//! The memory, threads and files that a long run may use.

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Result, ensure};
use bytesize::{ByteSize, MB};
use clap::{Args, value_parser};
use kalaha_engine::{ENDGAME_STONES, EndgameTable, Engine, Prover, ProverSize};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::System;

use super::tables::stones_up_to;

const DEFAULT_STONES: u8 = 22;
/// The *room* is the memory beside the endgame table. This is the most without `--memory`.
const DEFAULT_ROOM: u64 = 500 * MB;
const LEAST_ROOM: u64 = 16 * MB;
/// Each thread needs this much of the room. That leaves space for its stack as well.
const ROOM_PER_THREAD: u64 = MB;

#[derive(Clone, Args)]
pub struct Resources {
    /// The most stones in the endgame table, from 12 to 32. It grows with the work [default: 22,
    /// which takes 550 MB, or the most that fit in half of --memory]
    #[arg(long, value_parser = stones_up_to(EndgameTable::MAX_STONES))]
    table: Option<u8>,
    /// The most memory for all tables, those of the threads included, such as 16GB. The endgame
    /// table gets up to half [default: 500MB beside the endgame table, and 13MB for each thread]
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

pub fn size(text: &str) -> Result<ByteSize, &'static str> {
    text.trim().parse().or(Err("give a size with its unit, such as 500MB or 16GB"))
}

impl Resources {
    /// The largest endgame table to build. Options that cannot be met are refused here, at once.
    pub fn most_stones(&self) -> Result<u8> {
        let Some(memory) = self.memory else { return Ok(self.table.unwrap_or(DEFAULT_STONES)) };
        let threads = self.threads.map_or(0, u64::from);
        let least_room = LEAST_ROOM.max(threads * ROOM_PER_THREAD);
        let for_table = (memory.0 / 2).min(memory.0.saturating_sub(least_room));
        let fits = |stones: &u8| EndgameTable::bytes(*stones) <= for_table;
        let largest = (ENDGAME_STONES..=EndgameTable::MAX_STONES).rfind(fits);
        let stones = self.table.or(largest).unwrap_or(ENDGAME_STONES);
        let least = EndgameTable::bytes(stones) + least_room;
        let and_threads =
            if least_room > LEAST_ROOM { format!(" and {threads} threads") } else { String::new() };
        ensure!(
            memory.0 >= least,
            "--memory {} is too little: with a {stones}-stone endgame table{and_threads} it takes {} MB",
            memory.display().si(),
            least.div_ceil(MB)
        );
        ensure_free(memory.0)?;
        Ok(stones)
    }

    /// The room beside an endgame table of `stones` stones. Without `--memory` it has no limit.
    pub fn room_beside(&self, stones: u8) -> u64 {
        self.memory.map_or(u64::MAX, |memory| memory.0.saturating_sub(EndgameTable::bytes(stones)))
    }

    /// The most that one search may use for its own tables. The prover's threads and the solver
    /// that is tried before them get a quarter of the room between them.
    pub(super) fn search_bytes(&self) -> Result<u64> {
        let room = self.room_beside(self.most_stones()?);
        Ok(room / 4 / (self.threads(room) as u64 + 1))
    }

    /// Divides the room beside an endgame table of `stones` stones.
    pub(super) fn prover_size(&self, stones: u8) -> Result<ProverSize> {
        let (table, most_stones) = (EndgameTable::bytes(stones), self.most_stones()?);
        let threads = self.threads(self.room_beside(most_stones));
        let search_bytes = self.search_bytes()?;
        let thread_bytes = search_bytes.min(Prover::thread_bytes());
        let all_threads = threads as u64 * thread_bytes;
        let mut shared_bytes = match self.memory {
            Some(_) => {
                self.room_beside(stones)
                    - all_threads
                    - search_bytes.min(Engine::table_bytes(u64::MAX))
            }
            None => DEFAULT_ROOM,
        };
        // A small endgame table is for easy work, which does not need all of the room.
        if stones < most_stones || self.memory.is_none() {
            shared_bytes = shared_bytes.min((2 * table).max(4 * LEAST_ROOM));
        }
        ensure_free(table + shared_bytes + all_threads)?;
        Ok(ProverSize { threads, shared_bytes, thread_bytes })
    }

    /// Threads for engines that each search `budget` nodes. An engine's moves depend on the size of
    /// its tables, so `--memory` is kept by running fewer at once.
    pub fn engine_threads(&self, budget: u64) -> Result<ThreadPool> {
        let (room, each) = (self.room_beside(ENDGAME_STONES), Engine::table_bytes(budget));
        let least = EndgameTable::bytes(ENDGAME_STONES) + each;
        ensure!(
            room >= each,
            "--memory is too little: a search of this --budget takes {} MB",
            least.div_ceil(MB)
        );
        let threads = (room / each).min(rayon::current_num_threads() as u64);
        Ok(ThreadPoolBuilder::new().num_threads(threads as usize).build()?)
    }

    /// Unless a number is given, each core gets a thread as far as the room allows.
    fn threads(&self, room: u64) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get) as u64;
        self.threads.map_or(cores.min(room / ROOM_PER_THREAD) as usize, usize::from)
    }
}

/// A system may grant more than it has, and kill the program later without a word.
pub fn ensure_free(bytes: u64) -> Result<()> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_of_every_thread_fits_in_the_memory() {
        for memory in [19, 100, 700].map(ByteSize::mb) {
            for threads in [None, Some(1), Some(16), Some(64), Some(1024)] {
                let resources = Resources {
                    table: None,
                    memory: Some(memory),
                    threads,
                    tables: None,
                    bounds: None,
                };
                let Ok(most_stones) = resources.most_stones() else {
                    assert!(threads.is_some_and(|it| u64::from(it) * MB > memory.0 / 2));
                    continue;
                };
                for stones in ENDGAME_STONES..=most_stones {
                    let size = resources.prover_size(stones).unwrap();
                    let own =
                        size.threads as u64 * size.thread_bytes + resources.search_bytes().unwrap();
                    assert!(EndgameTable::bytes(stones) + size.shared_bytes + own <= memory.0);
                }
            }
        }
    }
}
