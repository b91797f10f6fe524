//! The rows above and below the board: a side's name plate, and a note beside it.

use kalaha_present::board::{Plate, Row};
use leptos::prelude::*;

use super::shown_game::ShownGame;
use crate::ui::{live, live_text, words};

/// `children` stand beside the note.
#[component]
pub fn FarRow(
    game: ShownGame,
    note: Memo<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let aside = children.map(|children| children()).into_any();
    row(game, Row::Far, vec![plate(game, Row::Far), paragraph(note), aside])
}

#[component]
pub fn NearRow(game: ShownGame, note: Memo<String>, aside: AnyView) -> impl IntoView {
    row(game, Row::Near, vec![aside, paragraph(note), plate(game, Row::Near)])
}

fn row(game: ShownGame, row: Row, contents: Vec<AnyView>) -> AnyView {
    let class = move || {
        let orientation = game.orientation.get();
        format!("seat {}", orientation.classes(orientation.side(row)))
    };
    view! { <div class=class>{contents}</div> }.into_any()
}

fn paragraph(note: Memo<String>) -> AnyView {
    view! { <p class="note">{live_text(move || note.get())}</p> }.into_any()
}

fn plate(game: ShownGame, row: Row) -> AnyView {
    let plate = Memo::new(move |_| {
        Plate::of(game.narrator(), &game.frame.read(), game.orientation.get().side(row))
    });
    live(move || {
        let Plate { title, detail, is_active, .. } = plate.get();
        view! {
            <p class=if is_active { "plate active" } else { "plate" }>
                <b>{words(title.into())}</b> " " <small>{detail.map(|detail| words(detail.into()))}</small>
            </p>
        }
        .into_any()
    })
}
