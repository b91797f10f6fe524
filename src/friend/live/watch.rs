//! A live game, for someone who has its invitation but no seat.

use kalaha_live::Statement;
use kalaha_play::Playback;
use kalaha_present::{
    board::{Movers, Pause, turn_line},
    game::Ending,
    words::{Narrator, sentences},
};
use kalaha_rules::{Seats, Side};
use leptos::prelude::*;

use super::store::LiveStore;
use crate::{
    board::{Board, ShownGame, Tallies, result},
    reactive::{Derived, effect, live, live_text},
    services::{PlaybackStore, lang, text},
    shared::rules_tag,
    ui::Button,
};

pub fn watch(room: LiveStore) -> AnyView {
    let text = text().live;
    // The stored messages are not played out one by one.
    let first = Derived::new(move |first: Option<&Option<Statement>>| {
        let view = room.view.read();
        first.cloned().flatten().or_else(|| view.watched.clone().filter(|_| view.is_caught_up))
    });
    let waiting = move || match room.view.read().is_caught_up {
        _ if room.channel.is_lost() => text.retrying().into(),
        true => text.no_host().into(),
        false => text.connecting().into(),
    };
    live(move || match first.get() {
        Some(first) => untrack(|| board(room, first)),
        None => {
            view! { <p class="card bad-link" role="status">{live_text(waiting)}</p> }.into_any()
        }
    })
}

fn board(room: LiveStore, first: Statement) -> AnyView {
    let (text, variant) = (text().live, first.game.start().variant());
    let playback = PlaybackStore::new(Playback::watched(first.game.clone()));
    let watched = Derived::new(move |_| room.view.read().watched.clone().unwrap_or(first.clone()));
    effect(move || {
        let game = watched.read().game.clone();
        untrack(|| playback.follow(&game));
    });
    let shown = ShownGame::new(playback.frame, Derived::new(|_| Seats::TWO_PEOPLE))
        .naming(Derived::new(move |_| watched.read().names));
    let ending = Derived::new(move |_| {
        Ending::of_game(shown.narrator(), &watched.read().game).filter(|_| playback.is_settled())
    });
    let scores = move || {
        ending.get().map_or_else(|| Tallies::of(shown).both(), |it| result(it, ().into_any()))
    };
    let note = move || {
        let view = room.view.read();
        let turn = Some(turn_line(shown.narrator(), &shown.frame.read(), Pause::None));
        match view.wanted_seat {
            _ if room.channel.is_lost() => text.retrying().into(),
            Some(side) => text.asks_for_seat(shown.narrator().name(side.opponent())),
            None => {
                let state = if view.was_refused { text.refused() } else { text.watching() };
                sentences([
                    Some(state.into()),
                    turn.filter(|it| !it.is_empty() && ending.read().is_none()),
                ])
            }
        }
    };
    let is_asking = Derived::new(move |_| room.view.read().wanted_seat.is_some());
    let seats = move || {
        let narrator = Narrator::new(lang(), Seats::TWO_PEOPLE).naming(shown.names.get());
        let ask = |side: Side| {
            let ask = move || room.channel.change(|session| session.ask_for_seat(side));
            Button::new("button", &text.i_am(narrator.name(side)), ask).view()
        };
        let seats = Side::ALL.into_iter().map(ask).collect_view();
        view! { <p class="fine">{text.own_seat()}</p><div class="actions">{seats}</div> }.into_any()
    };
    view! {
        {rules_tag(variant, None)}
        <section class="table game friend">
            {live(scores)}
            <Board
                game=shown
                movers=Movers::Nobody
                marks=Vec::new()
                numbered=false
                connection=Some(room.connection)
                on_play=|_| ()
                on_skip=playback.skip
            />
            <div class="seat status" role="status"><p class="note">{live_text(note)}</p></div>
        </section>
        <div class="friend-more">{live(move || (!is_asking.get()).then(seats).into_any())}</div>
    }
    .into_any()
}
