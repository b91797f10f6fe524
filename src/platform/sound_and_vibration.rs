//! Synthesised sound, and vibration.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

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
    AUDIO.take().inspect(|audio| drop(js::call_async(audio, "close", &[])));
}

/// Sounds a note that dies away.
pub fn strike(hertz: f32, delay_seconds: f64, seconds: f64) {
    AUDIO.with_borrow(|audio| {
        let _ = audio
            .as_ref()
            .map(|it| schedule(it, hertz, it.current_time() + delay_seconds, seconds));
    });
}

fn schedule(audio: &AudioContext, hertz: f32, start: f64, seconds: f64) -> Result<(), JsValue> {
    let end = start + seconds;
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz);
    volume.gain().set_value_at_time(0.2, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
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
