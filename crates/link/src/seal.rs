//! `check=<length>-<checksum>`. It stands before the payload, so it survives a cut and can tell
//! a cut from a change. It detects accidents only: anyone can compute it.

use std::cmp::Ordering;

use kalaha_teach::fingerprint;

use crate::{
    LinkError, payload,
    query::{Query, key_and_value},
};

const KEY: &str = "check";

fn seal_of(payload: &str) -> String {
    format!("{}-{:08x}", payload.len(), fingerprint(payload))
}

pub fn close(payload: &str) -> String {
    format!("{KEY}={}&{payload}", seal_of(payload))
}

/// The payload, if the query has one and it is whole.
pub fn open(query: &Query) -> Result<Option<String>, LinkError> {
    let known = query.parameters().find(|text| payload::KEYS.contains(&key_and_value(text).0));
    let Some(seal) = query.value(KEY) else {
        let ends_in_key = query.parameters().next().is_some_and(|first| KEY.starts_with(first));
        return match known {
            Some(_) => Err(LinkError::Altered),
            None if ends_in_key => Err(LinkError::CutOff),
            None => Ok(None),
        };
    };
    let length = seal.split('-').next().and_then(|digits| digits.parse::<usize>().ok());
    // A payload under an unknown key was either changed or written by a later version.
    let payload = known.or_else(|| query.parameters().skip(1).find(|p| Some(p.len()) == length));
    let payload = payload.ok_or(LinkError::CutOff)?;
    match payload.len().cmp(&length.ok_or(LinkError::Altered)?) {
        Ordering::Less => Err(LinkError::CutOff),
        Ordering::Greater => Err(LinkError::Overlong),
        Ordering::Equal if seal == seal_of(payload) => Ok(Some(payload.to_owned())),
        Ordering::Equal => Err(LinkError::Altered),
    }
}
