//! The views that several features use: the frame of every page, dialogs, and list entries.

mod backup;
mod bad_link;
mod fetched;
mod guide;
mod handicap_picker;
mod header;
mod install;
mod language;
mod lesson_link;
mod list_entry;
mod notices;
mod page_row;
mod rules_picker;
mod rules_tag;
mod settings_dialog;
mod share;
mod sound;

pub use bad_link::BadLink;
pub use fetched::once_fetched;
pub use guide::{Guide, PlayedVariant, guide_row};
pub use handicap_picker::handicap_picker;
pub use header::{Footer, Header, in_header};
pub use install::InstallOffer;
pub use language::{ConfirmLanguage, LanguageOffer, LanguageSwitch};
pub use lesson_link::lesson_link;
pub use list_entry::{deletable_entries, list_entry};
pub use notices::{LiveRegion, NoticeStack};
pub use page_row::page_row;
pub use rules_picker::RulesPicker;
pub use rules_tag::{given_rules, rules_tag};
pub use settings_dialog::{SettingsDialog, SettingsOpener, follow_theme};
pub use share::Sharer;
pub use sound::sound_button;
