//! Every word that the site shows, for both the app and the static pages.
//!
//! `locales/<language>/<topic>.toml` becomes a field of [`Text`], and each key a method. Its
//! `{placeholders}` are the parameters, in alphabetical order. A key with `one` and `other` forms
//! chooses between them by `count`.
//!
//! ```
//! use kalaha_text::{Lang, Page};
//!
//! assert_eq!(Lang::Da.text().board.stones(1), "1 kugle");
//! assert_eq!(Lang::En.text().board.stones(4), "4 stones");
//! assert_eq!(Page::Puzzles.path(Lang::En), "en/puzzles/");
//! ```

mod guide;
mod lang;
mod released;
mod screen;
mod shell;
mod table;

pub use lang::{CHOSEN_LANGUAGE, Lang};
pub use released::{Page, shell_html};
pub use screen::Screen;

include!(concat!(env!("OUT_DIR"), "/strings.rs"));
