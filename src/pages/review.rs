//! The review of the game in the address, or without one the list of the latest games.

use kalaha_link::SharedLink;
use leptos::prelude::*;

use crate::{
    chrome::BadLink,
    exercise::MistakesCard,
    friend::{FriendGames, paste_field},
    review::{RecentGames, ReviewView},
    route::Address,
    services::Derived,
    ui::live,
};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let address = Address::get();
    // Without its ply, so that a step does not build the page anew.
    let link = Derived::new(move |_| match address.link()? {
        Some(SharedLink::Game { game, seats, .. }) => {
            Ok(Some(SharedLink::Game { game, seats, ply: None }))
        }
        _ => Ok(None),
    });
    live(move || {
        match link.get() {
        Ok(Some(SharedLink::Game { game, seats, .. })) => {
            view! { <ReviewView game seats /> }.into_any()
        }
        Ok(_) => view! { <RecentGames><FriendGames>{paste_field()}</FriendGames><MistakesCard /></RecentGames> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
    })
}
