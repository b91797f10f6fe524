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
    /// Counts a change at `now`, or else gives the milliseconds until one is allowed.
    pub fn admit(&mut self, now: f64) -> Result<(), u32> {
        let rested_at = self.rested_at.max(now) + INTERVAL_MILLIS;
        let wait = rested_at - now - BURST * INTERVAL_MILLIS;
        if wait > 0.0 {
            return Err(wait.ceil() as u32);
        }
        self.rested_at = rested_at;
        Ok(())
    }
}
