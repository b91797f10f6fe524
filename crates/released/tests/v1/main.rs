//! A program written against version 1.0.0, which uses each of its public items. It builds types
//! by their fields and matches them without `_`, so that an added field or variant fails too.
//! It is never edited.

#![allow(deprecated, clippy::unwrap_used)]

mod engine;
mod link;
mod play;
mod rules;
mod teach;
mod text;

const FOUR: &str = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 s";
/// Pit 2 captures and wins 35–13.
const CROSSROADS: &str = "1,4,11,1,10,0/7/1,0,0,0,0,0/13 s";

fn pit(number: u8) -> kalaha_rules::Pit {
    kalaha_rules::Pit::from_number(number).unwrap()
}

fn game(start: &str, moves: &str) -> kalaha_rules::Game {
    kalaha_rules::Game::replay(start.parse().unwrap(), moves).unwrap()
}

/// Compiles only if the patterns are all that the type has.
macro_rules! variants {
    ($type:ty: $($pattern:pat),+ $(,)?) => {
        let _ = |value: $type| match value { $($pattern => {})+ };
    };
}
use variants;
