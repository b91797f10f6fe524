//! Web Animations that stop when they are dropped. They only ever decorate: an element is at its
//! true place with or without them.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{js, site};

pub struct Animation(JsValue);

impl Animation {
    /// Each track is a CSS property and its evenly spaced values. Honours reduced motion.
    pub fn play(
        element: &Element,
        tracks: &[(&str, Vec<String>)],
        millis: u32,
        easing: &str,
    ) -> Option<Self> {
        if millis == 0 || site::matches_media("(prefers-reduced-motion: reduce)") {
            return None;
        }
        let values = |track: &[String]| track.iter().map(JsValue::from).collect::<Array>().into();
        let keyframes: Vec<_> = tracks.iter().map(|(name, track)| (*name, values(track))).collect();
        let timing = js::object(&[("duration", millis.into()), ("easing", easing.into())]);
        js::call(element, "animate", &[js::object(&keyframes), timing]).ok().map(Self)
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        let _ = js::call(&self.0, "cancel", &[]);
    }
}
