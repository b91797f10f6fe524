//! The row above the board: the score and whose turn it is, and at last the result.

use kalaha_present::{
    board::{Plate, Row},
    game::{Ending, NewGameWish, strength_news},
    words::level_name,
};
use kalaha_rules::{Bowl, Computer, Outcome};
use leptos::prelude::*;

use super::{confetti::Confetti, new_game::NewGame, store::GameStore};
use crate::{
    services::{Announcer, Derived, EngineClient, SavedResults, effect, lang, text},
    ui::{Button, live, live_text, words},
};

#[component]
pub fn Scores(new_game: NewGame) -> impl IntoView {
    let (store, results) = (GameStore::get(), SavedResults::get());
    let ending = Derived::new(move |earlier: Option<&Option<(Ending, bool)>>| {
        let ending = Ending::of(store.shown.narrator(), &store.shown.frame.read().position())?;
        // A game that was already over when the page opened is not celebrated again.
        let is_news = earlier.is_some_and(|earlier| earlier.as_ref().is_none_or(|it| it.1));
        Some((ending, is_news))
    });
    let news = Derived::new(move |_| {
        let (position, person) = (store.shown.frame.read().position(), store.seats().lone_human()?);
        let outcome = position.is_over().then(|| Outcome::from_margin(position.lead(person)))?;
        Some(strength_news(
            lang(),
            outcome,
            store.strength()?,
            results.strength(store.variant.get()),
        ))
    });
    let announcer = Announcer::get();
    effect(move || _ = news.get().map(|news| announcer.say_afterwards(news)));
    let aside =
        move || news.get().map(|news| view! { <p class="fine">{words(news)}</p> }).into_any();
    live(move || match ending.get() {
        Some((ending, is_news)) => result(ending, is_news, new_game, live(aside)),
        None => {
            let [far, near] = [Row::Far, Row::Near].map(|row| tally(store, row));
            view! { <div class="seat scores">{far} {near}</div> }.into_any()
        }
    })
}

fn tally(store: GameStore, row: Row) -> AnyView {
    let (game, engine) = (store.shown, EngineClient::get());
    let side = move || game.orientation.get().side(row);
    let plate = Derived::new(move |_| {
        let frame = game.frame.read();
        let is_thinking = store.awaits_computer.get() && !engine.has_failed();
        Plate::of(game.narrator(), &frame, side(), is_thinking)
    });
    let points = Derived::new(move |_| game.frame.read().count(Bowl::Store(side())));
    let class = move || {
        let state = if plate.read().is_active { "active" } else { "" };
        format!("tally {} {state}", game.orientation.get().classes(side()))
    };
    view! {
        <p class=class>
            <span class="who">
                <b>{live_text(move || plate.read().title.into())}</b> " "
                <small>{live_text(move || plate.read().detail.clone().unwrap_or_default())}</small>
            </span>
            " "
            <span class="points" prop:textContent=move || points.get().to_string()></span>
        </p>
    }
    .into_any()
}

fn result(ending: Ending, is_news: bool, new_game: NewGame, aside: AnyView) -> AnyView {
    let offer = ending.next_level.map(|level| {
        let (label, wish) = (
            text().game.try_level(level_name(lang(), level)),
            NewGameWish::Computer(Computer::Level(level)),
        );
        Button::new("button gold", &label, move || new_game.ask(wish)).view()
    });
    view! {
        <div class=if ending.is_won { "seat result won" } else { "seat result" }>
            <h2>{words(ending.verdict)} " " <span class="score">{words(ending.score)}</span></h2>
            {offer}
            {aside}
            {(ending.is_won && is_news).then(|| Confetti().into_any())}
        </div>
    }
    .into_any()
}
