use leptos::prelude::*;

/// The strokes of an icon, on a 24 × 24 grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glyph(pub &'static str);

impl Glyph {
    pub const AGAIN: Self = Self("M12 3a9 9 0 1 0 .01 0M10 8.5l5.5 3.5-5.5 3.5z");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BOOK: Self = Self("M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");
    pub const BRANCH: Self = Self("M6 21V3M6 15c0-5 12-2 12-8V3M15 6l3-3 3 3");
    pub const CHART: Self = Self("M5 20v-7M12 20V4M19 20V9");
    pub const CHECK: Self = Self("M4 13l5 5L20 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const DOWN: Self = Self("M6 9l6 6 6-6");
    pub const EXPAND: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const EYE: Self = Self("M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0");
    pub const FIRST: Self = Self("M6 5v14M18 5l-7 7 7 7");
    pub const FLAG: Self = Self("M5 21V4h14l-3 4.5 3 4.5H5");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const HAND: Self = Self(
        "M9 14V4a1.7 1.7 0 0 1 3.4 0v5.5l5.6 1.2c1.2.3 2 1.3 1.8 2.5L18.5 22H10l-5.5-7c-1-1.5.8-3 2.2-2z",
    );
    pub const HISTORY: Self = Self("M12 3a9 9 0 1 0 .01 0M12 7v5l3 3");
    pub const HOUSE: Self = Self("M3 11l9-8 9 8M5 9.5V21h14V9.5M10 21v-6h4v6");
    pub const INSTALL: Self = Self("M12 4v11M7 10l5 5 5-5M5 20h14");
    pub const LAST: Self = Self("M18 5v14M6 5l7 7-7 7");
    pub const MORE: Self =
        Self("M4 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M20 11a1 1 0 1 0 .01 0");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const NEXT: Self = Self("M5 12h14M13 6l6 6-6 6");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const QR: Self = Self(
        "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M14 20h.01M18 18h2v2h-2z",
    );
    pub const REDO: Self = Self("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
    pub const REVIEW: Self = Self("M3 17l5-6 4 3 4-8 5 5");
    pub const SCREEN: Self = Self("M3 5h18v11H3zM8 20h8M12 16v4");
    pub const SEND: Self = Self("M21 3L3 10l7 4 4 7zM21 3L10 14");
    pub const SETTINGS: Self =
        Self("M4 7h8M18 7h2M15 4a3 3 0 1 0 .01 0M4 17h2M12 17h8M9 14a3 3 0 1 0 .01 0");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const SHRINK: Self = Self("M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5");
    pub const SILENT: Self = Self("M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5");
    pub const SOUND: Self = Self("M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12");
    pub const SPEECH: Self = Self("M4 5h16v11H11l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2");
    pub const STAR: Self =
        Self("M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z");
    pub const TARGET: Self = Self("M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01");
    pub const TIP: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
    pub const TURN: Self = Self("M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
    pub const UP: Self = Self("M12 19V5M6 11l6-6 6 6");
}

pub fn icon(glyph: Glyph) -> AnyView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
    .into_any()
}
