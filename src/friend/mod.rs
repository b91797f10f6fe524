//! Games with a distant friend, played by sending links.

mod controls;
mod discrepancy;
mod list;
mod paste;
mod start;
mod store;
mod view;

pub use list::FriendGames;
pub use paste::paste_field;
pub use start::FriendStart;
pub use view::FriendTable;
