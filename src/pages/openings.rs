//! The opening in the address, or else the first of the player's own size.

use kalaha_teach::Opening;
use leptos::prelude::*;

use crate::{
    opening::Trainer,
    reactive::{Derived, live},
    route::Address,
    services::SavedGames,
};

#[component]
pub fn OpeningsPage() -> impl IntoView {
    let (address, own) = (Address::get(), SavedGames::get().setup().stones);
    let place = Derived::new(move |_| {
        let stones =
            address.stones().into_iter().chain([own]).find(|it| Opening::STONES.contains(it));
        (stones.unwrap_or_default(), address.step())
    });
    live(move || {
        let (stones, step) = place.get();
        view! { <Trainer stones step /> }.into_any()
    })
}
