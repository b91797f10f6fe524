//! A board on which a game's first turns are played, and the list of what they are worth.

use kalaha_play::Playback;
use kalaha_present::{board::Movers, exercise::Advice, opening::TurnEntry};
use kalaha_rules::{Game, Pit, Seats};
use kalaha_teach::{FirstTurn, Opening};
use leptos::prelude::*;

use crate::{
    board::{Board, FarRow, ShownGame},
    platform::focus,
    reactive::{Derived, effect, live, words},
    services::{Announcer, PlaybackStore, lang},
    shared::coach_box,
};

#[derive(Clone, Copy)]
pub struct OpeningTable {
    pub game: RwSignal<Game>,
    /// The game as it stood when the stones last lay still.
    pub landed: Derived<Game>,
    playback: PlaybackStore,
    seats: Seats,
}

impl OpeningTable {
    /// The moves that `game` has are played out first.
    pub fn new(game: Game, seats: Seats) -> Self {
        let playback = PlaybackStore::new(Playback::played_by(game.until(0), seats));
        let game = RwSignal::new(game);
        effect(move || playback.follow(&game.read()));
        let landed = Derived::new(move |earlier: Option<&Game>| match earlier {
            Some(earlier) if playback.frame.read().shown != *game.read() => earlier.clone(),
            _ => game.get(),
        });
        Self { game, landed, playback, seats }
    }

    pub fn play(self, pit: Pit) {
        let _ = self.game.write().play(pit);
    }

    /// Goes back to `opening`, and plays `turn` from there.
    pub fn show(self, opening: &Opening, turn: &FirstTurn) {
        if let Ok(game) = opening.game.clone().followed_by(turn.moves.iter().copied()) {
            self.playback.jump(&opening.game);
            self.game.set(game);
            focus::reveal(".board");
        }
    }

    pub fn view(
        self,
        movers: Signal<Movers>,
        advice: Derived<Advice>,
        controls: AnyView,
    ) -> AnyView {
        let shown = ShownGame::new(self.playback.frame, Derived::new(move |_| self.seats));
        let announcer = Announcer::get();
        effect(move || announcer.say_afterwards(advice.read().whole().text));
        view! {
            <section class="table practice">
                <FarRow game=shown note=shown.far_report() />
                <Board
                    game=shown
                    movers
                    marks=Vec::new()
                    numbered=true
                    on_play=move |pit| self.play(pit)
                    on_skip=self.playback.skip
                />
                {live(move || coach_box(advice.get(), ().into_any()))}
                <div class="controls">{controls}</div>
            </section>
        }
        .into_any()
    }

    /// Each turn is a button that plays it.
    pub fn turns(self, opening: &Opening) -> AnyView {
        let entry = |turn: &FirstTurn| {
            let TurnEntry { name, worth, class } = TurnEntry::of(lang(), turn);
            let own = StoredValue::new((opening.clone(), turn.clone()));
            let is_played = move || {
                let (opening, turn) = &*own.read_value();
                (opening.played_in(&self.game.read()) == Some(turn)).then_some("true")
            };
            let show = move |_| own.with_value(|(opening, turn)| self.show(opening, turn));
            view! {
                <li>
                    <button class="button" aria-current=is_played on:click=show>
                        <b>{words(name)}</b> " " <small class=class>{words(worth)}</small>
                    </button>
                </li>
            }
            .into_any()
        };
        view! { <ol class="first-turns">{opening.turns.iter().map(entry).collect_view()}</ol> }
            .into_any()
    }
}
