//! How fast stones are sown: as the player has set, unless a page has a reason to differ.

use kalaha_play::{Speed, Tempo};
use leptos::prelude::*;

use super::saved::SavedSettings;
use crate::reactive::effect;

#[derive(Clone, Copy)]
pub struct Pace {
    settings: SavedSettings,
    demanded: RwSignal<Option<Tempo>>,
}

impl Pace {
    pub(super) fn provide() {
        provide_context(Self { settings: SavedSettings::get(), demanded: RwSignal::new(None) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn tempo(self) -> Tempo {
        self.demanded.get().unwrap_or(Tempo::of(self.settings.read().speed))
    }

    pub fn rush(self) -> Tempo {
        Tempo::rush(self.settings.read().speed)
    }

    /// `None` if the player has turned the animation off.
    pub fn slowed(self, times: u32) -> Option<Tempo> {
        let speed = self.settings.read().speed;
        (speed != Speed::Instant).then(|| Tempo::of(Speed::Normal).slowed(times))
    }

    /// Follows `tempo` until the current component goes away.
    pub fn demand(self, tempo: impl Fn() -> Option<Tempo> + 'static) {
        effect(move || {
            let tempo = tempo();
            if tempo != self.demanded.get_untracked() {
                self.demanded.set(tempo);
            }
        });
        on_cleanup(move || _ = self.demanded.try_set(None));
    }
}
