use kalaha_present::board::{
    Badge, BoardState, Explanation, Highlights, Invitation, Mark, Movers, active_side,
};
use kalaha_present::live::Connection;
use kalaha_rules::{Bowl, Pit as PitNumber};
use leptos::{html, prelude::*};

use super::{
    bowl_signals::BowlSignals,
    feedback, keyboard,
    marbles::Marbles,
    pit::{Pit, Store},
    pointer::Pointer,
    press::Presser,
    shown_game::ShownGame,
};
use crate::{
    reactive::{Derived, effect, live},
    services::{lang, text},
    ui::{Button, Glyph, icon},
};

#[component]
pub fn Board(
    game: ShownGame,
    #[prop(into)] movers: Signal<Movers>,
    /// Whether the board waits for the engine.
    #[prop(optional)]
    thinking: Option<Derived<bool>>,
    /// The mover's pit to mark.
    #[prop(optional)]
    hint: Option<Signal<Option<PitNumber>>>,
    #[prop(optional)] badges: Option<Signal<Vec<Badge>>>,
    /// What a reason speaks of.
    #[prop(into)]
    marks: Signal<Vec<Mark>>,
    /// Whether the pits show their numbers, since a message names one.
    #[prop(into)]
    numbered: Signal<bool>,
    #[prop(optional)] invitation: Option<Signal<Invitation>>,
    #[prop(optional_no_strip)] connection: Option<Derived<Connection>>,
    /// Called with a legal move only.
    #[prop(into)]
    on_play: Callback<PitNumber>,
    /// Called when a press asks to finish the sowing that is being shown.
    on_skip: Callback<()>,
) -> impl IntoView {
    let state = Derived::new(move |_| {
        let is_thinking = thinking.is_some_and(|thinking| thinking.get());
        BoardState::new(&game.frame.read(), game.seats.get(), movers.get(), is_thinking)
    });
    let presser = Presser::new(state, on_play, on_skip);
    let pointer = Pointer::new(presser);
    let highlights = Derived::new(move |_| {
        let hint = hint.and_then(|hint| hint.get());
        let badges = badges.map(|badges| badges.get()).unwrap_or_default();
        Highlights::new(lang(), &game.frame.read(), state.get(), pointer.pointing(), hint, badges)
            .naming(game.names.get())
            .with_marks(marks.get())
            .lighting(game.explanation.get().map(Explanation::lit).unwrap_or_default())
    });
    let turn = Derived::new(move |_| {
        let side = active_side(game.narrator(), &game.frame.read(), game.pause.get())?;
        Some(game.orientation.get().row(side).into_str())
    });
    let invitation = Derived::new(move |_| {
        let invitation = invitation.filter(|_| state.get().mover().is_some());
        invitation.map(|it| it.get()).unwrap_or_default()
    });
    let hand = move || {
        let hand = || view! { <span class="hand">{icon(Glyph::HAND)}</span> }.into_any();
        (invitation.get() == Invitation::Hand).then(hand).into_any()
    };
    let tab_stop = RwSignal::new(Bowl::Pit(untrack(|| game.viewer()), PitNumber::ALL[0]));
    keyboard::listen_for_keys(game, presser, tab_stop);
    feedback::follow(game);
    let read_aloud = feedback::reader(game);

    let board = NodeRef::<html::Div>::new();
    effect(move || {
        if let Some(board) = board.get() {
            pointer.listen_to(&board);
        }
    });

    let signals = BowlSignals::follow(game.frame, highlights);
    let bowls = Bowl::all().zip(signals).map(|(bowl, signals)| match bowl {
        Bowl::Pit(side, pit) => view! { <Pit side pit game signals pointer tab_stop /> }.into_any(),
        Bowl::Store(side) => view! { <Store side game signals /> }.into_any(),
    });
    view! {
        <div
            class="board"
            class:numbered=move || numbered.get()
            class:inviting=move || invitation.get() != Invitation::None
            node_ref=board
            role="group"
            aria-label=text().board.label()
            data-turn=move || turn.get()
            data-connection=move || connection.map(|it| it.get().into_str())
            data-position=move || state.get().position.to_string()
            data-rules=move || state.get().position.rules().to_string()
            data-state=move || Some(state.get().phase.into_str())
        >
            {bowls.collect_view()}
            <Marbles game />
            {live(hand)}
        </div>
        {Button::new("button read-aloud", text().board.read_aloud(), read_aloud).view()}
    }
}
