//! The offers to show a turn again, or to skip it. Each gives its
//! button for as long as it applies.

use kalaha_present::board::{computers_last_turn, is_long_turn};
use leptos::prelude::*;

use super::{pit_elements::take_focus, shown_game::ShownGame};
use crate::{
    reactive::Derived,
    services::text,
    ui::{Button, Glyph},
};

pub fn again_offer(game: ShownGame, show: Callback<()>) -> Callback<(), AnyView> {
    let is_offered = Derived::new(move |_| {
        !computers_last_turn(&game.frame.read(), game.seats.get()).is_empty()
    });
    Callback::new(move |()| {
        let label = text().game.show_again();
        let button = Button::new("quiet again", label, move || show.run(()));
        is_offered.get().then(|| button.icon(Glyph::AGAIN).named(label).view()).into_any()
    })
}

/// A press on the board skips one sowing. A turn of relays can be long enough to need more.
pub fn skip_offer(game: ShownGame, skip: Callback<()>) -> Callback<(), AnyView> {
    let is_offered = Derived::new(move |_| is_long_turn(&game.frame.read(), game.seats.get()));
    Callback::new(move |()| {
        let skip = move || {
            // This button is about to go.
            take_focus();
            skip.run(());
        };
        let button = Button::new("quiet skip", text().house.skip(), skip);
        is_offered.get().then(|| button.icon(Glyph::LAST).view()).into_any()
    })
}
