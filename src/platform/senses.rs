//! Synthesised sound, and vibration.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::js;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

fn has_been_touched() -> bool {
    let activation = js::get(&window().navigator(), "userActivation");
    activation.is_none_or(|it| js::get(&it, "hasBeenActive").is_some_and(|been| been.is_truthy()))
}

/// Browsers only let sound start during a tap or a key press, so call this from one.
pub fn wake_audio() {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok())
            && audio.state() != AudioContextState::Running
        {
            drop(js::call_async(audio, "resume", &[]));
        }
    });
}

/// Sounds a note that dies away.
pub fn strike(hertz: f32, delay_seconds: f64, seconds: f64) {
    AUDIO.with(|audio| {
        if let Some(Some(audio)) = audio.get() {
            let _ = schedule(audio, hertz, audio.current_time() + delay_seconds, seconds);
        }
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

pub fn can_vibrate() -> bool {
    js::get(&window().navigator(), "vibrate").is_some()
}

pub fn vibrate(millis: u32) {
    // Before the first tap the browser refuses, and complains in the console.
    if has_been_touched() {
        let _ = js::call(&window().navigator(), "vibrate", &[millis.into()]);
    }
}
