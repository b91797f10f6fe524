//! The browser's APIs. Whatever a browser lacks or refuses is handled here, and never panics.

pub mod animation;
pub mod browser;
pub mod dom;
pub mod entries;
pub mod files;
pub mod focus;
pub mod fullscreen;
pub mod install;
mod js;
pub mod keys;
pub mod listeners;
pub mod page;
pub mod pointers;
pub mod random;
pub mod relay;
pub mod share;
pub mod sound_and_vibration;
pub mod speech;
pub mod storage;
pub mod time;
pub mod worker;
