//! Reads the lessons aloud, for a child who cannot read.

use leptos::prelude::*;

use crate::{
    platform::speech,
    reactive::{effect, live},
    services::{lang, text},
    ui::{Glyph, icon},
};

/// It stays on from one lesson to the next.
#[derive(Clone, Copy)]
pub struct Reader {
    is_on: RwSignal<bool>,
    has_voice: RwSignal<bool>,
    text: RwSignal<String>,
}

impl Reader {
    pub fn new() -> Self {
        let (is_on, text) = (RwSignal::new(false), RwSignal::new(String::new()));
        let has_voice = RwSignal::new(speech::has_voice(lang().code()));
        speech::on_new_voices(move || has_voice.set(speech::has_voice(lang().code())));
        let reader = Self { is_on, has_voice, text };
        effect(move || {
            text.track();
            reader.read();
        });
        on_cleanup(speech::hush);
        reader
    }

    /// Reads `text` now if it is on, and else when it is turned on.
    pub fn follow(self, text: String) {
        if *self.text.read_untracked() != text {
            self.text.set(text);
        }
    }

    fn read(self) {
        if self.is_on.get_untracked() {
            speech::say(lang().code(), &self.text.read_untracked());
        }
    }

    /// Shows only where the device has a voice.
    pub fn button(self) -> AnyView {
        // Safari lets a page begin to speak only during a tap.
        let toggle = move |_| {
            self.is_on.update(|is_on| *is_on = !*is_on);
            speech::hush();
            self.read();
        };
        let is_pressed = move || Some(if self.is_on.get() { "true" } else { "false" });
        let button = move || {
            view! {
                <button class="button reader" aria-pressed=is_pressed on:click=toggle>
                    {icon(Glyph::SPEECH)} {text().lessons.read_aloud()}
                </button>
            }
            .into_any()
        };
        live(move || self.has_voice.get().then(button).into_any())
    }
}
