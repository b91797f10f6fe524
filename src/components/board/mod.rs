//! The wooden board. It shows a signal of frames and reports presses, and knows no page.

mod feedback;
mod input;
mod looks;
mod marble;
mod marbles;
mod marks;
mod navigation;
mod pit;

use kalaha_play::Frame;
use kalaha_rules::{Bowl, Pit, Position, Side};
use leptos::{html, prelude::*};

use self::{
    input::Input,
    marbles::Marbles,
    marks::Marks,
    pit::{Pit as PitButton, Store},
};
use crate::{
    platform::{site::text, taps},
    wording::Players,
};

/// A small label on one of the mover's pits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Badge {
    pub pit: Pit,
    pub text: String,
    /// The same for a screen reader.
    pub spoken: String,
    /// Added to the class `badge`.
    pub class: &'static str,
    /// Added to the pit's own classes.
    pub mark: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Ready,
    Busy,
    Over,
}

/// What the board's parts share.
#[derive(Clone, Copy)]
struct Model {
    frame: Signal<Frame>,
    position: Memo<Position>,
    state: Memo<State>,
    players: Signal<Players>,
    playable: Signal<&'static [Side]>,
    /// The side whose pits can be played now.
    mover: Memo<Option<Side>>,
}

#[component]
pub fn Board(
    #[prop(into)] frame: Signal<Frame>,
    #[prop(into)] players: Signal<Players>,
    /// The sides that a person can play, each on its turn.
    #[prop(into)]
    playable: Signal<&'static [Side]>,
    /// Whether the board waits for the engine.
    #[prop(into, optional)]
    thinking: Signal<bool>,
    /// The mover's pit to mark.
    #[prop(into, optional)]
    hint: Signal<Option<Pit>>,
    #[prop(into, optional)] badges: Signal<Vec<Badge>>,
    /// Called with a legal move only.
    #[prop(into)]
    on_play: Callback<Pit>,
    /// Called when a press asks to finish the sowing that is being shown.
    on_skip: Callback<()>,
) -> impl IntoView {
    let position = Memo::new(move |_| frame.read().position());
    let state = Memo::new(move |_| match position.read().is_over() {
        true => State::Over,
        false if thinking.get() || frame.read().scene.is_some() => State::Busy,
        false => State::Ready,
    });
    let mover = Memo::new(move |_| {
        let turn = position.read().turn().filter(|side| playable.get().contains(side));
        turn.filter(|_| state.get() == State::Ready)
    });
    let model = Model { frame, position, state, players, playable, mover };
    let input = Input::new(model, on_play, on_skip);
    let marks = Marks::new(model, input, hint, badges);
    let tab_stop = navigation::tab_stop(model, input);
    let read_aloud = feedback::start(model);

    let board = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(board) = board.get() {
            taps::on_plain_tap(&board, move |tap| input.tap(tap, 1));
        }
    });

    let bowls = Bowl::all().zip(looks::follow(model, marks)).map(|(bowl, look)| match bowl {
        Bowl::Pit(side, pit) => {
            view! { <PitButton side pit look model input tab_stop /> }.into_any()
        }
        Bowl::Store(side) => view! { <Store side look model /> }.into_any(),
    });
    view! {
        <div
            class="board"
            node_ref=board
            role="group"
            aria-label=text().board.label()
            data-position=move || position.read().to_string()
            data-state=move || match state.get() {
                State::Ready => "ready",
                State::Busy => "busy",
                State::Over => "over",
            }
            on:pointerdown=move |event| input.pointer_down(&event)
            on:pointerup=move |_| input.pointer_up()
            on:pointerleave=move |_| input.pointer_up()
            on:contextmenu=move |event| input.context_menu(&event)
            on:click=move |event| input.tap(&event, event.detail())
        >
            {bowls.collect_view()}
            <Marbles frame />
        </div>
        <button class="button read-aloud" on:click=move |_| read_aloud()>
            {text().board.read_aloud()}
        </button>
    }
}
