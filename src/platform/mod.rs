//! The browser's APIs. Whatever a browser lacks or refuses is handled here, and never panics.

pub mod animation;
pub mod clicks;
pub mod files;
pub mod focus;
pub mod fullscreen;
pub mod install;
mod js;
pub mod keys;
pub mod observe;
pub mod random;
pub mod senses;
pub mod share;
pub mod site;
pub mod storage;
pub mod taps;
pub mod time;
pub mod worker;
