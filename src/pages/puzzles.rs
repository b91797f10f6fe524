//! The puzzle of the day, or the one in the address, and under it the whole collection.

use kalaha_link::SharedLink;
use leptos::prelude::*;

use crate::{
    chrome::BadLink,
    exercise::{PuzzleBook, PuzzleView},
    route::Address,
    ui::live,
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (address, book) = (Address::get(), PuzzleBook::new());
    let link = Memo::new(move |_| match address.link()? {
        puzzle @ Some(SharedLink::Puzzle(_)) => Ok(puzzle),
        _ => Ok(Some(SharedLink::Puzzle(book.daily().clone()))),
    });
    live(move || match link.get() {
        Ok(Some(SharedLink::Puzzle(puzzle))) => view! { <PuzzleView puzzle book /> }.into_any(),
        Ok(_) => ().into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    })
}
