//! The trained weights, and which rule sets share a file of them.

use kalaha_rules::{
    HouseRule::{EmptyCapture, Finisher, LateEnd, NoCapture, Relay},
    Rules,
};

use super::weights::{HEAD_BYTES, ROW_BYTES, Weights};

/// Rule sets that play so much alike that they share the network's rows, which are most of its
/// size. The file holds the rows, and then each set's *head*: its output layers and biases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Family {
    pub name: &'static str,
    /// The sets are in the order of their heads in the file.
    pub sets: &'static [Rules],
    /// The file's name in the crate's `data` folder.
    pub file: &'static str,
    bytes: &'static [u8],
}

/// Each set is written as its house rules. A file of the wrong size does not compile.
macro_rules! family {
    ($name:literal, $file:literal, $([$($rule:ident),*]),+) => {{
        const SETS: &[Rules] = &[$(Rules::STANDARD$(.with($rule))*),+];
        let bytes: &[u8; ROW_BYTES + SETS.len() * HEAD_BYTES] =
            include_bytes!(concat!("../../data/", $file));
        Family { name: $name, sets: SETS, file: $file, bytes }
    }};
}

/// This is a static, so that the files are compiled in only once.
#[rustfmt::skip]
pub static FAMILIES: [Family; 4] = [
    family!("standard", "network.bin", []),
    family!("capture", "network-capture.bin", [EmptyCapture], [NoCapture]),
    family!("finisher", "network-finisher.bin",
        [Finisher], [Finisher, EmptyCapture], [Finisher, NoCapture]),
    family!("relay", "network-relay.bin",
        [Relay], [Relay, EmptyCapture], [Relay, NoCapture],
        [Relay, Finisher], [Relay, Finisher, EmptyCapture], [Relay, Finisher, NoCapture]),
];

impl Weights {
    /// The weights that `kalaha train` made for `rules`. A late end changes only the last few
    /// moves, which the endgame table has, so it needs no weights of its own.
    pub fn trained(rules: Rules) -> Self {
        let rules = rules.without(LateEnd);
        let find = |family: &Family| {
            let index = family.sets.iter().position(|set| *set == rules)?;
            let (rows, heads) = family.bytes.split_at(ROW_BYTES);
            Some(Self::from_bytes(&[rows, &heads[index * HEAD_BYTES..][..HEAD_BYTES]].concat()))
        };
        FAMILIES.iter().find_map(find).expect("every rule set should be in a family")
    }
}
