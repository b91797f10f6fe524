// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod backup;
mod interleaving;
mod playback;
mod released;
mod storage;
mod support;
mod table;
mod tabs;
