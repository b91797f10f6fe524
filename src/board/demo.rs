//! Plays a reason out on the board, and then puts the stones back. The game is not touched.

use gloo_timers::callback::Timeout;
use kalaha_play::Playback;
use kalaha_present::{
    board::Mark,
    reasons::{Showing, marks},
};
use kalaha_teach::Reason;
use leptos::prelude::*;

use super::shown_game::ShownGame;
use crate::{
    reactive::{Derived, effect},
    services::{PlaybackStore, lang},
    ui::{Button, Glyph},
};

/// How long the end of the play stays on the board.
const HOLD_MILLIS: u32 = 2_000;

#[derive(Clone, Copy)]
pub struct Demo {
    playback: PlaybackStore,
    is_playing: RwSignal<bool>,
    reason: Derived<Option<Reason>>,
    game: ShownGame,
    /// What the board is to show: the play while it lasts, and else the game.
    pub shown: ShownGame,
}

impl Demo {
    /// `reason` is the one that the page gives now.
    pub fn new(game: ShownGame, reason: Derived<Option<Reason>>) -> Self {
        let playback = PlaybackStore::new(Playback::watched(game.frame.get_untracked().shown));
        let (is_playing, timer) = (RwSignal::new(false), StoredValue::new_local(None));
        let frame =
            Derived::new(move |_| if is_playing.get() { playback.frame } else { game.frame }.get());
        effect(move || game.frame.with(|_| reason.with(|_| is_playing.set(false))));
        effect(move || {
            let has_landed = is_playing.get() && playback.is_settled();
            timer.set_value(
                has_landed.then(|| Timeout::new(HOLD_MILLIS, move || is_playing.set(false))),
            );
        });
        Self { playback, is_playing, reason, game, shown: ShownGame { frame, ..game } }
    }

    pub fn is_playing(self) -> bool {
        self.is_playing.get()
    }

    /// A press on the board ends the play. Tells whether there was one.
    pub fn stop(self) -> bool {
        let was_playing = self.is_playing.get_untracked();
        if was_playing {
            self.is_playing.set(false);
        }
        was_playing
    }

    pub fn marks(self) -> Vec<Mark> {
        let marked = |reason: &Reason| marks(reason, self.shown.frame.read().position());
        self.reason.read().as_ref().map(marked).unwrap_or_default()
    }

    /// Nothing while there is no reason.
    pub fn button(self) -> AnyView {
        let showing = self.reason.read().as_ref().and_then(|reason| Showing::of(lang(), reason));
        let button = |Showing { label, line }| {
            let play = move || {
                let game = self.game.frame.get_untracked().shown;
                let from = (0..=game.plies()).rfind(|ply| game.position_at(*ply) == line.start());
                let start = game.until(from.unwrap_or(usize::MAX));
                self.playback.jump(&start);
                self.playback.follow(&start.clone().followed_by(line.moves()).unwrap_or(start));
                self.is_playing.set(true);
            };
            Button::new("quiet show", label, play).icon(Glyph::AGAIN).named(label).view()
        };
        showing.map(button).into_any()
    }
}
