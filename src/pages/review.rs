//! The review of the game in the address, or without one the list of the player's games.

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
    // Without its ply, so that a step does not build the page anew. The page adds the names itself
    // if this browser knows them.
    let played = Derived::new(move |_| match address.link()? {
        Some(Link::Game { game, seats, .. }) => Ok(Some((game, seats))),
        _ => Ok(None),
    });
    let list = || {
        let friends = || view! { <FriendGames>{paste_field()}</FriendGames> };
        view! { <RecentGames>{friends()} <MistakesCard /></RecentGames> }.into_any()
    };
    live(move || match played.get() {
        Ok(Some((game, seats))) => view! { <ReviewView game seats /> }.into_any(),
        Ok(None) => list(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    })
}
