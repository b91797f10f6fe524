// The helpers that tests share count as tests.
#![allow(clippy::unwrap_used)]

mod backup;
mod board;
mod exercise;
mod frames;
mod friend;
mod game;
mod gestures;
mod house;
mod keys;
mod link;
mod opening;
mod paste;
mod reasons;
mod relay;
mod review;
mod support;
mod words;
