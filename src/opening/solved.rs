//! The 6-stone game from its start, with what is known of each first turn and each answer.

use kalaha_present::{
    board::Movers,
    input::Shortcut,
    opening::{next_best, solved_advice},
};
use kalaha_rules::{Game, Seat, Seats, Side, StonesPerPit, format_moves};
use kalaha_teach::{Opening, VariationCursor};
use leptos::prelude::*;

use super::table::OpeningTable;
use crate::{
    reactive::{Derived, live},
    route::{self, Address},
    services::{lang, text},
    ui::{Button, Glyph, bind_shortcut, link},
};

#[component]
pub fn SolvedGame() -> impl IntoView {
    let (address, start, text) = (Address::get(), Opening::start(StonesPerPit::SIX), text());
    let game = Game::replay(start, &untrack(|| address.moves())).unwrap_or(Game::new(start));
    let table = OpeningTable::new(game, Seats::person_at(Side::USUAL, Seat::Scripted));
    address.keep_up(move || {
        let moves = format_moves(table.game.read().moves());
        (moves != untrack(|| address.moves())).then(|| route::solved_href(&moves))
    });
    let openings = StoredValue::new(Opening::all(StonesPerPit::SIX));

    let back = move || table.game.update(|game| game.truncate(game.plies().saturating_sub(1)));
    bind_shortcut(Shortcut::Undo, back);
    let play_best = move || {
        openings.with_value(|all| {
            if let Some((opening, best)) = next_best(all, &table.game.get_untracked()) {
                table.show(opening, best);
            }
        });
    };
    let is_at_start = Derived::new(move |_| table.game.read().plies() == 0);
    let has_best =
        Derived::new(move |_| next_best(&openings.read_value(), &table.game.read()).is_some());
    let analyse = move || {
        let href = route::tree_href(&VariationCursor::of(&table.game.read(), usize::MAX));
        link("button", None, text.analysis.open(), href)
    };
    let controls = vec![
        live(move || {
            Button::new("button", text.game.undo(), back)
                .icon(Glyph::UNDO)
                .disabled(is_at_start.get())
                .view()
        }),
        live(move || {
            Button::new("button primary", text.openings.play_best(), play_best)
                .disabled(!has_best.get())
                .view()
        }),
        live(analyse),
    ];
    let advice =
        Derived::new(move |_| solved_advice(lang(), &openings.read_value(), &table.landed.read()));
    view! {
        {table.view(Movers::Anyone.into(), advice, controls.into_any())}
        <section class="openings">
            <h2>{text.openings.ten_turns()}</h2>
            {openings.read_value().first().map(|start| table.turns(start))}
        </section>
    }
}
