//! The board's keys: digits play, and arrows move between the pits as they lie on the screen.

use kalaha_rules::{Bowl, Pit, Side};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    Model,
    input::{Input, pit_at},
    pit::pit_id,
};
use crate::{
    platform::{focus, keys},
    store::Saved,
};

/// Starts listening for keys, and gives the one pit that Tab stops at.
pub(super) fn tab_stop(model: Model, input: Input) -> RwSignal<Bowl> {
    let tab_stop = RwSignal::new(Bowl::Pit(Side::South, Pit::ALL[0]));
    let saved = Saved::get();
    keys::on_key(move |event| {
        let Some(key) = keys::plain_key(event) else { return false };
        let is_playable = !model.playable.get_untracked().is_empty();
        if let Some(pit) = key.parse().ok().and_then(Pit::from_number) {
            let is_wanted = is_playable && saved.settings_untracked().shortcuts;
            if is_wanted && !event.repeat() {
                input.press(model.mover.get_untracked().map(|side| Bowl::Pit(side, pit)));
            }
            return is_wanted;
        }
        let next = match pit_at(event) {
            // A held Enter would play again and again.
            Some(_) if key == "enter" => return event.repeat(),
            Some(from) => neighbour(from, &key),
            None if is_playable && enters_board(event, &key) => Some(tab_stop.get_untracked()),
            None => None,
        };
        let Some(Bowl::Pit(side, pit)) = next else { return false };
        focus::move_to(&format!("[data-pit={}]", pit_id(side, pit)));
        true
    });
    tab_stop
}

fn enters_board(event: &KeyboardEvent, key: &str) -> bool {
    matches!(key, "arrowleft" | "arrowright") && !keys::comes_from(event, "input, [role=slider]")
}

/// The pit that an arrow leads to. At an edge that is `from` itself.
fn neighbour(from: Bowl, key: &str) -> Option<Bowl> {
    let Bowl::Pit(side, pit) = from else { return None };
    // The upright board is the lying one turned a quarter clockwise.
    let [back, forward, to_north, to_south] = match is_upright() {
        true => ["arrowup", "arrowdown", "arrowright", "arrowleft"],
        false => ["arrowleft", "arrowright", "arrowup", "arrowdown"],
    };
    let along = |step: i8| {
        let step = if side == Side::South { step } else { -step };
        let next = Pit::from_number(pit.number().saturating_add_signed(step));
        Bowl::Pit(side, next.unwrap_or(pit))
    };
    let across = |to: Side| Bowl::Pit(to, if to == side { pit } else { pit.opposite() });
    match key {
        _ if key == back => Some(along(-1)),
        _ if key == forward => Some(along(1)),
        _ if key == to_north => Some(across(Side::North)),
        _ if key == to_south => Some(across(Side::South)),
        _ => None,
    }
}

fn is_upright() -> bool {
    let board = document().query_selector(".board").ok().flatten();
    board.is_some_and(|board| board.client_height() > board.client_width())
}
