//! The puzzle of the day, or the one in the address, and under it the whole collection.

use kalaha_link::SharedLink;
use kalaha_teach::collection;
use leptos::prelude::*;

use crate::{
    chrome::BadLink,
    exercise::PuzzleView,
    platform::{observe::on_event, time::local_day},
    route::Address,
    ui::live,
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    // An installed app can be left open overnight.
    let (address, is_back) = (Address::get(), Trigger::new());
    on_event(&document(), "visibilitychange", move |_| is_back.notify());
    let today = Memo::new(move |_| {
        is_back.track();
        local_day()
    });
    let link = Memo::new(move |_| match address.link()? {
        puzzle @ Some(SharedLink::Puzzle(_)) => Ok(puzzle),
        _ => Ok(Some(SharedLink::Puzzle(collection::of_day(today.get()).clone()))),
    });
    live(move || match link.get() {
        Ok(Some(SharedLink::Puzzle(puzzle))) => view! { <PuzzleView puzzle today /> }.into_any(),
        Ok(_) => ().into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    })
}
