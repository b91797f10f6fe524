//! The front page: the game first, and the text about it below.

use kalaha_link::SharedLink;
use kalaha_text::Page;
use leptos::{html, prelude::*};

use crate::{
    chrome::BadLink,
    game::{OrdinaryGame, PositionGame},
    platform::page,
    route::{self, Address},
    services::lang,
    ui::live,
};

#[component]
pub fn GamePage() -> impl IntoView {
    let address = Address::get();
    let link = Memo::new(move |_| address.link());
    let game = move || match link.get() {
        Ok(None) => view! { <OrdinaryGame /> }.into_any(),
        Ok(Some(SharedLink::Position { position, level })) => {
            view! { <PositionGame position level /> }.into_any()
        }
        Ok(Some(elsewhere)) => {
            route::keep_in_address(move || Some(elsewhere.clone()));
            ().into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    };
    let under_game = NodeRef::<html::Div>::new();
    under_game.on_load(|holder| _ = page::guide().map(|guide| holder.append_child(&guide)));
    view! {
        <h1 class="unseen">{Page::Game.title(lang())}</h1>
        {live(game)}
        <div node_ref=under_game></div>
    }
}
