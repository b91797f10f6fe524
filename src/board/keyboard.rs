//! The board's keys: digits play, and arrows move between the pits as they lie on the screen.

use kalaha_present::{
    board::{Arrow, Movers},
    input::Shortcut,
};
use kalaha_rules::Bowl;
use leptos::prelude::*;

use super::{pit_elements, press::Presser, shown_game::ShownGame};
use crate::{
    platform::{dom, focus, keys},
    ui::on_shortcut,
};

/// `tab_stop` is where an arrow enters the board.
pub fn listen_for_keys(game: ShownGame, presser: Presser, tab_stop: RwSignal<Bowl>) {
    // A pit that has been scrolled out of sight gives up the focus, and the key goes to the page.
    keys::on_key(|event| {
        if pit_elements::pit_at(event).is_some()
            && event.key() != "Tab"
            && !dom::is_in_sight(".board")
        {
            focus::move_to("main");
        }
        false
    });
    on_shortcut(move |shortcut, event| {
        let state = presser.state();
        let takes_moves = state.movers != Movers::Nobody;
        let next = match (shortcut, pit_elements::pit_at(event)) {
            (Shortcut::Pit(pit), _) if takes_moves => {
                presser.press(state.mover().map(|side| Bowl::Pit(side, pit)));
                return true;
            }
            (Shortcut::Arrow(arrow), Some(Bowl::Pit(side, pit))) => {
                game.orientation.get_untracked().neighbour(side, pit, arrow, is_upright())
            }
            (Shortcut::Arrow(Arrow::Left | Arrow::Right), _)
                if takes_moves && !keys::comes_from(event, "input, [role=slider]") =>
            {
                tab_stop.get_untracked()
            }
            _ => return false,
        };
        focus::move_to(&pit_elements::selector(next));
        true
    });
}

fn is_upright() -> bool {
    dom::find(".board").is_some_and(|board| board.client_height() > board.client_width())
}
