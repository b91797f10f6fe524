//! The review of the game in the address, or without one the list of the latest games.

use kalaha_play::link::Link;
use leptos::prelude::*;

use crate::{
    exercise::MistakesCard,
    friend::{FriendGames, paste_field},
    reactive::{Derived, live},
    review::{RecentGames, ReviewView},
    route::Address,
    shared::BadLink,
};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let address = Address::get();
    // Without its ply, so that a step does not build the page anew.
    let link = Derived::new(move |_| match address.link()? {
        Some(Link::Game { game, seats, .. }) => Ok(Some(Link::Game { game, seats, ply: None })),
        _ => Ok(None),
    });
    live(move || {
        match link.get() {
        Ok(Some(Link::Game { game, seats, .. })) => {
            view! { <ReviewView game seats /> }.into_any()
        }
        Ok(_) => view! { <RecentGames><FriendGames>{paste_field()}</FriendGames><MistakesCard /></RecentGames> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
    })
}
