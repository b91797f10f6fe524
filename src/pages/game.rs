//! The front page: the game first, and the text about it below.

use kalaha_link::SharedLink;
use kalaha_text::Screen;
use leptos::prelude::*;

use crate::{
    board,
    chrome::{BadLink, Guide},
    game::{OrdinaryGame, PositionGame},
    route::{self, Address},
    services::{Derived, lang},
    ui::live,
};

#[component]
pub fn GamePage() -> impl IntoView {
    let address = Address::get();
    let link = Derived::new(move |_| address.link());
    let game = move || match link.get() {
        Ok(None) => view! { <OrdinaryGame /> }.into_any(),
        Ok(Some(SharedLink::Position { position, level })) => {
            view! { <PositionGame position level /> }.into_any()
        }
        Ok(Some(elsewhere)) => {
            address.keep_up(move || Some(route::link_href(&elsewhere)));
            ().into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    };
    view! {
        <h1 class="unseen">{Screen::Game.title(lang())}</h1>
        {live(game)}
        <Guide on_return=board::take_focus />
    }
}
