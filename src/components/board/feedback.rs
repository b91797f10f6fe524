//! The board for the other senses: words for a screen reader, sound and vibration.

use kalaha_play::{Beat, Scene};
use kalaha_rules::{Bowl, Game, Side, Sowing};
use leptos::prelude::*;

use super::Model;
use crate::{
    platform::{
        keys,
        observe::on_event,
        senses::{self, Note},
    },
    store::{Announcer, Saved},
    wording::Players,
};

/// Starts following the board, and gives a function that reads all of it aloud.
pub(super) fn start(model: Model) -> impl Fn() + Copy {
    let (saved, announcer) = (Saved::get(), Announcer::get());
    let signal = move |cue: Cue| {
        let settings = saved.settings_untracked();
        if settings.sound {
            senses::play(&cue.notes());
        }
        if let (true, Some(millis)) = (settings.vibration, cue.buzz_millis()) {
            senses::vibrate(millis);
        }
    };
    for gesture in ["click", "touchend", "keydown"] {
        on_event(&window(), gesture, move |_| {
            if saved.settings_untracked().sound {
                senses::wake_audio();
            }
        });
    }

    let scene = Memo::new(move |_| model.frame.read().scene);
    Effect::new(move |_| scene.get().and_then(Cue::during).map(signal));

    let shown = Memo::new(move |_| model.frame.read().shown.clone());
    Effect::new(move |earlier: Option<(Game, bool)>| {
        let (game, players) = (shown.get(), model.players.get_untracked());
        // Only what was animated is told. A page that jumps says so itself.
        if let Some((earlier, true)) = earlier.filter(|(earlier, _)| game.continues(earlier)) {
            for sowing in &game.sowings()[earlier.plies()..] {
                announcer.say(players.narrate(sowing));
                signal(Cue::after(sowing, players));
            }
        }
        (game, scene.get().is_some())
    });

    let read_aloud = move || {
        announcer.say(model.players.get_untracked().describe(&model.position.get_untracked()));
    };
    keys::on_key(move |event| {
        let is_asked =
            keys::plain_key(event).as_deref() == Some("b") && saved.settings_untracked().shortcuts;
        is_asked.then(read_aloud).is_some()
    });
    read_aloud
}

#[derive(Debug, Clone, Copy)]
enum Cue {
    /// A stone lands, with the number of stones sown before it.
    Landing(Bowl, u8),
    Gathering,
    ExtraMove,
    Victory,
    Ending,
}

impl Cue {
    fn during(Scene { sowing, beat }: Scene) -> Option<Self> {
        match beat {
            Beat::Sow(latest) => {
                let landed = latest.checked_sub(Beat::FLIGHT)?;
                Some(Self::Landing(sowing.drops().nth(landed.into())?, landed))
            }
            Beat::Strike | Beat::Halt => Some(Self::last_landing(&sowing)),
            Beat::Capture | Beat::Sweep => Some(Self::Gathering),
            Beat::Aim => None,
        }
    }

    fn after(sowing: &Sowing, players: Players) -> Self {
        match sowing.after.leader() {
            _ if sowing.gives_extra_move() => Self::ExtraMove,
            _ if !sowing.after.is_over() => Self::last_landing(sowing),
            Some(Side::South) => Self::Victory,
            Some(Side::North) if players == Players::TwoPeople => Self::Victory,
            _ => Self::Ending,
        }
    }

    fn last_landing(sowing: &Sowing) -> Self {
        Self::Landing(sowing.last, sowing.before.count(sowing.source()) - 1)
    }

    fn notes(self) -> Vec<Note> {
        let tune = |pitches: &[f32], gap: f64, seconds: f64| {
            let note = |(step, hertz): (u8, &f32)| Note {
                hertz: *hertz,
                delay_seconds: f64::from(step) * gap,
                seconds,
            };
            (0..).zip(pitches).map(note).collect()
        };
        match self {
            Self::Landing(Bowl::Store(_), _) => tune(&[760.0], 0.0, 0.09),
            Self::Landing(_, index) => tune(&[1300.0 + f32::from(index % 8) * 55.0], 0.0, 0.045),
            Self::Gathering => tune(&[1500.0, 1150.0, 1380.0, 980.0, 820.0], 0.07, 0.06),
            Self::ExtraMove => tune(&[784.0, 1047.0], 0.09, 0.2),
            Self::Victory => tune(&[523.0, 659.0, 784.0, 1047.0], 0.12, 0.5),
            Self::Ending => tune(&[440.0, 349.0], 0.16, 0.4),
        }
    }

    const fn buzz_millis(self) -> Option<u32> {
        match self {
            Self::Landing(..) | Self::Ending => None,
            Self::ExtraMove => Some(15),
            Self::Gathering => Some(35),
            Self::Victory => Some(120),
        }
    }
}
