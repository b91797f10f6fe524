//! What a screen reader is told.

use leptos::{html, prelude::*};

use crate::platform::time;

/// By then a line has been queued for speech, and would only clutter the page.
const KEEP_MILLIS: u32 = 5_000;

/// Lines are added, never replaced, so quick moves do not cut each other off. They go straight
/// into the document, because a `<For>` keeps a little memory for every row that it has ever had.
#[derive(Clone, Copy)]
pub struct Announcer {
    /// The live region.
    pub log: NodeRef<html::Div>,
}

impl Announcer {
    pub(super) fn provide() {
        provide_context(Self { log: NodeRef::new() });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn say(self, line: &str) {
        if let (Some(log), Ok(row)) = (self.log.get_untracked(), document().create_element("p")) {
            row.set_text_content(Some(line));
            let _ = log.append_child(&row);
            time::after(KEEP_MILLIS, move || row.remove());
        }
    }

    /// For a remark on a move, which must follow the board's own account of that move.
    pub fn say_afterwards(self, line: String) {
        time::after(0, move || self.say(&line));
    }
}
