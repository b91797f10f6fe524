//! The clock that moves a playhead, and a playback for pages that have no table of their own.

use gloo_timers::callback::Timeout;
use kalaha_play::{Frame, Playback, Scene};
use kalaha_rules::{Game, Side};
use leptos::prelude::*;

use super::Saved;

/// Calls `tick` when the beat being shown is over, or `skip` when there is nothing to watch.
/// There is one timer, and it is dropped whenever the scene changes or the page goes away.
pub(super) fn run_clock(frame: Memo<Frame>, tick: Callback<()>, skip: Callback<()>) {
    let saved = Saved::get();
    let scene: Memo<Option<Scene>> = Memo::new(move |_| frame.read().scene);
    Effect::new(move |_| {
        let millis = saved.settings().speed.scale(scene.get()?.beat.millis());
        Some(Timeout::new(millis, move || {
            let step = if millis == 0 || document().hidden() { skip } else { tick };
            step.try_run(());
        }))
    });
}

/// Shows any game on a board: added moves are animated, and other changes are shown at once.
#[derive(Clone, Copy)]
pub struct Stage {
    playback: RwSignal<Playback>,
    pub frame: Memo<Frame>,
    /// For the board's `on_skip`.
    pub skip: Callback<()>,
}

impl Stage {
    /// The pits of the `announced` sides are marked for a moment before they are sown.
    pub fn new(game: Game, announced: &'static [Side]) -> Self {
        let playback = RwSignal::new(Playback::new(game, announced));
        let frame = Memo::new(move |_| playback.read().frame());
        let skip = Callback::new(move |()| playback.update(Playback::skip));
        run_clock(frame, Callback::new(move |()| playback.update(Playback::tick)), skip);
        Self { playback, frame, skip }
    }

    pub fn follow(self, game: &Game) {
        self.playback.update(|playback| playback.follow(game));
    }

    pub fn jump(self, game: &Game) {
        self.playback.update(|playback| playback.jump(game));
    }

    pub fn is_settled(self) -> bool {
        self.frame.read().scene.is_none()
    }
}
