//! The row under the board: what to do, what just happened, and at last the result.

use kalaha_play::{Frame, Opponent};
use kalaha_rules::{Position, Side};
use leptos::prelude::*;

use super::{Confetti, SouthSeat, game_view::NewGame};
use crate::{
    platform::site::{lang, text},
    store::{Announcer, Engine, GameStore},
    wording::{self, Players},
};

#[component]
pub fn Status(players: Memo<Players>, new_game: NewGame) -> impl IntoView {
    let (store, engine, announcer) = (GameStore::get(), Engine::get(), Announcer::get());
    let tip = Memo::new(move |_| {
        let tip = store.tip.get()?;
        Some(kalaha_teach::tip_line(lang(), store.frame.read().position(), &tip))
    });
    Effect::new(move |_| tip.get().map(|line| announcer.say(line)));

    let note = Memo::new(move |_| match tip.get() {
        Some(line) => line,
        None if store.awaits_tip.get() && !engine.has_failed() => {
            text().game.finding_tip().to_owned()
        }
        None => south_note(&store.frame.read(), players.get()),
    });
    // A game that was already over when the page opened is not celebrated again.
    let has_been_unfinished = Memo::new(move |earlier: Option<&bool>| {
        store.ending.read().is_none() || earlier == Some(&true)
    });
    move || match (store.ending.get(), has_been_unfinished.get()) {
        (Some(position), is_news) => view! { <Ending position is_news new_game /> }.into_any(),
        (None, _) => view! { <SouthSeat frame=store.frame players>{note}</SouthSeat> }.into_any(),
    }
}

fn south_note(frame: &Frame, players: Players) -> String {
    let text = text().game;
    let is_to_move = frame.position().turn() == Some(Side::South);
    let turn = frame.last_turn(Side::South);
    match turn.last() {
        _ if is_to_move && frame.scene.is_some() => String::new(),
        None if is_to_move => text.pick_a_pit().to_owned(),
        Some(last) if last.gives_extra_move() => text.move_again().to_owned(),
        Some(_) if players == Players::TwoPeople => wording::turn_summary(turn),
        last => (last.and_then(|sowing| sowing.capture))
            .map(|capture| text.you_captured(wording::stones(capture.stones)))
            .unwrap_or_default(),
    }
}

#[component]
fn Ending(position: Position, is_news: bool, new_game: NewGame) -> impl IntoView {
    let store = GameStore::get();
    let opponent = untrack(|| store.opponent());
    let is_won = position.leader().is_some_and(|side| opponent.people().contains(&side));
    let next_level = opponent.level().filter(|_| is_won).and_then(|level| level.harder());
    let offer = next_level.map(|level| {
        let try_it = move |_| new_game.ask(Some(Opponent::Computer(level)), None);
        view! {
            <button class="button gold" on:click=try_it>
                {text().game.try_level(wording::level_name(level))}
            </button>
        }
    });
    // A line may break before the score, and not inside it.
    let result = Players::from(opponent).result(&position);
    let (who, score) = result.rsplit_once(' ').unwrap_or_default();
    view! {
        <div class="seat result" class:won=is_won>
            <h2>{who.to_owned()} " " <span>{score.to_owned()}</span></h2>
            {offer}
            {(is_won && is_news).then(Confetti)}
        </div>
    }
}
