//! What a prover's threads share.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Claim,
    shared_table::{Key, SharedTable},
};

const BUSY_SLOTS: usize = 1 << 12;

pub(super) type Recorder = Box<dyn Fn(&[Claim]) + Send + Sync>;

pub(super) struct SharedState {
    pub table: SharedTable,
    /// The keys of the boards that a thread is searching. A key that is overwritten only causes
    /// double work.
    busy: Vec<AtomicU64>,
    pub nodes: Arc<AtomicU64>,
    /// The least work of a claim that is recorded with those that it follows from.
    pub least_work: u8,
    pub record: Recorder,
}

impl SharedState {
    pub fn new(table: SharedTable) -> Self {
        let (busy, nodes) = ((0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(), Arc::default());
        Self { table, busy, nodes, least_work: u8::MAX, record: Box::new(|_| ()) }
    }

    pub fn set_busy(&self, key: Key, is_busy: bool) {
        self.busy[key.0 as usize % BUSY_SLOTS].store(if is_busy { key.0 } else { 0 }, Relaxed);
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.busy[key.0 as usize % BUSY_SLOTS].load(Relaxed) == key.0
    }
}
