//! A pit and a store: a bowl, its count and its marks. The marbles lie in a layer above them.

use kalaha_rules::{Bowl, Side};
use leptos::prelude::*;

use super::{bowl_signals::BowlSignals, pit_elements, pointer::Pointer, shown_game::ShownGame};
use crate::{platform::dom, reactive::live, services::text};

fn classes(kind: &str, side: Side, game: ShownGame, signals: BowlSignals) -> String {
    format!("{kind} {} {}", game.orientation.get().classes(side), signals.style.read().class)
}

#[component]
pub fn Pit(
    side: Side,
    pit: kalaha_rules::Pit,
    game: ShownGame,
    signals: BowlSignals,
    pointer: Pointer,
    /// The one pit that Tab stops at.
    tab_stop: RwSignal<Bowl>,
) -> impl IntoView {
    let (bowl, style) = (Bowl::Pit(side, pit), signals.style);
    let badge = move || {
        let badge = style.read().badge.clone();
        badge.map(|it| {
            view! { <span class=format!("badge {}", it.class) prop:textContent=it.text></span> }
                .into_any()
        })
    };
    view! {
        <button
            class=move || classes("pit", side, game, signals)
            data-pit=pit_elements::id(bowl)
            data-hint=move || style.read().is_hinted.then_some("")
            data-value=move || style.read().badge.as_ref().map(|it| it.margin.to_string())
            data-proven=move || style.read().badge.as_ref().and_then(|it| it.is_proven.then_some(""))
            data-label=text().board.pit_label(pit)
            data-callout=move || style.read().callout.clone()
            aria-label=move || style.read().label.clone()
            aria-disabled=move || style.read().is_off_limits.then_some("true")
            tabindex=move || Some(if tab_stop.get() == bowl { "0" } else { "-1" })
            on:focus=move |event| {
                tab_stop.set(bowl);
                if dom::around_target(&event, ".pit:focus-visible").is_some() {
                    pointer.point_at(bowl);
                }
            }
            on:blur=move |_| pointer.point_away(bowl)
            on:pointerenter=move |event| pointer.hover(bowl, &event)
            on:pointerleave=move |_| pointer.point_away(bowl)
        >
            {contents(signals)}
            <span class="bridge"></span>
            {live(move || badge().into_any())}
        </button>
    }
}

#[component]
pub fn Store(side: Side, game: ShownGame, signals: BowlSignals) -> impl IntoView {
    view! {
        <div
            class=move || classes("store", side, game, signals)
            role="img"
            aria-label=move || signals.style.read().label.clone()
            data-callout=move || signals.style.read().callout.clone()
        >
            {contents(signals)}
            <span class="owner" prop:textContent=move || game.narrator().name(side)></span>
            <span class="way"></span>
        </div>
    }
}

fn contents(BowlSignals { count, style }: BowlSignals) -> AnyView {
    view! {
        <span class="bowl" data-gain=move || style.read().gain.clone()></span>
        // Its whole content is set, since a browser's translation replaces text nodes.
        <span
            class="count"
            class:zero=move || count.get() == 0
            prop:textContent=move || count.get().to_string()
        ></span>
    }
    .into_any()
}
