//! The first extra move, capture and sweep that a player meets are shown slowly, with a sentence
//! that says why they happen.

use kalaha_play::Beat;
use kalaha_rules::{Bowl, HouseRule, Pit, Side, Sowing};
use kalaha_text::Lang;
use strum::IntoStaticStr;

use crate::board::Frame;

/// A longer sowing cannot be followed stone by stone.
const MOST_STONES_TO_FOLLOW: usize = 8;

/// The names are stored in the player's progress, so they never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum FirstTime {
    ExtraMove,
    Capture,
    Sweep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Explanation {
    pub kind: FirstTime,
    sowing: Sowing,
    /// `None` once the stones have landed.
    beat: Option<Beat>,
}

impl Explanation {
    /// What `frame` shows that could be explained.
    pub fn of(frame: &Frame) -> Option<Self> {
        let scene = frame.scene?;
        let sowing = scene.sowing;
        let is_short = sowing.drops().count() <= MOST_STONES_TO_FOLLOW;
        let kind = match scene.beat {
            Beat::Sow(_) if sowing.gives_extra_move() && is_short => FirstTime::ExtraMove,
            Beat::Strike | Beat::Capture if sowing.captured_pit().is_some() => FirstTime::Capture,
            Beat::Halt | Beat::Sweep => FirstTime::Sweep,
            _ => return None,
        };
        Some(Self { kind, sowing, beat: Some(scene.beat) })
    }

    /// The same explanation at a later `frame`. It lasts until the next stones fly, so that there
    /// is time to read it.
    pub fn at(self, frame: &Frame) -> Option<Self> {
        let is_at_rest = frame.scene.is_none_or(|scene| scene.beat == Beat::Aim);
        let is_latest = frame.shown.sowings().last() == Some(&self.sowing);
        match Self::of(frame) {
            Some(now) if (now.kind, now.sowing) == (self.kind, self.sowing) => Some(now),
            _ if is_at_rest && is_latest && !self.sowing.after.is_over() => {
                Some(Self { beat: None, ..self })
            }
            _ => None,
        }
    }

    /// How many times longer the beat takes.
    pub const fn slowness(self) -> u32 {
        match (self.beat, self.kind) {
            (None, _) => 1,
            (_, FirstTime::ExtraMove) => 3,
            (_, FirstTime::Capture | FirstTime::Sweep) => 4,
        }
    }

    /// The bowls that are the cause, and then those that are the effect too.
    pub fn lit(self) -> Vec<Bowl> {
        let (sowing, row) = (self.sowing, |side: Side| Pit::ALL.map(|pit| Bowl::Pit(side, pit)));
        let captors = [sowing.last].into_iter().chain(sowing.captured_pit());
        match (self.beat, sowing.sweep.zip(sowing.swept_side())) {
            (Some(Beat::Sow(_)), _) => sowing.drops().chain([sowing.source()]).collect(),
            (Some(Beat::Strike), _) => captors.collect(),
            (Some(Beat::Capture), _) => captors.chain([Bowl::Store(sowing.side)]).collect(),
            (Some(Beat::Halt), Some((_, swept))) => row(swept.opponent()).into(),
            (Some(Beat::Sweep), Some((sweep, swept))) => {
                row(swept).into_iter().chain([Bowl::Store(sweep.side)]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn sentence(self, lang: Lang) -> &'static str {
        let text = lang.text().game;
        match self.kind {
            FirstTime::ExtraMove => text.why_extra_move(),
            FirstTime::Capture => text.why_capture(),
            FirstTime::Sweep if self.sowing.before.rules().has(HouseRule::Finisher) => {
                text.why_finisher_sweep()
            }
            FirstTime::Sweep => text.why_sweep(),
        }
    }
}
