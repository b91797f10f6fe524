//! Analyses an exploration's positions on as many of the device's cores as it is worth.

use kalaha_protocol::{MOST_WORKERS, Request, Response, Shares};
use kalaha_teach::Exploration;
use leptos::prelude::*;

use crate::{platform::browser, reactive::Derived, services::EngineClient};

/// The helpers end with their last position, or with the page, so no game has to wait for them.
pub fn analyse(
    exploration: RwSignal<Exploration>,
    take: impl Fn(Response) + Copy + Send + Sync + 'static,
) {
    let engines: [EngineClient; MOST_WORKERS] = std::array::from_fn(|worker| match worker {
        0 => EngineClient::get(),
        _ => EngineClient::in_background(),
    });
    let shares = Derived::new(move |earlier: Option<&Shares>| {
        let shares = earlier.copied().unwrap_or_else(|| Shares::new(browser::cores()));
        shares.next(&exploration.read().wanted(), engines.map(EngineClient::has_failed))
    });
    for (worker, engine) in engines.into_iter().enumerate() {
        let wanted = Derived::new(move |_| {
            shares.get().of(worker).map(|position| Request::Analyse { position })
        });
        engine.serve(wanted, take);
    }
}
