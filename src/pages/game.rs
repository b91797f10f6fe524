//! The front page: the game first, and the text about it below.

use kalaha_play::link::Link;
use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    board,
    game::{OrdinaryGame, PositionGame},
    reactive::{Derived, live},
    route::{self, Address},
    services::lang,
    shared::{BadLink, Guide, PlayedVariant},
};

#[component]
pub fn GamePage() -> impl IntoView {
    PlayedVariant::provide();
    let address = Address::get();
    let link = Derived::new(move |_| address.link());
    let game = move || match link.get() {
        Ok(None) => view! { <OrdinaryGame /> }.into_any(),
        Ok(Some(Link::Position { position, computer })) => {
            view! { <PositionGame position computer /> }.into_any()
        }
        Ok(Some(elsewhere)) => {
            address.keep_up(move || Some(route::link_href(&elsewhere)));
            ().into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    };
    view! {
        <h1 class="unseen">{Page::Game.title(lang())}</h1>
        {live(game)}
        <Guide on_return=board::take_focus />
    }
}
