//! The puzzle of the day, or the one in the address, and under it the whole collection. The
//! player's own mistakes are practised here too.

use kalaha_link::SharedLink;
use leptos::prelude::*;

use crate::{
    chrome::BadLink,
    exercise::{PracticeView, PuzzleBook, PuzzleView},
    route::Address,
    services::Derived,
    ui::live,
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (address, book) = (Address::get(), PuzzleBook::new());
    let link = Derived::new(move |_| match address.link()? {
        puzzle @ Some(SharedLink::Puzzle(_)) => Ok(puzzle),
        _ => Ok(Some(SharedLink::Puzzle(book.daily().clone()))),
    });
    let practice = Derived::new(move |_| address.practice());
    live(move || match link.get() {
        _ if let Some(practice) = practice.get() => {
            view! { <PracticeView practice book /> }.into_any()
        }
        Ok(Some(SharedLink::Puzzle(puzzle))) => view! { <PuzzleView puzzle book /> }.into_any(),
        Ok(_) => ().into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    })
}
