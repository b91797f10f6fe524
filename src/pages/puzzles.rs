//! The puzzle of the day, or the one in the address, and under it the way to others. The
//! player's own mistakes are practised here too.

use kalaha_play::link::Link;
use leptos::prelude::*;

use crate::{
    exercise::{MistakeView, PuzzleBook, PuzzleView},
    reactive::{Derived, live},
    route::Address,
    shared::BadLink,
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (address, book) = (Address::get(), PuzzleBook::new());
    let link = Derived::new(move |_| match address.link()? {
        puzzle @ Some(Link::Puzzle(_)) => Ok(puzzle),
        _ => Ok(Some(Link::Puzzle(book.daily().clone()))),
    });
    let practice = Derived::new(move |_| address.practice());
    live(move || match link.get() {
        _ if let Some(practice) = practice.get() => {
            view! { <MistakeView practice book /> }.into_any()
        }
        Ok(Some(Link::Puzzle(puzzle))) => view! { <PuzzleView puzzle book /> }.into_any(),
        Ok(_) => ().into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    })
}
