//! What comes of a press, whether by a finger, a mouse or a key.

use kalaha_present::board::{BoardState, Press};
use kalaha_rules::{Bowl, Pit};
use leptos::prelude::*;

use super::pit_elements;
use crate::{
    platform::animation::Animation,
    reactive::Derived,
    services::{Announcer, lang},
};

#[derive(Clone, Copy)]
pub struct Presser {
    state: Derived<BoardState>,
    on_play: Callback<Pit>,
    pub on_skip: Callback<()>,
    announcer: Announcer,
    /// The playable pit that a finger or a mouse button is down on. `:active` comes too late on a
    /// touch screen, which first waits to see whether the finger scrolls.
    held: RwSignal<Option<Bowl>>,
    shaking: StoredValue<Option<Animation>, LocalStorage>,
}

impl Presser {
    pub fn new(state: Derived<BoardState>, on_play: Callback<Pit>, on_skip: Callback<()>) -> Self {
        let (held, shaking) = (RwSignal::new(None), StoredValue::new_local(None));
        Self { state, on_play, on_skip, announcer: Announcer::get(), held, shaking }
    }

    pub fn state(self) -> BoardState {
        self.state.get_untracked()
    }

    pub fn held(self) -> Option<Bowl> {
        self.held.get()
    }

    pub fn hold(self, pit: Option<Bowl>) {
        if self.held.get_untracked() != pit {
            self.held.set(pit);
        }
    }

    pub fn press(self, bowl: Option<Bowl>) {
        self.hold(None);
        match self.state().press(lang(), bowl) {
            Press::Play(pit) => self.on_play.run(pit),
            Press::Skip => self.on_skip.run(()),
            Press::Refuse(pit, why) => {
                self.announcer.say(&why);
                self.shaking.set_value(shake(pit));
            }
            Press::Nothing => {}
        }
    }
}

fn shake(pit: Bowl) -> Option<Animation> {
    let offsets = [0, -5, 5, -4, 4, -2, 0].map(|x| format!("{x}px 0"));
    Animation::play(&pit_elements::find(pit)?, "translate", &offsets, 360, "ease-out")
}
