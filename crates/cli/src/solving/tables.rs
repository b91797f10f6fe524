//! How large an endgame table may be, and what it costs to build.

use clap::{builder::TypedValueParser, value_parser};
use kalaha_engine::{ENDGAME_STONES, EndgameTable, Solver};
use kalaha_rules::Rules;

use crate::progress;

/// The largest table that is built on one thread. It takes 1.25 GB.
pub const MOST_STONES_ON_ONE_THREAD: u8 = 24;
/// Before a table is built, each pit is tried without it for this share of the building time.
pub const FIRST_TRY_SHARE: u64 = 32;
/// Searching a node takes about as long as building this many bytes of a table.
const BYTES_PER_NODE: u64 = 8;

/// Reads the value of a `--table` option.
pub fn stones_up_to(most: u8) -> impl TypedValueParser<Value = u8> {
    value_parser!(u8).range(i64::from(ENDGAME_STONES)..=i64::from(most))
}

/// The nodes that could be searched in the time that a table takes to build.
pub fn cost(stones: u8) -> u64 {
    EndgameTable::bytes(stones) / BYTES_PER_NODE
}

/// Builds a solver with a table of `stones` stones, and shows a spinner meanwhile.
pub fn large_solver(rules: Rules, stones: u8) -> Solver {
    let _spinner = progress::spinner(format!("building the {stones}-stone endgame table"));
    Solver::new(rules, stones)
}
