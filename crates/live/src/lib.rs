//! Live play through a relay that is trusted with nothing. `docs/dev/live.md` explains the design.
//!
//! Nothing here touches a network or a clock. The app tells a [`Listener`] what the relay has sent,
//! and posts what the listener gives it.

mod code;
mod crypto;
mod listener;
mod lobby;
mod message;
mod player;
mod sealed;
mod session;
mod visitor;

pub use code::Code;
pub use crypto::random_secret;
pub use listener::{Listener, message_in, retry_millis};
pub use lobby::{Knock, KnockState, Lobby};
pub use message::{Letter, Message, Statement};
pub use player::{LiveAction, open_room};
pub use session::{Session, View};
