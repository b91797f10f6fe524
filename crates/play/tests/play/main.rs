// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod adaptive;
mod backup;
mod coach;
mod endings;
mod friends;
mod house;
mod import;
mod interleaving;
mod keeping;
mod live_game;
mod migrations;
mod mistakes;
mod releases;
#[path = "../link/seed.rs"]
mod seed;
mod storage;
mod support;
mod tabs;
mod two_players;
mod waiting;
