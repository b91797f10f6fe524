//! The views that several features use: the frame of every page, dialogs, and list entries.

mod backup;
mod bad_link;
mod guide;
mod header;
mod install;
mod language;
mod lesson_link;
mod list_entry;
mod notices;
mod rules_picker;
mod rules_tag;
mod settings_dialog;
mod share;

pub use bad_link::BadLink;
pub use guide::{Guide, GuideVisit, PlayedVariant};
pub use header::{Footer, Header};
pub use install::InstallOffer;
pub use language::{ConfirmLanguage, LanguageOffer, LanguageSwitch};
pub use lesson_link::lesson_link;
pub use list_entry::{deletable_entries, list_entry};
pub use notices::{LiveRegion, NoticeStack};
pub use rules_picker::RulesPicker;
pub use rules_tag::{given_rules, rules_tag};
pub use settings_dialog::follow_theme;
pub use share::Sharer;
