//! What each bowl shows, in signals that wake only the bowls that change. A memo wakes all its
//! readers to ask whether it did, and on a slow phone that costs a frame on every beat.

use kalaha_present::board::{BowlStyle, Frame, Highlights};
use kalaha_rules::Bowl;
use leptos::prelude::*;

use crate::reactive::{Derived, immediate_effect};

#[derive(Clone, Copy, Default)]
pub struct BowlSignals {
    pub count: RwSignal<usize>,
    pub style: RwSignal<BowlStyle>,
}

impl BowlSignals {
    /// In [`Bowl::index`] order.
    pub fn follow(frame: Derived<Frame>, highlights: Derived<Highlights>) -> [Self; Bowl::COUNT] {
        let all: [Self; Bowl::COUNT] = Default::default();
        immediate_effect(move || {
            for (bowl, signals) in Bowl::all().zip(all) {
                set_if_changed(signals.count, frame.read().count(bowl));
            }
        });
        immediate_effect(move || {
            for (bowl, signals) in Bowl::all().zip(all) {
                set_if_changed(signals.style, highlights.read().style(bowl));
            }
        });
        all
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
