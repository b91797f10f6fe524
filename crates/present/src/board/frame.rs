//! Where every single stone is at one moment of a game.

use kalaha_play::{Beat, Playback, Scene};
use kalaha_rules::{Bowl, Game, Lift, Pit, Position, Side, Sowing};

/// A bowl only ever loses all its stones at once, so a stone keeps its slot while it lies there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub bowl: Bowl,
    pub slot: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Resting,
    /// Picked up, and waiting to be sown.
    Lifted,
    /// On its way, for `millis` at normal speed.
    Flying {
        from: Place,
        millis: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marble {
    /// Where it lies, or where it will land.
    pub place: Place,
    pub motion: Motion,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    /// The sowings that have been shown in full.
    pub shown: Game,
    pub scene: Option<Scene>,
    /// A stone has the same index all through a game.
    pub marbles: Vec<Marble>,
}

impl Frame {
    pub fn of(playback: &Playback) -> Self {
        let (shown, scene) = (playback.shown(), playback.scene());
        let mut piles = Piles::laid_out(&shown.start());
        for sowing in shown.sowings() {
            piles.show(sowing, Beat::Sweep);
            piles.land();
        }
        if let Some(Scene { sowing, beat }) = scene {
            piles.show(&sowing, beat);
        }
        Self { shown, scene, marbles: piles.marbles }
    }

    /// The position after the last sowing shown in full.
    pub fn position(&self) -> Position {
        self.shown.position()
    }

    /// The stones that are in `bowl` now, without those on their way there.
    pub fn count(&self, bowl: Bowl) -> usize {
        let is_there = |marble: &&Marble| {
            marble.place.bowl == bowl && !matches!(marble.motion, Motion::Flying { .. })
        };
        self.marbles.iter().filter(is_there).count()
    }
}

/// The marbles, and which of them each bowl holds, from the bottom.
struct Piles {
    marbles: Vec<Marble>,
    bowls: [Vec<usize>; Bowl::COUNT],
}

impl Piles {
    fn laid_out(position: &Position) -> Self {
        let mut piles = Self { marbles: Vec::new(), bowls: Default::default() };
        for bowl in Bowl::all() {
            for slot in 0..usize::from(position.count(bowl)) {
                piles.bowls[bowl.index()].push(piles.marbles.len());
                piles.marbles.push(Marble { place: Place { bowl, slot }, motion: Motion::Resting });
            }
        }
        piles
    }

    /// Plays `sowing` up to and including `beat`.
    fn show(&mut self, sowing: &Sowing, beat: Beat) {
        match beat {
            Beat::Aim => {}
            Beat::Sow(_) => {
                let Some(stroke) = Scene { sowing: *sowing, beat }.stroke() else { return };
                sowing.lifts().take(stroke.earlier_lifts).for_each(|lift| self.sow_all(lift));
                self.sow(stroke.lift, stroke.thrown, stroke.landed, stroke.flight_millis);
            }
            Beat::Strike => sowing.lifts().for_each(|lift| self.sow_all(lift)),
            Beat::Capture => {
                self.show(sowing, Beat::Strike);
                let own = sowing.capture.map(|_| sowing.last);
                self.gather(own.into_iter().chain(sowing.captured_pit()), sowing.side, beat);
            }
            Beat::Halt => {
                self.show(sowing, Beat::Capture);
                self.land();
            }
            Beat::Sweep => {
                self.show(sowing, Beat::Halt);
                if let Some((sweep, swept)) = sowing.sweep.zip(sowing.swept_side()) {
                    self.gather(Pit::ALL.map(|pit| Bowl::Pit(swept, pit)), sweep.side, beat);
                }
            }
        }
    }

    fn sow_all(&mut self, lift: Lift) {
        self.sow(lift, lift.stones, lift.stones, 0);
    }

    fn sow(&mut self, lift: Lift, thrown: u8, landed: u8, flight_millis: u32) {
        let top_first = self.empty(lift.source);
        for (index, (stone, bowl)) in (0..).zip(top_first.zip(lift.drops())) {
            if index >= thrown {
                self.marbles[stone].motion = Motion::Lifted;
                continue;
            }
            self.throw(stone, bowl, flight_millis);
            if index < landed {
                self.marbles[stone].motion = Motion::Resting;
            }
        }
    }

    fn gather(&mut self, pits: impl IntoIterator<Item = Bowl>, side: Side, beat: Beat) {
        for pit in pits {
            for stone in self.empty(pit) {
                self.throw(stone, Bowl::Store(side), beat.millis());
            }
        }
    }

    fn empty(&mut self, bowl: Bowl) -> impl Iterator<Item = usize> + use<> {
        std::mem::take(&mut self.bowls[bowl.index()]).into_iter().rev()
    }

    fn throw(&mut self, stone: usize, bowl: Bowl, millis: u32) {
        let pile = &mut self.bowls[bowl.index()];
        let motion = Motion::Flying { from: self.marbles[stone].place, millis };
        self.marbles[stone] = Marble { place: Place { bowl, slot: pile.len() }, motion };
        pile.push(stone);
    }

    fn land(&mut self) {
        for marble in &mut self.marbles {
            marble.motion = Motion::Resting;
        }
    }
}
