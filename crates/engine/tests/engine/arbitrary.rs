//! Any unfinished position, for property tests.

use kalaha_rules::{Bowl, MAX_STONES, Position, Rules, Side};
use proptest::{collection::vec, prelude::*, sample::select};

/// Heaps of all sizes, from single stones to nearly all of them in one pit.
pub fn position() -> impl Strategy<Value = Position> {
    let size = prop_oneof![8 => 1..4_u8, 3 => 4..16_u8, 1 => 16..MAX_STONES];
    let heaps = vec((0..Bowl::COUNT, size), 2..24);
    (heaps, select(&Side::ALL)).prop_filter_map("the game is over", |(heaps, side)| {
        let (mut bowls, mut left) = ([0; Bowl::COUNT], MAX_STONES);
        for (bowl, size) in heaps {
            bowls[bowl] += size.min(left);
            left = left.saturating_sub(size);
        }
        Position::new(Rules::STANDARD, bowls, Some(side))
            .ok()
            .filter(|position| !position.is_over())
    })
}

pub fn under_any_rules() -> impl Strategy<Value = Position> {
    (position(), select(&Rules::ALL)).prop_map(|(position, rules)| position.under(rules))
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
