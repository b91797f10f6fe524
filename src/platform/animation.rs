//! Web Animations that stop when they are dropped. They only ever decorate: an element is at its
//! true place with or without them.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{Element, MediaQueryList};

use super::js;

thread_local! {
    // Kept, since `page::matches_media` would parse the query for every marble that flies.
    static REDUCED_MOTION: Option<MediaQueryList> =
        window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
}

pub struct Animation(JsValue);

impl Animation {
    /// Takes a CSS property through evenly spaced values. Honours reduced motion.
    pub fn play(
        element: &Element,
        property: &str,
        values: &[String],
        millis: u32,
        easing: &str,
    ) -> Option<Self> {
        if millis == 0 || REDUCED_MOTION.with(|query| query.as_ref().is_some_and(|it| it.matches()))
        {
            return None;
        }
        let values: Array = values.iter().map(JsValue::from).collect();
        let keyframes = js::object(&[(property, values.into())]);
        let timing = js::object(&[("duration", millis.into()), ("easing", easing.into())]);
        js::call(element, "animate", &[keyframes, timing]).ok().map(Self)
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        let _ = js::call(&self.0, "cancel", &[]);
    }
}
