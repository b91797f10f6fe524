//! Which finders are tried under each rule set, and in which order.

use std::cmp::Reverse;

use kalaha_rules::{HouseRule, Rules};

use super::{captures, extra_moves, finding::Finding, hauls, hoarding, lines::LinePair};

type Finder = fn(&LinePair) -> Vec<Finding>;

/// Finders that are tried together.
struct Pass {
    finders: &'static [Finder],
    /// A finding must account for at least this share of the move's cost, in sixths.
    least_sixths: i32,
}

impl Pass {
    const fn for_half_the_cost(finders: &'static [Finder]) -> Self {
        Self { finders, least_sixths: 3 }
    }
}

const ONE_EVENT: Pass =
    Pass::for_half_the_cost(&[captures::find, extra_moves::find, hoarding::find]);
/// A capture that the player saw happen says more than a sum over several turns, even if it is a
/// little smaller.
const CAPTURE_AT_ONCE: Pass = Pass { finders: &[captures::find_at_once], least_sixths: 2 };
const SERIES: Pass = Pass::for_half_the_cost(&[captures::find_series, hoarding::find_series]);
const HAUL: Pass = Pass::for_half_the_cost(&[hauls::find]);
const HAULS: Pass = Pass::for_half_the_cost(&[hauls::find_series]);

const STANDARD_PASSES: &[Pass] = &[ONE_EVENT, CAPTURE_AT_ONCE, SERIES];
const OTHER_CAPTURE_PASSES: &[Pass] = &[ONE_EVENT, CAPTURE_AT_ONCE, SERIES, HAUL, HAULS];
/// A relay's turn has too many ways to compare, and takes stones from both sides alike.
const RELAY_PASSES: &[Pass] =
    &[Pass::for_half_the_cost(&[hauls::find, hoarding::find_ending]), HAULS];
/// Stones that are sown across are not given away here, since they may be won back at the end.
const FINISHER_PASSES: &[Pass] = &[
    Pass::for_half_the_cost(&[captures::find, extra_moves::find, hoarding::find_ending]),
    CAPTURE_AT_ONCE,
    Pass::for_half_the_cost(&[captures::find_series]),
    HAUL,
    HAULS,
];

const fn passes(rules: Rules) -> &'static [Pass] {
    if rules.has(HouseRule::Relay) {
        RELAY_PASSES
    } else if rules.has(HouseRule::Finisher) {
        FINISHER_PASSES
    } else if rules.is_standard() {
        STANDARD_PASSES
    } else {
        OTHER_CAPTURE_PASSES
    }
}

/// The largest finding of the first pass that has one. Of those that account for all of the cost,
/// the soonest is chosen, since it is the easiest to see.
pub(super) fn main_finding(lines: &LinePair) -> Option<Finding> {
    passes(lines.position.rules()).iter().find_map(|pass| {
        (pass.finders.iter().flat_map(|find| find(lines)))
            .filter(|finding| 6 * finding.swing >= pass.least_sixths * lines.cost)
            .min_by_key(|it| (Reverse(it.swing.min(lines.cost)), it.kind.is_slow(), it.turn))
    })
}
