//! The parts that every view is built from. They know nothing of Kalaha.

mod button;
mod dialog;
mod fields;
mod icon;
mod page_head;
mod row;
mod shortcuts;

pub use button::{Button, link};
pub use dialog::{Confirm, Dialog};
pub use fields::{Choice, PasteField, listed, segmented, switch, text_field};
pub use icon::{Glyph, icon};
pub use page_head::page_head;
pub use row::Row;
pub use shortcuts::{bind_shortcut, on_shortcut};
