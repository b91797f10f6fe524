//! `check=<length>-<checksum>`. It stands before the payload, so it survives a cut and can tell
//! a cut from a change. It detects accidents only: anyone can compute it.

use std::cmp::Ordering;

use kalaha_rules::fingerprint;

use super::{error::LinkError, fields, query::Query};

const KEY: &str = "check";

fn checksum_of(payload: &str) -> String {
    format!("{}-{:08x}", payload.len(), fingerprint(payload))
}

/// The whole query for `payload`.
pub fn with_checksum(payload: &str) -> String {
    format!("{KEY}={}&{payload}", checksum_of(payload))
}

/// The payload, if the query has one and it is whole.
pub fn verified_payload(query: &Query) -> Result<Option<String>, LinkError> {
    let Some(check) = query.value(KEY) else {
        let ends_in_key = query.parameters().next().is_some_and(|first| KEY.starts_with(first));
        return match query.parameters().any(fields::is_ours) {
            true => Err(LinkError::Altered),
            false if ends_in_key => Err(LinkError::CutOff),
            false => Ok(None),
        };
    };
    let length = check.split('-').next().and_then(|digits| digits.parse::<usize>().ok());
    // The length and the checksum say where it ends, whatever a chat has stuck to it.
    let mut starts = query.parameters().filter_map(|parameter| parameter.get(..length?));
    if let Some(whole) = starts.find(|start| check.starts_with(&checksum_of(start))) {
        return Ok(Some(whole.to_owned()));
    }
    let has_changed_key = |it: &&str| Some(it.len()) == length && !it.starts_with(fields::LINES);
    let damaged = (query.parameters().find(|it| fields::has_our_key(it)))
        .or_else(|| query.parameters().skip(1).find(has_changed_key));
    match damaged.ok_or(LinkError::CutOff)?.len().cmp(&length.ok_or(LinkError::Altered)?) {
        Ordering::Less => Err(LinkError::CutOff),
        Ordering::Equal | Ordering::Greater => Err(LinkError::Altered),
    }
}
