//! The rows above and below the board: each side's name plate, and a note beside it.

use kalaha_play::Frame;
use kalaha_rules::{Side, Sowing};
use leptos::prelude::*;

use crate::{
    platform::site::text,
    store::Engine,
    wording::{self, Players},
};

/// Says what North is doing or last did. `children` stand in until it has moved.
#[component]
pub fn NorthSeat(
    #[prop(into)] frame: Signal<Frame>,
    #[prop(into)] players: Signal<Players>,
    #[prop(into, optional)] thinking: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let engine = Engine::get();
    let note = Memo::new(move |_| {
        let frame = frame.read();
        match frame.shown.sowings().last() {
            Some(Sowing { sweep: Some(sweep), .. }) => return players.get().explain_sweep(*sweep),
            Some(last) if last.after.is_over() && last.side == Side::South => return String::new(),
            _ => {}
        }
        let is_to_move = frame.position().turn() == Some(Side::North);
        let turn = frame.last_turn(Side::North);
        // While North is to move, only a turn that goes on is news.
        let turn = match turn.last() {
            Some(last) if is_to_move && !last.gives_extra_move() => &[],
            _ => turn,
        };
        let doing = match frame.scene {
            Some(scene) if is_to_move => Some(text().board.moving(scene.sowing.pit)),
            None if thinking.get() && !engine.has_failed() => {
                Some(text().board.thinking().to_owned())
            }
            _ => None,
        };
        wording::sentences([(!turn.is_empty()).then(|| wording::turn_summary(turn)), doing])
    });
    view! {
        <div class="seat north">
            <Plate side=Side::North frame players />
            <p class="note">{note}</p>
            {children.map(|children| children())}
        </div>
    }
}

/// `children` are the note: what to do, or what just happened.
#[component]
pub fn SouthSeat(
    #[prop(into)] frame: Signal<Frame>,
    #[prop(into)] players: Signal<Players>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="seat south">
            <p class="note">{children()}</p>
            <Plate side=Side::South frame players />
        </div>
    }
}

#[component]
fn Plate(side: Side, frame: Signal<Frame>, players: Signal<Players>) -> impl IntoView {
    let has_turn = Memo::new(move |_| frame.read().position().turn() == Some(side));
    let is_asked = Memo::new(move |_| has_turn.get() && frame.read().scene.is_none());
    let lines = move || match (players.get(), side) {
        (Players::Computer(level) | Players::Guest(level), Side::North) => {
            (None, Some(wording::level_name(level)))
        }
        (Players::Practice, Side::North) => (None, None),
        (Players::TwoPeople, _) => (None, is_asked.get().then(|| text().board.your_turn())),
        (_, Side::South) => (is_asked.get().then(|| text().board.your_turn()), None),
    };
    // An exercise can end on a turn that is never played.
    let is_active =
        move || has_turn.get() && !(players.get() == Players::Practice && is_asked.get());
    view! {
        <p class="plate" class:active=is_active>
            <b>{move || lines().0.unwrap_or_else(|| players.get().name(side))}</b>
            " "
            <small>{move || lines().1}</small>
        </p>
    }
}
