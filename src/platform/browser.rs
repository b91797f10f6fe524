//! What the browser and the device are, where no feature test can tell.

use leptos::prelude::window;

use super::{js, page};

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

pub fn is_ios() -> bool {
    let agent = agent();
    // An iPad says that it is a Mac.
    let is_ipad = agent.contains("Macintosh") && window().navigator().max_touch_points() > 1;
    is_ipad || agent.contains("iPhone") || agent.contains("iPad")
}

pub fn is_firefox() -> bool {
    agent().contains("Firefox/")
}

/// An app on the iOS home screen can report another display mode, and has a property of its own.
pub fn is_installed() -> bool {
    page::matches_media("(display-mode: standalone), (display-mode: minimal-ui)")
        || js::get(&window().navigator(), "standalone").is_some_and(|it| it.is_truthy())
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}
