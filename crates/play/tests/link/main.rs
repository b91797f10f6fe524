// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod paste;
mod paste_properties;
mod properties;
mod turns;
mod variations;
