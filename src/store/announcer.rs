//! What a screen reader is told.

use leptos::prelude::*;

use crate::platform::time;

/// By then a line has been queued for speech, and would only clutter the page.
const KEEP_MILLIS: u32 = 5_000;

/// Lines are added, never replaced, so quick moves do not cut each other off.
#[derive(Clone, Copy)]
pub struct Announcer {
    lines: RwSignal<Vec<(u32, String)>>,
    said: StoredValue<u32>,
}

impl Announcer {
    pub fn provide() {
        provide_context(Self { lines: RwSignal::default(), said: StoredValue::new(0) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn say(self, line: impl Into<String>) {
        let id = self.said.get_value().wrapping_add(1);
        self.said.set_value(id);
        self.lines.write().push((id, line.into()));
        time::after(KEEP_MILLIS, move || self.lines.write().retain(|(kept, _)| *kept != id));
    }

    /// For a remark on a move, which must follow the board's own account of that move.
    pub fn say_afterwards(self, line: String) {
        time::after(0, move || self.say(line));
    }

    pub fn lines(self) -> Vec<(u32, String)> {
        self.lines.get()
    }
}
