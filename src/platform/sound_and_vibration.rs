//! Sound, and vibration.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{browser, js};

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

fn has_been_touched() -> bool {
    let activation = js::get(&window().navigator(), "userActivation");
    activation.is_none_or(|it| js::get(&it, "hasBeenActive").is_some_and(|been| been.is_truthy()))
}

/// Browsers only let sound start during a tap or a key press, so call this from one.
pub fn wake_audio() {
    AUDIO.with_borrow_mut(|audio| {
        *audio = audio.take().or_else(|| AudioContext::new().ok());
        if let Some(audio) = audio.as_ref().filter(|it| it.state() != AudioContextState::Running) {
            drop(js::call_async(audio, "resume", &[]));
        }
    });
}

/// After an app switch, iOS can leave a context silent though it says that it runs. The next tap
/// makes a new one.
pub fn close_audio() {
    if let Some(audio) = AUDIO.take() {
        drop(js::call_async(&audio, "close", &[]));
    }
}

/// Plays mono samples, if sound has been woken.
pub fn play(samples: &[f32], sample_rate: f32) {
    AUDIO.with_borrow(|audio| {
        if let Some(audio) = audio {
            let _ = start(audio, samples, sample_rate);
        }
    });
}

fn start(audio: &AudioContext, samples: &[f32], sample_rate: f32) -> Result<(), JsValue> {
    let buffer = audio.create_buffer(1, samples.len() as u32, sample_rate)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&audio.destination())?;
    source.start()
}

/// Firefox on Android has the function, and does nothing with it.
pub fn can_vibrate() -> bool {
    js::get(&window().navigator(), "vibrate").is_some() && !browser::is_firefox()
}

pub fn vibrate(millis: u32) {
    // Before the first tap the browser refuses, and complains in the console.
    if has_been_touched() {
        let _ = js::call(&window().navigator(), "vibrate", &[millis.into()]);
    }
}
