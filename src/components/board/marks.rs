//! The rings and callouts that make a move easy to follow.

use kalaha_play::{Beat, Frame, Scene};
use kalaha_rules::{Bowl, Pit, Sowing};
use leptos::prelude::*;

use super::{Badge, Model, input::Input};
use crate::{platform::site::text, store::Saved};

#[derive(Debug, Clone, PartialEq, Eq)]
struct Mark {
    bowl: Bowl,
    class: &'static str,
    callout: Option<String>,
}

impl Mark {
    const fn new(bowl: Bowl, class: &'static str) -> Self {
        Self { bowl, class, callout: None }
    }

    fn saying(self, callout: impl Into<String>) -> Self {
        Self { callout: Some(callout.into()), ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Marks {
    model: Model,
    marks: Memo<Vec<Mark>>,
    hinted: Memo<Option<Bowl>>,
    badges: Signal<Vec<Badge>>,
}

impl Marks {
    pub fn new(
        model: Model,
        input: Input,
        hint: Signal<Option<Pit>>,
        badges: Signal<Vec<Badge>>,
    ) -> Self {
        let (saved, pointed_at, held) = (Saved::get(), input.pointed_at(), input.held());
        let previewed = move || {
            let Bowl::Pit(side, pit) = pointed_at.get()? else { return None };
            let is_wanted = saved.settings().preview && model.mover.get() == Some(side);
            model.position.read().sow(pit).ok().filter(|_| is_wanted)
        };
        let marks = Memo::new(move |_| {
            let mut marks = previewed().as_ref().map(preview).unwrap_or_default();
            marks.extend(held.get().map(|bowl| Mark::new(bowl, "source")));
            marks.extend(happening(&model.frame.read()));
            marks
        });
        let hinted = Memo::new(move |_| {
            let side = model.position.read().turn().filter(|_| model.frame.read().scene.is_none());
            Some(Bowl::Pit(side?, hint.get()?))
        });
        Self { model, marks, hinted, badges }
    }

    pub fn class(self, bowl: Bowl) -> String {
        let marks = self.marks.read();
        let own = marks.iter().filter(|mark| mark.bowl == bowl).map(|mark| mark.class);
        let is_playable = self.model.mover.get() == Some(bowl.side())
            && matches!(bowl, Bowl::Pit(..))
            && self.model.position.read().count(bowl) > 0;
        let badged = self.badge(bowl).and_then(|badge| badge.mark);
        own.chain(badged).chain(is_playable.then_some("playable")).collect::<Vec<_>>().join(" ")
    }

    pub fn callout(self, bowl: Bowl) -> Option<String> {
        self.marks.read().iter().filter(|mark| mark.bowl == bowl).find_map(|it| it.callout.clone())
    }

    pub fn is_hinted(self, bowl: Bowl) -> bool {
        self.hinted.get() == Some(bowl)
    }

    pub fn badge(self, bowl: Bowl) -> Option<Badge> {
        let side = self.model.position.read().turn()?;
        self.badges.read().iter().find(|badge| Bowl::Pit(side, badge.pit) == bowl).cloned()
    }
}

/// The pit whose stones `sowing` captures.
fn victim(sowing: &Sowing) -> Option<Bowl> {
    sowing.capture.map(|capture| Bowl::Pit(sowing.side.opponent(), capture.pit.opposite()))
}

fn preview(sowing: &Sowing) -> Vec<Mark> {
    let (text, landing) = (text().board, Mark::new(sowing.last, "landing"));
    match (sowing.capture, victim(sowing)) {
        (Some(capture), Some(victim)) => {
            vec![landing.saying(text.would_capture(capture.stones)), Mark::new(victim, "victim")]
        }
        _ if sowing.gives_extra_move() => vec![landing.saying(text.extra_move())],
        _ => vec![landing.saying(text.lands_here())],
    }
}

fn happening(frame: &Frame) -> Vec<Mark> {
    let (text, position) = (text().board, frame.position());
    let latest = frame.shown.sowings().last();
    let extra_move = (latest.filter(|sowing| sowing.gives_extra_move()))
        .map(|sowing| Mark::new(sowing.last, "rewarded").saying(text.extra_move()));

    let Some(Scene { sowing, beat }) = frame.scene else {
        let winner = position.leader().filter(|_| position.is_over());
        let winner = winner.map(|side| Mark::new(Bowl::Store(side), "winner"));
        // The mover's opponent last played here.
        let turn = position.turn().map(|side| frame.last_turn(side.opponent()));
        let last = turn.and_then(<[Sowing]>::last).or(latest);
        let last = last.map(|sowing| Mark::new(sowing.source(), "last"));
        return [extra_move, winner, last].into_iter().flatten().collect();
    };
    let source = Mark::new(sowing.source(), "source");
    match (beat, victim(&sowing), sowing.sweep) {
        (Beat::Aim, ..) => [Some(source), extra_move].into_iter().flatten().collect(),
        (Beat::Strike | Beat::Capture, Some(victim), _) => vec![
            Mark::new(sowing.last, "landing"),
            Mark::new(victim, "victim").saying(text.captured()),
        ],
        (Beat::Halt | Beat::Sweep, _, Some(sweep)) => {
            vec![Mark::new(Bowl::Store(sweep.side), "landing").saying(format!("+{}", sweep.stones))]
        }
        _ => vec![source],
    }
}
