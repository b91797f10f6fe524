use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

/// The form that a content security policy and a request's `integrity` take.
pub fn integrity(contents: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(contents.as_ref())))
}

/// A hash that is short enough for a file name.
pub fn short(contents: impl AsRef<[u8]>) -> String {
    Hash::hash(contents.as_ref())[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
