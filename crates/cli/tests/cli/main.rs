//! Tests that run the built command. They are one program, because each takes time to link.
#![allow(clippy::unwrap_used)]

mod flags;
mod house;
mod input;
mod long_runs;
#[cfg(unix)]
mod programs;
mod review;
mod run;
mod tools;
mod verify;
