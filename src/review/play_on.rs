//! Playing on against the computer from the position on the board.

use kalaha_link::SharedLink;
use kalaha_present::words::level_name;
use kalaha_rules::Level;
use leptos::prelude::*;

use super::store::ReviewStore;
use crate::{
    chrome::Sharer,
    route,
    services::{lang, text},
    ui::{Button, Glyph, link, live},
};

#[component]
pub fn PlayOn(store: ReviewStore) -> impl IntoView {
    let sharer = Sharer::get();
    live(move || {
        let Some((position, player)) = store.read().play_on() else { return ().into_any() };
        let from_here = move |level| SharedLink::play_from(position, player, level);
        let against = |level: Level| {
            let href = route::link_href(&from_here(Some(level)));
            link("button", None, level_name(lang(), level), href)
        };
        let share = move || sharer.share(&from_here(None));
        view! {
            <section class="play-on">
                <h2>{text().review.play_on()}</h2>
                <div>{Level::ALL.into_iter().map(against).collect_view()}</div>
                {Button::new("button", text().game.share_position(), share).icon(Glyph::SHARE).view()}
            </section>
        }
        .into_any()
    })
}
