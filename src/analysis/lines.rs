//! The variations, and what can be done with the one that the board is on.

use kalaha_present::analysis::{LineRow, MoveChip, line_rows};
use kalaha_rules::Pit;
use kalaha_teach::Exploration;
use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::{
    platform::focus,
    reactive::{Derived, live},
    services::text,
    ui::{Button, Glyph},
};

#[component]
pub fn Lines(store: AnalysisStore) -> impl IntoView {
    let text = text().analysis;
    let tree = Derived::new(move |_| store.read().tree().clone());
    let rows = Derived::new(move |_| line_rows(store.shown.narrator(), &tree.read()));
    let path = Derived::new(move |_| store.read().path());
    let is_shown = Derived::new(move |_| {
        store.can_restore() || !(rows.read().is_empty() && tree.read().is_main_fixed())
    });
    let list = move || match rows.get() {
        rows if rows.is_empty() => view! { <p class="fine">{text.no_moves()}</p> }.into_any(),
        rows => rows.into_iter().map(|it| row(store, it, path)).collect_view().into_any(),
    };
    let section = move || {
        view! {
            <section class="lines">
                <h2>{text.lines()}</h2>
                <div class="line-rows">{live(list)}</div>
                {actions(store, path)}
            </section>
        }
        .into_any()
    };
    live(move || is_shown.get().then(section).into_any())
}

fn row(
    store: AnalysisStore,
    LineRow { title, moves, chips, .. }: LineRow,
    here: Derived<Vec<Pit>>,
) -> AnyView {
    let chip = |MoveChip { number, pit, side, label, .. }| {
        let path = StoredValue::new(moves[..number].to_vec());
        let go = move |_| {
            store.change(&|exploration| exploration.go_to(&path.read_value()));
            focus::reveal(".board");
        };
        view! {
            <li>
                <button
                    class=side.slug()
                    aria-label=label
                    aria-current=move || (*here.read() == *path.read_value()).then_some("step")
                    on:click=go
                >
                    <small>{format!("{number}.")}</small> " " {pit.to_string()}
                </button>
            </li>
        }
        .into_any()
    };
    view! { <h3>{title}</h3> <ol>{chips.into_iter().map(chip).collect_view()}</ol> }.into_any()
}

fn actions(store: AnalysisStore, path: Derived<Vec<Pit>>) -> AnyView {
    let text = text().analysis;
    let can = Derived::new(move |_| {
        let (exploration, path) = (store.read(), path.read());
        let is_aside = exploration.tree().fork(&path).is_some();
        (is_aside, exploration.tree().is_main_fixed(), exploration.tree().can_delete(&path))
    });
    let button = move |label, glyph, change: fn(&mut Exploration), done: &'static str| {
        Button::new("button", label, move || store.rework(&change, done)).icon(glyph).view()
    };
    let restore = move || {
        let button = Button::new("button", text.restore(), move || store.restore());
        store.can_restore().then(|| button.icon(Glyph::UNDO).view()).into_any()
    };
    let buttons = move || {
        let (is_aside, is_fixed, can_delete) = can.get();
        let promote = || button(text.promote(), Glyph::UP, Exploration::promote, text.promoted());
        let label = if is_aside { text.delete_variation() } else { text.delete_from_here() };
        let delete = || button(label, Glyph::DELETE, Exploration::delete, text.deleted());
        view! { {(is_aside && !is_fixed).then(promote)} {can_delete.then(delete)} }.into_any()
    };
    view! { <div class="actions">{live(buttons)} {live(restore)}</div> }.into_any()
}
