//! Why one move is worse than another, read off the whole lines that the search expects.
//!
//! A stone changes owner only when it is captured or sown across, and then it moves the final
//! margin by two. So each finder names one event that the other line lacks, and says how much of
//! the cost that stands for. Where none stands for enough, there is no reason.

mod captures;
mod extra_moves;
mod hoarding;
mod house;
mod kind;
mod lines;
mod praise;

use std::cmp::Reverse;

use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Departure, Pit, Position, Rules, Sowing};

pub use house::HouseKind;
pub use kind::{Habit, ReasonKind};
use lines::{ExpectedLine, LinePair};
pub use praise::Praise;

type Finder = fn(&LinePair) -> Vec<Finding>;

/// Finders, with the part of the cost that a finding must stand for.
type Round = (&'static [Finder], i32);

/// Tried in this order. A capture that the player saw happen says more than a sum over several
/// turns, also if it is a bit smaller.
const fn rounds(rules: Rules) -> &'static [Round] {
    const AT_ONCE: Round = (&[captures::find_at_once], THIRD);
    const HAUL: Round = (&[house::find_haul], HALF);
    const HAULS: Round = (&[house::find_hauls], HALF);
    const PLAIN: &[Round] = &[
        (&[captures::find, extra_moves::find, hoarding::find], HALF),
        AT_ONCE,
        (&[captures::find_series, hoarding::find_series], HALF),
        HAUL,
        HAULS,
    ];
    if rules.has(Departure::Relay) {
        // A relay's turn has too many ways to compare, and takes stones from both sides alike.
        &[(&[house::find_haul, house::find_ending], HALF), HAULS]
    } else if rules.has(Departure::Finisher) {
        // Stones that are sown across are not given away, since they may be won back at the end.
        &[
            (&[captures::find, extra_moves::find, house::find_ending], HALF),
            AT_ONCE,
            (&[captures::find_series], HALF),
            HAUL,
            HAULS,
        ]
    } else if rules.is_standard() {
        PLAIN.split_at(3).0
    } else {
        PLAIN
    }
}
const HALF: i32 = 2;
const THIRD: i32 = 3;

/// Six turns for each side. Further off, nobody would link a capture to the move.
const MOST_TURNS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    pub kind: ReasonKind,
    /// What it truly is, where that takes house rules. `kind` is then only the nearest.
    pub house: Option<HouseKind>,
    pub worse: Pit,
    pub better: Pit,
    /// Where it happens, in the line that [`ReasonKind::is_in_better_line`] tells.
    pub sowing: Sowing,
    /// The turn of that line, where 0 is the mover's own and 1 the answer.
    pub turn: usize,
    /// The extra moves that come before it in that turn.
    pub lead_in: usize,
    /// The stones, or the extra moves, that it is about.
    pub count: u8,
    /// What the other line has of the same.
    pub instead: u8,
    /// How much of the cost it accounts for.
    pub share: u8,
    /// Whether nothing that it says rests on an estimate.
    pub proven: bool,
}

/// Something that one line has, and the other lacks.
struct Finding {
    kind: ReasonKind,
    house: Option<HouseKind>,
    sowing: Sowing,
    turn: usize,
    count: u8,
    instead: u8,
    /// What it does to the final margin.
    swing: i32,
}

impl Reason {
    /// Why `pit` is worse than the best move.
    pub fn against(position: Position, analysis: &Analysis, pit: Pit) -> Option<Self> {
        Self::between(position, analysis, best_value(analysis)?.pit, pit)
    }

    /// Why `worse` is worth less than `better`, if it is.
    pub fn between(
        position: Position,
        analysis: &Analysis,
        better: Pit,
        worse: Pit,
    ) -> Option<Self> {
        let lines = LinePair::new(position, analysis.value(better)?, analysis.value(worse)?)?;
        let share = |finding: &Finding| finding.swing.min(lines.cost);
        // Of those that account for all of the cost, the soonest is the easiest to see.
        let largest = |&(finders, part): &Round| {
            (finders.iter().flat_map(|find| find(&lines)))
                .filter(|finding| part * finding.swing >= lines.cost)
                .min_by_key(|it| (Reverse(share(it)), it.kind.is_slow(), it.turn))
        };
        let largest = rounds(position.rules()).iter().find_map(largest)?;
        let is_certain = !largest.kind.is_slow() || lines.are_proven();
        let line = if largest.kind.is_in_better_line() { &lines.better } else { &lines.worse };
        Some(Self {
            kind: largest.kind,
            house: largest.house,
            worse,
            better,
            sowing: largest.sowing,
            turn: largest.turn,
            lead_in: line.turn(largest.turn).iter().position(|it| *it == largest.sowing)?,
            count: largest.count,
            instead: largest.instead,
            share: share(&largest) as u8,
            proven: is_certain && is_proven(analysis),
        })
    }

    /// The short name of its kind.
    pub fn slug(&self) -> &'static str {
        self.house.map_or(self.kind.slug(), |kind| kind.into_str())
    }

    /// What would have avoided it.
    pub fn habit(&self) -> Habit {
        self.house.map_or(self.kind.habit(), |kind| kind.habit(self.sowing.before.rules()))
    }

    /// How much of either line it takes to see the point.
    pub const fn turns_to_show(&self) -> usize {
        // Stones that are sent across are missed only at the end.
        let is_at_once = matches!(self.kind, ReasonKind::SendsAcross | ReasonKind::BreaksHeap);
        if is_at_once || self.sowing.after.is_over() { usize::MAX } else { self.turn + 1 }
    }
}

/// The move that others are measured against. It is Mester's own, unless another is proven better.
pub(crate) fn best_value(analysis: &Analysis) -> Option<&PitValue> {
    let own = analysis.value(analysis.best)?;
    let proven = analysis.values.iter().filter(|value| own.exact && value.exact);
    Some(proven.fold(own, |best, value| if value.margin > best.margin { value } else { best }))
}

/// One unproven pit could be the best, so it leaves the whole position unproven.
pub(crate) fn is_proven(analysis: &Analysis) -> bool {
    analysis.values.iter().all(|value| value.exact)
}
