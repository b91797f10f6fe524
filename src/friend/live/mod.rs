//! Live play. Only `entry` and `code_field` come with the other pages, and they fetch the rest.

mod channel;
mod code_field;
mod entry;
mod invitation;
mod knock;
mod question;
mod room;
mod store;
mod table;
mod watch;

pub use code_field::code_field;
pub use entry::{Starter, room_page};
