//! What each bowl shows, in signals that wake only the bowls that change. A memo wakes all its
//! readers to ask whether it did, and on a slow phone that costs a frame on every beat.

use kalaha_rules::Bowl;
use leptos::prelude::*;

use super::{Badge, Model, marks::Marks};
use crate::{platform::site::text, wording};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Dress {
    pub class: String,
    pub callout: Option<String>,
    pub is_hinted: bool,
    pub badge: Option<Badge>,
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub count: ReadSignal<usize>,
    pub dress: ReadSignal<Dress>,
    /// For a screen reader.
    pub label: ReadSignal<String>,
}

/// In [`Bowl::index`] order.
pub(super) fn follow(model: Model, marks: Marks) -> [Look; Bowl::COUNT] {
    let counts = for_each_bowl(move |bowl| model.frame.read().count(bowl));
    let dresses = for_each_bowl(move |bowl| Dress {
        class: marks.class(bowl),
        callout: marks.callout(bowl),
        is_hinted: marks.is_hinted(bowl),
        badge: marks.badge(bowl),
    });
    let labels = for_each_bowl(move |bowl| label(model, marks, bowl));
    std::array::from_fn(|at| Look { count: counts[at], dress: dresses[at], label: labels[at] })
}

fn label(model: Model, marks: Marks, bowl: Bowl) -> String {
    // The settled count, so that a focused pit is not read out again for every stone.
    let count = wording::stones(model.position.read().count(bowl));
    let parts = [
        Some(format!("{}: {count}", model.players.get().bowl_name(bowl))),
        marks.is_hinted(bowl).then(|| text().board.hinted().to_owned()),
        marks.badge(bowl).map(|badge| badge.spoken),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn for_each_bowl<T: Default + PartialEq + Send + Sync + 'static>(
    value: impl Fn(Bowl) -> T + 'static,
) -> [ReadSignal<T>; Bowl::COUNT] {
    let signals: [RwSignal<T>; Bowl::COUNT] = Default::default();
    // Unlike an `Effect` it runs at once, so the bowls are built with their values.
    StoredValue::new_local(RenderEffect::new(move |_| {
        for (bowl, signal) in Bowl::all().zip(signals) {
            let value = value(bowl);
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        }
    }));
    signals.map(|signal| signal.read_only())
}
