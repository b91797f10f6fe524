//! What the two searches keep in their transposition tables.

use crate::{board::PITS, transposition::Record};

/// A bound on a board's value from the selective search, at some depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub value: i16,
    /// The depth in 12 bits, a pit in 3, and whether the value is a lower bound.
    packed: u16,
}

impl Estimate {
    pub fn new(value: i32, depth: i32, pit: Option<usize>, is_lower: bool) -> Self {
        let packed = (depth as u16) << 4 | (pit.unwrap_or(PITS) as u16) << 1 | u16::from(is_lower);
        Self { value: value as i16, packed }
    }

    pub fn depth(self) -> i32 {
        (self.packed >> 4).into()
    }

    /// The move that last reached a target here.
    pub fn pit(self) -> Option<usize> {
        Some((self.packed >> 1 & 7).into()).filter(|pit| *pit < PITS)
    }

    /// Whether this tells which side of `target` the value is on.
    pub fn decides(self, target: i32) -> bool {
        (self.packed & 1 == 1) == (i32::from(self.value) >= target)
    }
}

impl Record for Estimate {
    fn worth(self) -> u32 {
        self.depth() as u32
    }
}

/// Bounds on a board's value from the exact search.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    pub lower: i8,
    pub upper: i8,
    /// The logarithm of the nodes that it took.
    pub work: u8,
}

impl Record for Proof {
    fn worth(self) -> u32 {
        self.work.into()
    }
}
