//! A ring that shows what a reason speaks of.

use kalaha_rules::Bowl;
use strum::IntoStaticStr;

/// Each is a class in the stylesheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MarkKind {
    /// Where a sowing starts, each bowl on its way, and where its last stone lands.
    Start,
    Path,
    Landing,
    /// Its stones are captured.
    Victim,
    Heap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub bowl: Bowl,
    pub kind: MarkKind,
}

impl Mark {
    pub const fn new(bowl: Bowl, kind: MarkKind) -> Self {
        Self { bowl, kind }
    }
}
