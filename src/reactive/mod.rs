//! Memos, effects and changing views that share one copy of Leptos's machinery.
//!
//! Leptos compiles that machinery anew for each type of closure or value, which would be much of
//! the download. So views use these in place of `Memo`, `Effect` and bare closures.
//!
//! A view or an effect that reads two memos, one derived from the other, must read the source
//! first. In the other order, `reactive_graph` 0.2 misses a change of the source alone.

mod derived;
mod effects;
mod live;

pub use derived::Derived;
pub use effects::{effect, immediate_effect};
pub use live::{live, live_text, words};
