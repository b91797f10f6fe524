//! What a finder reports.

use kalaha_rules::Sowing;

use super::kind::ReasonKind;

/// Six turns for each side. Further off, nobody would link a capture to the move.
pub(super) const MOST_TURNS: usize = 12;

/// Something that one line has, and the other lacks. [`Reason`](crate::Reason) explains the fields.
pub(super) struct Finding {
    pub kind: ReasonKind,
    pub sowing: Sowing,
    pub turn: usize,
    pub count: u8,
    pub instead: u8,
    /// What it does to the final margin.
    pub swing: i32,
}
