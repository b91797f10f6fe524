//! Effects that share one copy of Leptos's machinery, which is compiled anew for each closure.

use leptos::prelude::*;

/// Runs soon, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// The same, but it first runs at once, so that a view is built with what it sets.
pub fn immediate_effect(mut run: impl FnMut() + 'static) {
    StoredValue::new_local(RenderEffect::new(move |_| run()));
}
