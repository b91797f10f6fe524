//! Finds which claims follow from which. It sows with the rules crate, so that a fault in the
//! engine cannot hide itself.

use std::collections::HashMap;

use kalaha_engine::{Bound, Claim};
use kalaha_rules::{Bowl, Position, Side, Sowing};

pub struct ClaimIndex(HashMap<(Position, Bound), Vec<Claim>>);

/// The same pits with South to move and empty stores, and the mover's lead that this leaves out.
fn bare(position: Position) -> Option<(Position, i16)> {
    let mover = position.turn()?;
    let turned = mover.pick([position, position.flipped()]);
    let mut bowls = [0; Bowl::COUNT];
    for bowl in Bowl::all().filter(|bowl| matches!(bowl, Bowl::Pit(..))) {
        bowls[bowl.index()] = turned.count(bowl);
    }
    let bare = Position::new(position.rules(), bowls, Some(Side::South)).ok()?;
    Some((bare, position.lead(mover).into()))
}

fn holds(bound: Bound, margin: i16, wanted: i16) -> bool {
    if bound == Bound::AtLeast { margin >= wanted } else { margin <= wanted }
}

impl ClaimIndex {
    pub fn new(claims: &[Claim]) -> Self {
        let mut index = HashMap::<_, Vec<_>>::new();
        for claim in claims {
            index.entry((claim.position, claim.bound)).or_default().push(*claim);
        }
        Self(index)
    }

    fn about(&self, position: Position, bound: Bound) -> impl Iterator<Item = Claim> {
        self.0.get(&(position, bound)).into_iter().flatten().copied()
    }

    /// The closest bound of its kind on `position`.
    pub fn tightest(&self, position: Position, bound: Bound) -> Option<Claim> {
        let sign = if bound == Bound::AtLeast { -1 } else { 1 };
        self.about(bare(position)?.0, bound).min_by_key(|it| (sign * i16::from(it.margin), it.work))
    }

    pub fn contradicts(&self, claim: Claim) -> bool {
        let mut uppers = self.about(claim.position, Bound::AtMost);
        claim.bound == Bound::AtLeast && uppers.any(|upper| upper.margin < claim.margin)
    }

    /// The cheapest claims that `claim` follows from, or `None` if it does not follow. A lower
    /// bound needs a claim for one move, and an upper bound needs one for every move.
    pub fn premises(&self, claim: Claim) -> Option<Vec<Claim>> {
        let moves = claim.position.sowings().map(|sowing| self.premise(claim, &sowing));
        match claim.bound {
            Bound::AtLeast => {
                moves.flatten().min_by_key(|it| it.map(|it| it.work)).map(Vec::from_iter)
            }
            Bound::AtMost => {
                moves.collect::<Option<Vec<_>>>().map(|it| it.into_iter().flatten().collect())
            }
        }
    }

    /// The claim that shows that `sowing` keeps to the bound. A sowing that ends the game needs
    /// none, which is `Some(None)`.
    fn premise(&self, claim: Claim, sowing: &Sowing) -> Option<Option<Claim>> {
        let wanted = i16::from(claim.margin);
        let Some((next, lead)) = bare(sowing.after) else {
            return holds(claim.bound, sowing.after.lead(sowing.side).into(), wanted)
                .then_some(None);
        };
        let (bound, wanted) = match (sowing.gives_extra_move(), claim.bound) {
            (true, bound) => (bound, wanted),
            (false, Bound::AtLeast) => (Bound::AtMost, -wanted),
            (false, Bound::AtMost) => (Bound::AtLeast, -wanted),
        };
        let enough =
            self.about(next, bound).filter(|it| holds(bound, lead + i16::from(it.margin), wanted));
        enough.min_by_key(|it| (it.work, it.margin)).map(Some)
    }
}
