//! Which rule sets share a file of weights.

use kalaha_rules::Rules;

use super::weights::{HEAD_BYTES, ROW_BYTES};

/// Rule sets that play so much alike that they share the network's rows, which are most of its
/// size. The file is the rows, and then each set's *head*: its output layers and biases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Family {
    pub name: &'static str,
    pub sets: &'static [Rules],
    /// The file's name in the crate's `data` folder.
    pub file: &'static str,
    bytes: &'static [u8],
}

/// A file of another size does not compile.
macro_rules! family {
    ($name:literal, $file:literal, $first:literal..$end:literal) => {{
        let bytes: &[u8; ROW_BYTES + ($end - $first) * HEAD_BYTES] =
            include_bytes!(concat!("../../data/", $file));
        let sets = Rules::ALL.as_slice().split_at($end).0.split_at($first).1;
        Family { name: $name, sets, file: $file, bytes }
    }};
}

/// A static, so that the files are compiled in once.
pub static FAMILIES: [Family; 4] = [
    family!("standard", "network.bin", 0..1),
    family!("capture", "network-capture.bin", 1..3),
    family!("finisher", "network-finisher.bin", 3..6),
    family!("relay", "network-relay.bin", 6..12),
];

/// The trained rows for `rules`, and their head.
pub(super) fn trained_bytes(rules: Rules) -> impl Iterator<Item = &'static [u8]> {
    FAMILIES.iter().flat_map(move |family| {
        let (rows, heads) = family.bytes.split_at(ROW_BYTES);
        let heads = family.sets.iter().zip(heads.chunks(HEAD_BYTES));
        heads.filter(move |(set, _)| **set == rules).flat_map(move |(_, head)| [rows, head])
    })
}
