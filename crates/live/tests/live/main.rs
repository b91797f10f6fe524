// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod lobby;
mod room;
mod simulation;
mod support;
