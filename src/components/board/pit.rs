//! A pit and a store: a bowl, its count and its marks. The marbles lie in a layer above them.

use kalaha_rules::{Bowl, Side};
use leptos::prelude::*;

use super::{Model, input::Input, marks::Marks};
use crate::{platform::site::text, wording};

/// The value of a pit's `data-pit`.
pub(super) fn pit_id(side: Side, pit: kalaha_rules::Pit) -> String {
    format!("{}{pit}", side.letter())
}

fn classes(kind: &str, bowl: Bowl, marks: Marks) -> String {
    let side = if bowl.side() == Side::South { "south" } else { "north" };
    format!("{kind} {side} {}", marks.class(bowl))
}

fn spoken(model: Model, bowl: Bowl) -> String {
    // The settled count, so that a focused pit is not read out again for every stone.
    let count = wording::stones(model.position.read().count(bowl));
    format!("{}: {count}", model.players.get().bowl_name(bowl))
}

#[component]
pub(super) fn Pit(
    side: Side,
    pit: kalaha_rules::Pit,
    model: Model,
    input: Input,
    marks: Marks,
    /// The one pit that Tab stops at.
    tab_stop: RwSignal<Bowl>,
) -> impl IntoView {
    let bowl = Bowl::Pit(side, pit);
    let badge = Memo::new(move |_| marks.badge(bowl));
    let label = move || {
        let hinted = marks.is_hinted(bowl).then(|| text().board.hinted().to_owned());
        let parts = [Some(spoken(model, bowl)), hinted, badge.get().map(|badge| badge.spoken)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    view! {
        <button
            class=move || classes("pit", bowl, marks)
            data-pit=pit_id(side, pit)
            data-hint=move || marks.is_hinted(bowl)
            data-label=text().board.pit_label(pit)
            data-callout=move || marks.callout(bowl)
            aria-label=label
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
            <Contents bowl model />
            {move || {
                badge.get().map(|it| view! { <span class=format!("badge {}", it.class)>{it.text}</span> })
            }}
        </button>
    }
}

#[component]
pub(super) fn Store(side: Side, model: Model, marks: Marks) -> impl IntoView {
    let bowl = Bowl::Store(side);
    view! {
        <div
            class=move || classes("store", bowl, marks)
            role="img"
            aria-label=move || spoken(model, bowl)
            data-label=move || model.players.get().name(side)
            data-callout=move || marks.callout(bowl)
        >
            <Contents bowl model />
        </div>
    }
}

#[component]
fn Contents(bowl: Bowl, model: Model) -> impl IntoView {
    let count = Memo::new(move |_| model.frame.read().count(bowl));
    view! {
        <span class="bowl"></span>
        <span class="count" class:zero=move || count.get() == 0>{count}</span>
    }
}
