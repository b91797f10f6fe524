//! The rings, callouts and labels that make a move easy to follow.
//!
//! There are three rings, each with one meaning: `last` is where the last move began, a hint is
//! what is suggested, and `victim` is what is in danger. All else is a faint marble or a label.

use kalaha_play::{Beat, Names, Scene};
use kalaha_rules::{Bowl, Pit, Sowing};
use kalaha_text::Lang;

use super::{
    mark::{Mark, MarkKind},
    state::{BoardState, Movers},
    trace::{gain, turn_to_answer},
};
use crate::{
    board::Frame,
    words::{Narrator, stones},
};

/// A small label on one of the mover's pits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Badge {
    pub pit: Pit,
    pub margin: i8,
    pub is_proven: bool,
    pub text: String,
    /// The same for a screen reader.
    pub spoken: String,
    /// Added to the class `badge`.
    pub class: &'static str,
    /// Added to the pit's own classes.
    pub mark: Option<&'static str>,
}

/// What the player is pointing at on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pointing {
    /// The pit whose move is previewed, if it can be played.
    pub previewed: Option<Bowl>,
    /// The pit that a finger or a mouse button is down on.
    pub held: Option<Bowl>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct BowlStyle {
    pub class: String,
    pub callout: Option<String>,
    /// What the computer's last turn added here, or took.
    pub gain: Option<String>,
    pub is_hinted: bool,
    /// Whether its side takes no moves from the player, now or later.
    pub is_off_limits: bool,
    pub badge: Option<Badge>,
    /// For a screen reader.
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Highlight {
    bowl: Bowl,
    class: &'static str,
    callout: Option<String>,
}

impl Highlight {
    const fn new(bowl: Bowl, class: &'static str) -> Self {
        Self { bowl, class, callout: None }
    }

    fn saying(self, callout: impl Into<String>) -> Self {
        Self { callout: Some(callout.into()), ..self }
    }
}

/// It stays the same through the beats of a lift, so the bowls are not styled anew for each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Highlights {
    lang: Lang,
    state: BoardState,
    highlights: Vec<Highlight>,
    /// The computer's last turn, while its trace shows.
    traced: Vec<Sowing>,
    hint: Option<Pit>,
    badges: Vec<Badge>,
    marks: Vec<Mark>,
    names: Names,
    /// The bowls to look at while something is explained. The others are dimmed.
    lit: Vec<Bowl>,
}

impl Highlights {
    /// `hint` and `badges` are for the pits of the side to move.
    pub fn new(
        lang: Lang,
        frame: &Frame,
        state: BoardState,
        pointing: Pointing,
        hint: Option<Pit>,
        badges: Vec<Badge>,
    ) -> Self {
        let is_previewed = |it: &Sowing| pointing.previewed == Some(it.source());
        let mover = state.mover().filter(|side| state.movers != Movers::AnotherTry(*side));
        let previewed = mover.and_then(|_| state.position.sowings().find(is_previewed));
        let mut highlights = previewed.map(|sowing| preview(lang, &sowing)).unwrap_or_default();
        highlights.extend(pointing.held.map(|bowl| Highlight::new(bowl, "held")));
        highlights.extend(happening(lang, frame));
        let is_game = state.movers == Movers::PeopleHere;
        let traced = if is_game { turn_to_answer(frame, state.seats) } else { &[] };
        highlights.extend(traced.iter().map(|sowing| Highlight::new(sowing.source(), "last")));
        Self {
            lang,
            state,
            highlights,
            traced: traced.to_vec(),
            hint: hint.filter(|_| frame.scene.is_none()),
            badges,
            marks: Vec::new(),
            names: Names::NONE,
            lit: Vec::new(),
        }
    }

    #[must_use]
    pub fn naming(self, names: Names) -> Self {
        Self { names, ..self }
    }

    #[must_use]
    pub fn lighting(self, lit: Vec<Bowl>) -> Self {
        Self { lit, ..self }
    }

    /// Adds a reason's marks. They are left out during a preview, whose marks look the same.
    #[must_use]
    pub fn with_marks(self, marks: Vec<Mark>) -> Self {
        let is_previewing = self.highlights.iter().any(|it| it.class == "landing");
        let (marks, mut highlights) =
            (if is_previewing { Vec::new() } else { marks }, self.highlights);
        // An earlier extra move would seem to belong to a marked path.
        highlights
            .retain(|it| it.class != "rewarded" || marks.iter().all(|mark| mark.bowl != it.bowl));
        Self { highlights, marks, ..self }
    }

    pub fn style(&self, bowl: Bowl) -> BowlStyle {
        let position = self.state.position;
        let is_here = |pit: Pit| position.turn().is_some_and(|side| Bowl::Pit(side, pit) == bowl);
        let highlights = self.highlights.iter().filter(|it| it.bowl == bowl);
        let badge = self.badges.iter().find(|badge| is_here(badge.pit));
        let is_hinted = self.hint.is_some_and(is_here);

        let mut classes: Vec<&str> = highlights.clone().map(|it| it.class).collect();
        let marks = self.marks.iter().filter(|mark| mark.bowl == bowl).map(|mark| mark.kind);
        classes.extend(marks.clone().map(<&str>::from));
        classes.extend(badge.and_then(|badge| badge.mark));
        classes.extend(self.state.can_play(bowl).then_some("playable"));
        classes.extend((!self.lit.is_empty() && !self.lit.contains(&bowl)).then_some("dimmed"));
        let named = marks.clone().find_map(|kind| match kind {
            MarkKind::Heap => Some(self.lang.text().board.heap().to_owned()),
            MarkKind::Ready => Some(self.lang.text().board.extra_move().to_owned()),
            _ => None,
        });

        // The settled count, so that a focused pit is not read out again for every stone.
        let name = Narrator::new(self.lang, self.state.seats).naming(self.names).bowl_name(bowl);
        let mut label = vec![format!("{name}: {}", stones(self.lang, position.count(bowl)))];
        label.extend(is_hinted.then(|| self.lang.text().board.hinted().to_owned()));
        label.extend(marks.filter_map(|kind| spoken(self.lang, kind)).take(1));
        label.extend(badge.map(|badge| badge.spoken.clone()));

        BowlStyle {
            class: classes.join(" "),
            callout: highlights.into_iter().find_map(|it| it.callout.clone()).or(named),
            gain: match gain(&self.traced, bowl) {
                // A tip needs the player's eyes, and the room for the pits' numbers.
                _ if self.hint.is_some() => None,
                0 => None,
                lost @ ..0 => Some(format!("−{}", -lost)),
                gained => Some(format!("+{gained}")),
            },
            is_hinted,
            is_off_limits: !self.state.movers.include(bowl.side(), self.state.seats),
            badge: badge.cloned(),
            label: label.join(", "),
        }
    }
}

fn spoken(lang: Lang, kind: MarkKind) -> Option<String> {
    let text = lang.text().board;
    match kind {
        MarkKind::Victim => Some(text.can_be_captured().into()),
        MarkKind::Heap => Some(text.heap().into()),
        MarkKind::Waiting => Some(text.waiting_move().into()),
        MarkKind::Ready => Some(text.is_ready().into()),
        MarkKind::Path | MarkKind::Landing => None,
    }
}

fn preview(lang: Lang, sowing: &Sowing) -> Vec<Highlight> {
    let (text, landing) = (lang.text().board, Highlight::new(sowing.last, "landing"));
    let mut highlights = vec![match sowing.capture {
        Some(capture) => landing.saying(text.would_capture(capture.stones)),
        None if sowing.gives_extra_move() => landing.saying(text.extra_move()),
        None => landing.saying(text.lands_here()),
    }];
    highlights.extend(sowing.captured_pit().map(|victim| Highlight::new(victim, "victim")));
    // A relay's whole path would mark every bowl, so there only the pits that it lifts are marked.
    let (first, later) = (sowing.drops().take(sowing.lifted().into()), sowing.lifts().skip(1));
    let path = first.chain(later.map(|lift| lift.source));
    highlights.extend(path.filter(|it| *it != sowing.last).map(|it| Highlight::new(it, "path")));
    highlights
}

fn happening(lang: Lang, frame: &Frame) -> Vec<Highlight> {
    let (text, position) = (lang.text().board, frame.position());
    let latest = frame.shown.sowings().last();
    let extra_move = (latest.filter(|sowing| sowing.gives_extra_move()))
        .map(|sowing| Highlight::new(sowing.last, "rewarded").saying(text.extra_move()));

    let Some(scene @ Scene { sowing, beat }) = frame.scene else {
        // The mover's opponent last played here.
        let turn = position.turn().map(|side| frame.shown.last_turn(side.opponent()));
        let last = turn.and_then(<[Sowing]>::last).or(latest);
        let last = last.map(|sowing| Highlight::new(sowing.source(), "last"));
        return [extra_move, last].into_iter().flatten().collect();
    };
    let source = Highlight::new(sowing.source(), "last");
    let victim =
        sowing.captured_pit().map(|it| Highlight::new(it, "victim").saying(text.captured()));
    match (beat, sowing.capture, sowing.sweep) {
        (Beat::Aim, ..) => [Some(source), extra_move].into_iter().flatten().collect(),
        (Beat::Sow(_), ..) if let Some(it) = scene.stroke().filter(|it| it.earlier_lifts > 0) => {
            vec![Highlight::new(it.lift.source, "relayed").saying(text.sows_on())]
        }
        (Beat::Capture, Some(capture), _) => {
            let store = Highlight::new(Bowl::Store(sowing.side), "rewarded burst");
            victim.into_iter().chain([store.saying(format!("+{}", capture.stones))]).collect()
        }
        (Beat::Strike, ..) => [source].into_iter().chain(victim).collect(),
        (Beat::Halt | Beat::Sweep, _, Some(sweep)) => {
            vec![
                Highlight::new(Bowl::Store(sweep.side), "rewarded")
                    .saying(format!("+{}", sweep.stones)),
            ]
        }
        _ => vec![source],
    }
}
