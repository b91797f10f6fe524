//! The options that several commands share.

use clap::Args;
use kalaha_rules::{Position, Rules, Side, StonesPerPit};

use crate::solving::{MOST_STONES_ON_ONE_THREAD, stones_up_to};

#[derive(Clone, Copy, Args)]
pub struct HouseRules {
    /// standard, or any of relay, empty-capture or no-capture, finisher and late-end, between commas
    #[arg(long, value_name = "LIST", default_value_t)]
    pub rules: Rules,
}

/// The start of a game for which no position is given.
#[derive(Clone, Copy, Args)]
pub struct Start {
    /// Stones in each pit: 3, 4, 5 or 6
    #[arg(long, default_value_t)]
    pub stones: StonesPerPit,
    #[command(flatten)]
    pub house: HouseRules,
}

impl Start {
    pub fn position(self, starter: Side) -> Position {
        Position::start(self.house.rules, self.stones, starter)
    }
}

/// Reads the `--table` of a command that builds its table on one thread.
pub fn table_stones() -> impl clap::builder::TypedValueParser<Value = u8> {
    stones_up_to(MOST_STONES_ON_ONE_THREAD)
}
