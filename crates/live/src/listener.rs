//! What a connection to the relay needs from those who use it.

use kalaha_play::{SavedData, Timestamp};
use serde_json::Value;

/// One end of a talk on one topic. A subscription begins with all that the relay still has, so
/// whatever is missing there is simply posted again.
pub trait Listener {
    fn topic(&self) -> String;

    /// How far back a subscription should reach, as ntfy writes it.
    fn since(&self) -> &'static str {
        "all"
    }

    /// A new subscription has begun.
    fn connect(&mut self);

    /// The relay's stored messages should have arrived by now.
    fn catch_up(&mut self, saved: &mut SavedData, now: Timestamp);

    fn hear(&mut self, text: &str, saved: &mut SavedData, now: Timestamp);

    /// What to post now, if anything. Each post is given once.
    fn next_post(&mut self, saved: &mut SavedData, now: Timestamp) -> Option<String>;

    /// The last post may not have arrived.
    fn post_failed(&mut self);
}

/// The text that was posted, from the JSON in which ntfy passes it on.
pub fn message_in(event: &str) -> Option<String> {
    let event: Value = serde_json::from_str(event).ok()?;
    Some(event.get("message").filter(|_| event["event"] == "message")?.as_str()?.to_owned())
}

/// How long to wait after so many `failures` in a row. By default ntfy allows one more request
/// every five seconds, and its public instance bans those who go on after a 429.
pub fn retry_millis(failures: u32, is_rate_limited: bool) -> u32 {
    let (first, longest) = if is_rate_limited { (5_000, 60_000) } else { (500, 15_000) };
    (first << failures.saturating_sub(1).min(6)).min(longest)
}
