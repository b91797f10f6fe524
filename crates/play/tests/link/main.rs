// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod paste;
mod paste_chat;
mod paste_foreign;
mod paste_properties;
mod paste_styles;
mod properties;
mod seed;
mod turns;
mod variations;
