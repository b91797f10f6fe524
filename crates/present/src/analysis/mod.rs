//! The analysis board: what it says of a position, its list of lines, and its ways in.

mod draft;
mod insight;
mod lines;
mod origin;
mod paste_problem;
mod reading;
mod thinking;

use kalaha_play::{Name, Names};
use kalaha_text::Lang;

pub use draft::Draft;
pub use insight::Insight;
pub use lines::{LineRow, MoveChip, line_rows};
pub use reading::{Loaded, Offer, Pasted};
pub use thinking::Thinking;

/// The sides go by the notation's names, which stay true when the board is turned.
pub fn compass_names(lang: Lang) -> Names {
    let text = lang.text().analysis;
    Names([text.south(), text.north()].map(Name::new))
}
