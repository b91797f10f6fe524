//! Every word that the site shows, for both the app and the static pages.
//!
//! `locales/<language>/<topic>.toml` becomes a field of [`Text`], and each key a method. A sentence
//! with one `{placeholder}` takes it as a parameter, and one with several is called through
//! [`fill!`]. A key with `one` and `other` forms chooses between them by `count`.
//!
//! ```
//! use kalaha_text::{Lang, fill};
//!
//! assert_eq!(Lang::Da.text().board.stones(1), "1 kugle");
//! let (text, pit) = (Lang::En.text().board, 3);
//! assert_eq!(fill!(text.pit_of(whose = "Bo’s", pit)), "Bo’s pit 3");
//! ```

mod fill;
mod guide;
mod isolate;
mod lang;
mod sentences;

pub use isolate::isolated;
pub use lang::{CHOSEN_LANGUAGE, Lang};
pub use sentences::*;
