//! What a prover's threads share.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Claim,
    shared::{Key, SharedTable},
};

const MARKS: usize = 1 << 12;

pub(super) type Recorder = Box<dyn Fn(&[Claim]) + Send + Sync>;

pub(super) struct Team {
    pub table: SharedTable,
    /// The keys of boards that a thread is at work on. One that is lost here costs only work.
    busy: Vec<AtomicU64>,
    pub positions: Arc<AtomicU64>,
    /// The least work of a claim that is recorded with those that it follows from.
    pub least_work: u8,
    pub record: Recorder,
}

impl Team {
    pub fn new(table: SharedTable) -> Self {
        let (busy, positions) = ((0..MARKS).map(|_| AtomicU64::new(0)).collect(), Arc::default());
        Self { table, busy, positions, least_work: u8::MAX, record: Box::new(|_| ()) }
    }

    pub fn set_busy(&self, key: Key, is_busy: bool) {
        self.busy[key.0 as usize % MARKS].store(if is_busy { key.0 } else { 0 }, Relaxed);
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.busy[key.0 as usize % MARKS].load(Relaxed) == key.0
    }
}
