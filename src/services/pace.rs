//! How fast stones are sown: as the player has set, unless a page is showing something slowly.

use kalaha_play::Speed;
use leptos::prelude::*;

use super::{effects::effect, saved::SavedSettings};

#[derive(Clone, Copy)]
pub struct Pace {
    settings: SavedSettings,
    demanded: RwSignal<Option<Speed>>,
}

impl Pace {
    pub(super) fn provide() {
        provide_context(Self { settings: SavedSettings::get(), demanded: RwSignal::new(None) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn speed(self) -> Speed {
        self.demanded.get().unwrap_or(self.settings.read().speed)
    }

    /// Follows `speed` until the current component goes away.
    pub fn demand(self, speed: impl Fn() -> Option<Speed> + 'static) {
        effect(move || {
            let speed = speed();
            if speed != self.demanded.get_untracked() {
                self.demanded.set(speed);
            }
        });
        on_cleanup(move || _ = self.demanded.try_set(None));
    }
}
