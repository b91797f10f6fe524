//! The row above the board of a review or an exercise: the far side's name plate, and a note.

use kalaha_present::{
    board::{NamePlate, Row},
    words::Sentence,
};
use leptos::prelude::*;

use super::shown_game::ShownGame;
use crate::reactive::{Derived, live, live_text, words};

#[component]
pub fn FarRow(game: ShownGame, note: Derived<Sentence>) -> impl IntoView {
    let side = move || game.orientation.get().side(Row::Far);
    let plate = Derived::new(move |_| {
        NamePlate::of(game.narrator(), &game.frame.read(), side(), game.pause.get())
    });
    let plate = live(move || {
        let NamePlate { title, detail, is_active, .. } = plate.get();
        view! {
            <p class=if is_active { "plate active" } else { "plate" }>
                <b>{words(title)}</b> " " <small>{detail.map(words)}</small>
            </p>
        }
        .into_any()
    });
    view! {
        <div class=move || format!("seat {}", game.orientation.get().classes(side()))>
            {plate} <p class="note">{live_text(move || note.get().text)}</p>
        </div>
    }
}
