use kalaha_present::board::{Cue, SAMPLE_RATE, samples};
use leptos::prelude::*;

use crate::{
    platform::sound_and_vibration,
    reactive::live,
    services::{SavedSettings, text},
    ui::{Glyph, icon},
};

/// Turning the sound on plays one, so that a player who cannot read knows what the button did.
pub fn sound_button() -> AnyView {
    let (settings, label) = (SavedSettings::get(), text().settings.sound());
    let is_on = move || settings.read().sound;
    let toggle = move |_| {
        settings.change(&|it| it.sound = !it.sound);
        if settings.untracked().sound {
            sound_and_vibration::wake_audio();
            sound_and_vibration::play(&samples(Cue::ExtraMove), SAMPLE_RATE);
        }
    };
    view! {
        <button
            class="button round sound"
            title=label
            aria-label=label
            aria-pressed=move || Some(if is_on() { "true" } else { "false" })
            on:click=toggle
        >
            {live(move || icon(if is_on() { Glyph::SOUND } else { Glyph::SILENT }))}
        </button>
    }
    .into_any()
}
