//! The analysis board, with what the address holds or else the start of a game.

use kalaha_play::start_of;
use kalaha_rules::{Setup, Side, Variant};
use leptos::prelude::*;

use crate::{
    analysis::AnalysisView,
    reactive::{Derived, live},
    route::Address,
    services::SavedGames,
    shared::BadLink,
};

#[component]
pub fn AnalysisPage() -> impl IntoView {
    let (address, setup) = (Address::get(), SavedGames::get().setup());
    let even = Setup { variant: Variant { mixed: false, ..setup.variant }, ..setup };
    let start = start_of(even, Side::USUAL, 0);
    let error = Derived::new(move |_| address.cursor().err());
    live(move || match error.get() {
        Some(error) => view! { <BadLink error /> }.into_any(),
        None => view! { <AnalysisView start /> }.into_any(),
    })
}
