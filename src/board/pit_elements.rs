//! From a pit to its button, and back.

use kalaha_rules::Bowl;
use web_sys::{Element, Event};

use crate::platform::{dom, focus};

/// The one pit that Tab stops at.
pub const TAB_STOP: &str = ".pit[tabindex='0']";

pub fn take_focus() {
    focus::move_to(TAB_STOP);
}

/// The value of `data-pit`, which names a pit's owner wherever the pit lies.
pub fn id(bowl: Bowl) -> String {
    match bowl {
        Bowl::Pit(side, pit) => format!("{}{pit}", side.letter()),
        Bowl::Store(_) => String::new(),
    }
}

pub fn selector(pit: Bowl) -> String {
    format!("[data-pit={}]", id(pit))
}

pub fn find(pit: Bowl) -> Option<Element> {
    dom::find(&selector(pit))
}

pub fn pit_at(event: &Event) -> Option<Bowl> {
    let wanted = dom::around_target(event, "[data-pit]")?.get_attribute("data-pit")?;
    Bowl::all().find(|bowl| id(*bowl) == wanted)
}
