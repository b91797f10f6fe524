/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;
