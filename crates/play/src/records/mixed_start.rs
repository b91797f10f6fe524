//! *Mixed start*: uneven starts that the engine rates as close.
//!
//! Rating one takes seconds, so `kalaha starts` does it ahead, and lists the candidates that pass.
//! A line of the list is the rules, the stones, and the steps from each such candidate's number to
//! the next. A saved game holds its own start, so the list is free to change.

use kalaha_rules::{Bowl, HouseRule, Pit, Position, Rules, Setup, Side, StonesPerPit};

const LIST: &str = include_str!("../../data/mixed-starts.tsv");

/// Candidate `number`, with South to move. Each side has its usual stones, and each pit at least
/// one.
pub fn mixed_candidate(rules: Rules, stones: StonesPerPit, number: u32) -> Position {
    // Knuth's generator, whose high bits are the good ones.
    let mut state = u64::from(number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut any_pit = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        Pit::ALL[(state >> 33) as usize % Pit::COUNT]
    };
    let mut bowls = [0; Bowl::COUNT];
    for side in Side::ALL {
        let rest = (0..usize::from(stones.count() - 1) * Pit::COUNT).map(|_| any_pit());
        Pit::ALL.into_iter().chain(rest).for_each(|pit| bowls[Bowl::Pit(side, pit).index()] += 1);
    }
    let even = Position::start(rules, stones, Side::South);
    Position::new(rules, bowls, even.turn()).unwrap_or(even)
}

/// The numbers of the candidates that passed. A late end is too far off to change which do.
fn listed(rules: Rules, stones: StonesPerPit) -> Vec<u32> {
    let head = format!("{}\t{stones}\t", rules.without(HouseRule::LateEnd));
    let steps = LIST.lines().find_map(|line| line.strip_prefix(&head)).unwrap_or_default();
    let mut number = 0;
    let after = |step: &str| {
        number += step.parse::<u32>().ok()?;
        Some(number)
    };
    steps.split(' ').filter_map(after).collect()
}

/// Where a game with this `seed` starts.
pub fn start_of(Setup { variant, stones }: Setup, starter: Side, seed: u64) -> Position {
    let listed = if variant.mixed { listed(variant.rules, stones) } else { Vec::new() };
    let Some(pick) = seed.checked_rem(listed.len() as u64) else {
        return Position::start(variant.rules, stones, starter);
    };
    let start = mixed_candidate(variant.rules, stones, listed[pick as usize]);
    starter.pick([start, start.flipped()])
}
