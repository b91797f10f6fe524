//! What only house rules make the point of a line: a large haul in one turn, and going out first.

use kalaha_rules::{Departure, Rules, Sowing};
use strum::IntoStaticStr;

use super::{ExpectedLine, Finding, Habit, LinePair, MOST_TURNS, ReasonKind, hoarding};

/// A *haul* is all that a side gets into its store, but for the leftovers. The slugs never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[non_exhaustive]
pub enum HouseKind {
    MissesHaul,
    MissesLaterHaul,
    MissesSeveralHauls,
    AllowsHaul,
    AllowsLaterHaul,
    AllowsSeveralHauls,
    /// In the better line the mover goes out first, and takes the rest.
    MissesFinish,
    /// In the worse line the opponent does.
    AllowsFinish,
}

impl HouseKind {
    /// The standard kind that is in the same line, and as quick to see.
    pub const fn nearest(self) -> ReasonKind {
        match self {
            Self::MissesHaul => ReasonKind::MissesExtraMoves,
            Self::MissesLaterHaul | Self::MissesSeveralHauls => ReasonKind::MissesLaterExtraMoves,
            Self::AllowsHaul => ReasonKind::AllowsExtraMoves,
            Self::AllowsLaterHaul | Self::AllowsSeveralHauls => ReasonKind::AllowsLaterExtraMoves,
            Self::MissesFinish => ReasonKind::MissesHoard,
            Self::AllowsFinish => ReasonKind::RunsOut,
        }
    }

    pub(super) const fn habit(self, rules: Rules) -> Habit {
        match self {
            Self::MissesFinish | Self::AllowsFinish => Habit::Finish,
            Self::MissesHaul if rules.has(Departure::Relay) => Habit::Relay,
            _ => self.nearest().habit(),
        }
    }

    fn found(self, finding: Finding) -> Finding {
        Finding { kind: self.nearest(), house: Some(self), ..finding }
    }
}

/// Who gets the leftovers. Under these rules, no count of the stones that cross can bound it.
pub(super) fn find_ending(lines: &LinePair) -> Vec<Finding> {
    let [theirs, own] = [hoarding::ran_out(lines), hoarding::kept_to_the_end(lines)];
    let endings = match lines.position.rules().has(Departure::Finisher) {
        true => [
            theirs.map(|it| HouseKind::AllowsFinish.found(it)),
            own.map(|it| HouseKind::MissesFinish.found(it)),
        ],
        false => [theirs, own],
    };
    endings.into_iter().flatten().collect()
}

pub(super) fn find_haul(lines: &LinePair) -> Vec<Finding> {
    let kind = |turn: usize| match turn {
        0 => HouseKind::MissesHaul,
        1 => HouseKind::AllowsHaul,
        _ if turn.is_multiple_of(2) => HouseKind::MissesLaterHaul,
        _ => HouseKind::AllowsLaterHaul,
    };
    (0..lines.reach.min(MOST_TURNS))
        .filter_map(|turn| haul(lines, kind(turn), turn, turn))
        .collect()
}

pub(super) fn find_hauls(lines: &LinePair) -> Vec<Finding> {
    let kinds = [HouseKind::MissesSeveralHauls, HouseKind::AllowsSeveralHauls];
    let until = |turn: usize| haul(lines, kinds[turn % 2], turn % 2, turn);
    (2..lines.reach.min(MOST_TURNS)).filter_map(until).collect()
}

/// What one side stores in its turns from `first` to `turn`.
fn haul(lines: &LinePair, kind: HouseKind, first: usize, turn: usize) -> Option<Finding> {
    let (line, other) = lines.for_gain_in(turn);
    let sum = |line: &ExpectedLine| -> u8 {
        (first..=turn).step_by(2).flat_map(|turn| line.turn(turn)).map(Sowing::stored).sum()
    };
    let (sowing, count, instead) = (*line.turn(turn).first()?, sum(line), sum(other));
    // One stone more some turns on is too common to be the point of a line.
    let more = count.checked_sub(instead).filter(|more| *more > u8::from(turn > 1))?;
    // A haul that is paid back at once explains nothing.
    let swing = 2 * i32::from(more).min(lines.gap(turn + 2, Sowing::stored));
    Some(Finding { kind: kind.nearest(), house: Some(kind), sowing, turn, count, instead, swing })
}
