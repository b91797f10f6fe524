//! The tab's history entries. Safari refuses changes that come too fast, and those are then
//! skipped.

use leptos::prelude::window;
use web_sys::{History, ScrollRestoration};

use super::time;

fn history() -> Option<History> {
    window().history().ok()
}

/// Without the origin.
pub fn address() -> String {
    let location = window().location();
    [location.pathname(), location.search(), location.hash()].into_iter().flatten().collect()
}

/// The number that the current entry is marked with.
pub fn number() -> Option<f64> {
    history()?.state().ok()?.as_f64()
}

/// Marks the current entry as `base`, and adds a copy marked as `copy`. A return to the base
/// leaves the page scrolled as it is.
pub fn split(base: f64, copy: f64) -> Option<()> {
    let history = history()?;
    history.replace_state(&base.into(), "").ok()?;
    history.set_scroll_restoration(ScrollRestoration::Manual).ok()?;
    let pushed = history.push_state(&copy.into(), "");
    history.set_scroll_restoration(ScrollRestoration::Auto).and(pushed).ok()
}

/// Gives the base, which is the current entry again, the address that its copy had.
pub fn return_to_base(address: &str) -> Option<()> {
    let history = history()?;
    history.replace_state_with_url(&history.state().ok()?, "", Some(address)).ok()?;
    // The browser restores the scroll after this event, and later entries inherit the mode.
    time::after(100, move || drop(history.set_scroll_restoration(ScrollRestoration::Auto)));
    Some(())
}

pub fn go(steps: i32) {
    let _ = history().map(|history| history.go_with_delta(steps));
}
