//! What the board shows of a reason or a preview.

use kalaha_rules::Bowl;
use strum::IntoStaticStr;

/// Each is a class in the stylesheet. Only a victim has a ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum MarkKind {
    /// A stone would fall here, and a faint marble shows it.
    Path,
    /// The last one would.
    Landing,
    /// Its stones are in danger, and a line leads to the pit across that takes them.
    Victim,
    /// A label names it.
    Heap,
    /// It is a waiting move, and gets a tick, so that they can be counted.
    Waiting,
    /// It gives an extra move, and a label says so.
    Ready,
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
