//! A pit and a store: a bowl, its count and its marks. The marbles lie in a layer above them.

use kalaha_rules::{Bowl, Side};
use leptos::prelude::*;

use super::{Model, input::Input, looks::Look};
use crate::platform::site::text;

/// The value of a pit's `data-pit`.
pub(super) fn pit_id(side: Side, pit: kalaha_rules::Pit) -> String {
    format!("{}{pit}", side.letter())
}

fn classes(kind: &str, side: Side, look: Look) -> String {
    let side = if side == Side::South { "south" } else { "north" };
    format!("{kind} {side} {}", look.dress.read().class)
}

#[component]
pub(super) fn Pit(
    side: Side,
    pit: kalaha_rules::Pit,
    look: Look,
    model: Model,
    input: Input,
    /// The one pit that Tab stops at.
    tab_stop: RwSignal<Bowl>,
) -> impl IntoView {
    let bowl = Bowl::Pit(side, pit);
    let badge = Memo::new(move |_| look.dress.read().badge.clone());
    view! {
        <button
            class=move || classes("pit", side, look)
            data-pit=pit_id(side, pit)
            data-hint=move || look.dress.read().is_hinted
            data-label=text().board.pit_label(pit)
            data-callout=move || look.dress.read().callout.clone()
            aria-label=look.label
            aria-disabled=move || (!model.playable.get().contains(&side)).then_some("true")
            tabindex=move || if tab_stop.get() == bowl { "0" } else { "-1" }
            on:focus=move |event| {
                tab_stop.set(bowl);
                input.focus(bowl, &event);
            }
            on:blur=move |_| input.point_away(bowl)
            on:pointerenter=move |event| input.hover(bowl, &event)
            on:pointerleave=move |_| input.point_away(bowl)
        >
            <Contents count=look.count />
            {move || {
                badge.get().map(|it| view! { <span class=format!("badge {}", it.class)>{it.text}</span> })
            }}
        </button>
    }
}

#[component]
pub(super) fn Store(side: Side, look: Look, model: Model) -> impl IntoView {
    view! {
        <div
            class=move || classes("store", side, look)
            role="img"
            aria-label=look.label
            data-label=move || model.players.get().name(side)
            data-callout=move || look.dress.read().callout.clone()
        >
            <Contents count=look.count />
        </div>
    }
}

#[component]
fn Contents(count: ReadSignal<usize>) -> impl IntoView {
    view! {
        <span class="bowl"></span>
        <span class="count" class:zero=move || count.get() == 0>{count}</span>
    }
}
