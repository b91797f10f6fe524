//! Playing on against the computer from the position on the board.

use kalaha_play::link::Link;
use kalaha_present::words::level_name;
use kalaha_rules::{Level, Side};
use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::{
    reactive::{Derived, live},
    route,
    services::{lang, text},
    shared::Sharer,
    ui::{Button, Choice, Glyph, link, segmented},
};

#[component]
pub fn PlayOn(store: AnalysisStore) -> impl IntoView {
    let sharer = Sharer::get();
    let (chosen, is_free) = (RwSignal::new(None), !untrack(|| store.read().tree().is_main_fixed()));
    let from_here = Derived::new(move |_| {
        let (position, player) = store.line().play_on()?;
        Some((position, chosen.get().unwrap_or(player)))
    });
    let levels = move || {
        let against = |level: Level| {
            let (position, player) = from_here.get()?;
            let href = route::link_href(&Link::play_from(position, player, Some(level.into())));
            Some(link("button", None, level_name(lang(), level), href))
        };
        Level::ALL.into_iter().map(against).collect_view().into_any()
    };
    let sides = move || {
        let choices = Side::ALL.map(|side| {
            let is_chosen = move || from_here.get().is_some_and(|(_, player)| player == side);
            Choice::new(&untrack(|| store.shown.narrator().name(side)), is_chosen, move || {
                chosen.set(Some(side));
            })
        });
        segmented(text().analysis.play_as(), choices.into())
    };
    let share = move || {
        let link = |(position, player)| Link::play_from(position, player, None);
        if let Some(link) = from_here.get_untracked().map(link) {
            sharer.share(&link);
        }
    };
    let is_open = Derived::new(move |_| from_here.read().is_some());
    let section = move || {
        let share = Button::new("button", text().game.share_position(), share).icon(Glyph::SHARE);
        view! {
            <section class="play-on">
                <h2>{text().review.play_on()}</h2>
                <div>{live(levels)}</div>
                {if is_free { sides() } else { share.view() }}
            </section>
        }
        .into_any()
    };
    live(move || is_open.get().then(section).into_any())
}
