//! The reasons that take house rules, in words. The placeholders are in alphabetical order.

use kalaha_teach::{HouseKind, Reason};

use super::cast::Cast;
use crate::words::{Narrator, probably, sentences};

pub(super) fn fault(narrator: Narrator, reason: &Reason, kind: HouseKind) -> String {
    let (text, plain) = (narrator.lang.text().departures, narrator.lang.text().faults);
    let Cast { mover, other, stones, later, turns, .. } = Cast::of(narrator, reason);
    let probably = probably(narrator.lang, reason.proven);
    let better = if reason.proven { "" } else { plain.probably_better() };
    let said = match kind {
        HouseKind::MissesHaul => text.misses_haul(better, mover, stones),
        HouseKind::MissesLaterHaul => text.misses_later_haul(later, mover, probably, stones),
        HouseKind::MissesSeveralHauls => text.misses_hauls(mover, turns, probably, stones),
        HouseKind::AllowsHaul => text.allows_haul(other, probably, stones),
        HouseKind::AllowsLaterHaul => text.allows_later_haul(later, other, probably, stones),
        HouseKind::AllowsSeveralHauls => text.allows_hauls(turns, other, probably, stones),
        HouseKind::MissesFinish => text.misses_finish(mover, probably, stones),
        _ => text.allows_finish(other, probably, stones),
    };
    let instead = || crate::words::stones(narrator.lang, reason.instead);
    let comparison = (reason.instead > 0).then(|| match reason.kind.is_in_better_line() {
        true => plain.only_now(instead()),
        false => plain.only_otherwise(instead()),
    });
    sentences([Some(said), comparison])
}

pub(super) fn merit(narrator: Narrator, reason: &Reason, kind: HouseKind) -> String {
    let (text, plain) = (narrator.lang.text().departures, narrator.lang.text().merits);
    let Cast { mover, other, stones, later, turns, .. } = Cast::of(narrator, reason);
    let (pit, probably) = (reason.better, if reason.proven { "" } else { plain.probably() });
    let avoids = |trouble: String| plain.better_than(pit, trouble, reason.worse);
    match kind {
        HouseKind::MissesHaul => text.hauls(pit, stones),
        HouseKind::MissesLaterHaul => text.prepares_haul(later, pit, probably, stones),
        HouseKind::MissesSeveralHauls => text.prepares_hauls(turns, pit, probably, stones),
        HouseKind::AllowsHaul => avoids(text.gives_haul(other, probably, stones)),
        HouseKind::AllowsLaterHaul => avoids(text.gives_later_haul(other, probably, stones)),
        HouseKind::AllowsSeveralHauls => avoids(text.gives_hauls(turns, other, probably, stones)),
        HouseKind::MissesFinish => text.finishes(mover, pit, probably, stones),
        _ => avoids(text.gives_finish(reason.count, other, probably)),
    }
}
