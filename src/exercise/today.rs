//! The local day, as a signal.

use leptos::prelude::*;

use crate::{
    platform::{listeners::on_event, time},
    reactive::Derived,
};

/// How often the clock is read. A timer set for midnight would sleep with the device.
const CLOCK_MILLIS: u32 = 1_000;

pub fn today() -> Derived<i32> {
    let clock = Trigger::new();
    time::every(CLOCK_MILLIS, move || clock.notify());
    on_event(&document(), "visibilitychange", move |_| clock.notify());
    Derived::new(move |_| {
        clock.track();
        time::local_day()
    })
}
