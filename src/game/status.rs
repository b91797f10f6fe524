//! The rows above and below the board: what to do, what just happened, and at last the result.

use kalaha_present::{
    board::Row,
    game::{Ending, GameNotes, NewGameWish},
    words::level_name,
};
use leptos::prelude::*;

use super::{confetti::Confetti, new_game::NewGame, store::GameStore, undo::redo_button};
use crate::{
    board::{FarRow, NearRow},
    services::{Announcer, EngineClient, effect, lang, text},
    ui::{Button, live, words},
};

fn note(store: GameStore, row: Row) -> Memo<String> {
    let engine = EngineClient::get();
    Memo::new(move |_| {
        let (tip, is_working) = (store.tip.read(), !engine.has_failed());
        let finding = (store.awaits_tip.get() && is_working).then(|| text().game.finding_tip());
        let notes = GameNotes {
            narrator: store.shown.narrator(),
            orientation: store.shown.orientation.get(),
            frame: &store.shown.frame.read(),
            is_thinking: store.awaits_computer.get() && is_working,
            tip: tip.as_ref().map(|tip| tip.line.as_str()).or(finding),
        };
        notes.beside(row)
    })
}

#[component]
pub fn FarStatus(aside: Option<AnyView>) -> impl IntoView {
    let store = GameStore::get();
    view! { <FarRow game=store.shown note=note(store, Row::Far)>{aside}</FarRow> }
}

#[component]
pub fn NearStatus(new_game: NewGame) -> impl IntoView {
    let (store, announcer) = (GameStore::get(), Announcer::get());
    effect(move || store.tip.read().iter().for_each(|tip| announcer.say(&tip.line)));
    let warned = move || Some(store.warning.read().as_ref()?.line.clone());
    effect(move || {
        _ = warned().map(|line| announcer.say_afterwards(text().game.coach_offer(line)));
    });
    let (note, redo) = (note(store, Row::Near), redo_button());
    let ending = Memo::new(move |earlier: Option<&Option<(Ending, bool)>>| {
        let ending = Ending::of(store.shown.narrator(), &store.shown.frame.read().position())?;
        // A game that was already over when the page opened is not celebrated again.
        let is_news = earlier.is_some_and(|earlier| earlier.as_ref().is_none_or(|it| it.1));
        Some((ending, is_news))
    });
    live(move || match (ending.get(), warned()) {
        (Some((ending, is_news)), _) => result(ending, is_news, new_game),
        (_, Some(line)) => {
            view! { <div class="seat warning"><p>{words(line)}</p></div> }.into_any()
        }
        _ => view! { <NearRow game=store.shown note aside=live(redo) /> }.into_any(),
    })
}

fn result(ending: Ending, is_news: bool, new_game: NewGame) -> AnyView {
    let offer = ending.next_level.map(|level| {
        let label = text().game.try_level(level_name(lang(), level));
        Button::new("button gold", &label, move || new_game.ask(NewGameWish::Level(level))).view()
    });
    view! {
        <div class=if ending.is_won { "seat result won" } else { "seat result" }>
            <h2>{words(ending.verdict)} " " <span class="score">{words(ending.score)}</span></h2>
            {offer}
            {(ending.is_won && is_news).then(|| Confetti().into_any())}
        </div>
    }
    .into_any()
}
