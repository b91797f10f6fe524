//! An invitation to a live game: `live=<secret>`.

use super::{
    checksum,
    error::LinkError,
    fields::ROOM,
    query::{Query, key_and_value},
};
use crate::Secret;

/// The parameters. They must go in the fragment, which reaches no server.
pub fn room_query(secret: Secret) -> String {
    checksum::with_checksum(&format!("{ROOM}={secret}"))
}

/// Reads a query string, or any text with the link in it. `None` means that it holds no such link.
pub fn read_room(text: &str) -> Result<Option<Secret>, LinkError> {
    let query = Query::decode(&text.replace(char::is_whitespace, ""))?;
    match checksum::verified_payload(&query)?.as_deref().map(key_and_value) {
        Some((ROOM, secret)) => secret.parse().map(Some).or(Err(LinkError::UnknownForm)),
        _ => Ok(None),
    }
}
