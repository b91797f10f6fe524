//! The row above a game's board: each side's name and points, and at last the result.

use kalaha_present::{
    board::{self, NamePlate, Row, active_side},
    game::Ending,
    words::Narrator,
};
use kalaha_rules::{Bowl, Side};
use leptos::prelude::*;

use super::{confetti::Confetti, shown_game::ShownGame};
use crate::{
    reactive::{Derived, live, live_text, words},
    shared::portrait,
};

/// What a page adds to the plates of its sides.
#[derive(Clone, Copy)]
pub struct Tallies {
    pub game: ShownGame,
    /// For a plate that has nothing else to say under its name.
    pub detail: Callback<Side, Option<String>>,
}

impl Tallies {
    pub fn of(game: ShownGame) -> Self {
        Self { game, detail: Callback::new(|_| None) }
    }

    pub fn both(self) -> AnyView {
        let [far, near] = [Row::Far, Row::Near].map(|row| self.one(row));
        view! { <div class="seat scores">{far} {near}</div> }.into_any()
    }

    pub fn one(self, row: Row) -> AnyView {
        let game = self.game;
        let side = move || game.orientation.get().side(row);
        let plate = Derived::new(move |_| {
            NamePlate::of(game.narrator(), &game.frame.read(), side(), game.pause.get())
        });
        let detail = Derived::new(move |_| self.detail.run(side()));
        let detail = move || plate.read().detail.clone().or(detail.get()).unwrap_or_default();
        let animal = Derived::new(move |_| game.seats.get().of(side()).computer()?.animal());
        let points = Derived::new(move |_| game.frame.read().count(Bowl::Store(side())));
        let class = move || {
            let state = if plate.read().is_active { "active" } else { "" };
            format!("tally {} {state}", game.orientation.get().classes(side()))
        };
        view! {
            <p class=class>
                {live(move || animal.get().map(portrait).into_any())}
                <span class="who">
                    <b>{live_text(move || plate.read().title.clone())}</b> " "
                    <small>{live_text(detail)}</small>
                </span>
                " "
                <span class="points" prop:textContent=move || points.get().to_string()></span>
            </p>
        }
        .into_any()
    }
}

/// Says whose turn it is, where a phone has no room for the tallies. `narrator` speaks to its reader.
pub fn turn_line(game: ShownGame, narrator: Derived<Narrator>) -> AnyView {
    let side =
        Derived::new(move |_| active_side(narrator.get(), &game.frame.read(), game.pause.get()));
    let line = Derived::new(move |_| {
        board::turn_line(narrator.get(), &game.frame.read(), game.pause.get())
    });
    let class = move || format!("turn {}", side.get().map_or("", Side::slug));
    view! { <b class=class>{live_text(move || line.get())} " "</b> }.into_any()
}

/// `beside` stands by the verdict.
pub fn result(ending: Ending, beside: AnyView) -> AnyView {
    view! {
        <div class=if ending.is_won { "seat result won" } else { "seat result" }>
            <h2>{words(ending.verdict)} " " <span class="score">{words(ending.score)}</span></h2>
            {beside}
        </div>
    }
    .into_any()
}

/// Confetti for a win. One that was there when the page opened is not celebrated again.
pub fn celebration(ending: Derived<Option<Ending>>) -> AnyView {
    let is_won = move || ending.read().as_ref().map(|ending| ending.is_won);
    let was_playing = Derived::new(move |earlier| is_won().is_none() || earlier == Some(&true));
    let is_news = Derived::new(move |_| was_playing.get() && is_won() == Some(true));
    live(move || is_news.get().then(|| Confetti().into_any()).into_any())
}
