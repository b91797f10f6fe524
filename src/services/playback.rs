//! The clock that moves a playhead, and a playback for pages that have no live game.

use gloo_timers::callback::Timeout;
use kalaha_play::Playback;
use kalaha_present::board::Frame;
use kalaha_rules::Game;
use leptos::prelude::*;

use super::pace::Pace;
use crate::reactive::{Derived, effect};

/// Calls `tick` when the beat being shown is over, or `skip` when there is nothing to watch.
/// There is one timer, and it is dropped whenever the scene changes or the page goes away.
pub fn run_clock(
    frame: Derived<Frame>,
    is_paused: Derived<bool>,
    tick: Callback<()>,
    skip: Callback<()>,
) {
    let pace = Pace::get();
    let scene = Derived::new(move |_| frame.read().scene.filter(|_| !is_paused.get()));
    let timer = StoredValue::new_local(None);
    effect(move || {
        timer.set_value(scene.get().map(|scene| {
            let millis = pace.tempo().scale(scene.millis());
            Timeout::new(millis, move || {
                let step = if millis == 0 || document().hidden() { skip } else { tick };
                step.try_run(());
            })
        }));
    });
}

/// Shows any game on a board: added moves are animated, and other changes are shown at once.
#[derive(Clone, Copy)]
pub struct PlaybackStore {
    playback: RwSignal<Playback>,
    pub frame: Derived<Frame>,
    /// For the board's `on_skip`.
    pub skip: Callback<()>,
}

impl PlaybackStore {
    pub fn new(playback: Playback) -> Self {
        let playback = RwSignal::new(playback);
        let frame = Derived::new(move |_| Frame::of(&playback.read()));
        let skip = Callback::new(move |()| playback.write().skip());
        run_clock(
            frame,
            Derived::new(|_| false),
            Callback::new(move |()| playback.write().tick()),
            skip,
        );
        Self { playback, frame, skip }
    }

    pub fn follow(self, game: &Game) {
        self.playback.write().follow(game);
    }

    pub fn jump(self, game: &Game) {
        self.playback.write().jump(game);
    }

    pub fn skip_turn(self) {
        let mut playback = self.playback.write();
        if let Some(scene) = playback.scene() {
            playback.skip_turn_of(scene.sowing.side);
        }
    }

    pub fn is_settled(self) -> bool {
        self.frame.read().scene.is_none()
    }

    /// Follows `value`, but stands still while stones fly.
    pub fn once_landed<T>(self, value: impl Fn() -> T + Send + Sync + 'static) -> Derived<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        Derived::new(move |earlier: Option<&T>| match earlier {
            Some(earlier) if !self.is_settled() => earlier.clone(),
            _ => value(),
        })
    }
}
