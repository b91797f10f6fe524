use gloo_timers::{
    callback::{Interval, Timeout},
    future::TimeoutFuture,
};
use kalaha_play::Timestamp;
use kalaha_text::Lang;
use leptos::prelude::window;
use wasm_bindgen_futures::spawn_local;

use super::{js, listeners::hold};

pub fn now() -> Timestamp {
    js_sys::Date::now() as Timestamp
}

/// Runs `task` later, whatever page is open by then. A forgotten `Timeout` would leak.
pub fn after(millis: u32, task: impl FnOnce() + 'static) {
    after_boxed(TimeoutFuture::new(millis), Box::new(task));
}

fn after_boxed(delay: TimeoutFuture, task: Box<dyn FnOnce()>) {
    spawn_local(async move {
        delay.await;
        task();
    });
}

/// Runs `task` later, unless the current component has gone away.
pub fn after_unless_gone(millis: u32, task: impl FnOnce() + 'static) {
    hold(Some(Timeout::new(millis, task)));
}

/// Runs `task` again and again, until the current component goes away.
pub fn every(millis: u32, task: impl FnMut() + 'static) {
    hold(Some(Interval::new(millis, task)));
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// Local calendar days since 1 January 1970.
pub fn local_day() -> i32 {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_A_DAY).floor() as i32
}

/// "25. dec. 2026, 14.05".
pub fn date_and_time(at: Timestamp, lang: Lang) -> String {
    let style = [
        ("day", "numeric"),
        ("month", "short"),
        ("year", "numeric"),
        ("hour", "numeric"),
        ("minute", "2-digit"),
    ];
    let style = js::object(&style.map(|(part, form)| (part, form.into())));
    let locale = lang.date_locale(&window().navigator().language().unwrap_or_default());
    js_sys::Date::new(&(at as f64).into()).to_locale_string(&locale, &style).into()
}
