//! Reading aloud, with a voice that runs on this device. Any other would send the text to a server.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{js, listeners::on_event};

/// A little slower than usual, for a child.
const RATE: f32 = 0.9;

fn synthesis() -> Option<SpeechSynthesis> {
    Some(js::get(&window(), "speechSynthesis")?.unchecked_into())
}

fn local_voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    // Android writes `da_DK`.
    let speaks = |it: &SpeechSynthesisVoice| it.lang().split(['-', '_']).next() == Some(language);
    voices.filter(|it| it.local_service() && speaks(it)).min_by_key(|it| !it.default())
}

pub fn has_voice(language: &str) -> bool {
    local_voice(language).is_some()
}

/// A browser may list its voices some time after the page has loaded.
pub fn on_new_voices(listener: impl Fn() + 'static) {
    if let Some(synthesis) = synthesis() {
        on_event(&synthesis, "voiceschanged", move |_| listener());
    }
}

/// Stops anything that is being said.
pub fn say(language: &str, text: &str) -> Option<()> {
    let (voice, speech) =
        (local_voice(language)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    speech.set_voice(Some(&voice));
    speech.set_lang(&voice.lang());
    speech.set_rate(RATE);
    hush();
    synthesis()?.speak(&speech);
    Some(())
}

pub fn hush() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
