//! Safari throws after 100 changes of the address in 30 s, which a held arrow key makes in three.

/// The changes that may come at once.
const BURST: f64 = 40.0;
/// The time that each further one waits for.
const INTERVAL_MILLIS: f64 = 750.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct AddressThrottle {
    /// When a whole burst is allowed again.
    rested_at: f64,
}

impl AddressThrottle {
    /// Counts a change of any kind, also one that could not wait.
    pub fn count(&mut self, now: f64) {
        let rested_at = self.rested_at.max(now) + INTERVAL_MILLIS;
        self.rested_at = rested_at.min(now + BURST * INTERVAL_MILLIS);
    }

    /// The milliseconds that a change should wait, if it can.
    pub fn wait(self, now: f64) -> Option<u32> {
        let wait = self.rested_at + INTERVAL_MILLIS - now - BURST * INTERVAL_MILLIS;
        // A longer wait comes from a clock that has been set back.
        (wait > 0.0 && wait <= INTERVAL_MILLIS).then(|| wait.ceil() as u32)
    }
}
