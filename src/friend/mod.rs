//! Games with a distant friend: by links, live, or on a call.

mod controls;
mod discrepancy;
mod list;
mod live;
mod own_name;
mod paste;
mod start;
mod store;
mod table;
mod view;

pub use list::FriendGames;
pub use live::{code_field, room_page};
pub use paste::paste_field;
pub use start::FriendStart;
pub use view::FriendTable;
