//! *Set up*: one tap for each bowl's count, or typing.

use kalaha_present::analysis::Draft;
use kalaha_rules::{Bowl, Game, Position, Side, StonesPerPit, Variant};
use kalaha_teach::VariationCursor;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement, SubmitEvent};

use super::store::AnalysisStore;
use crate::{
    reactive::{Derived, live_text},
    services::text,
    shared::RulesPicker,
    ui::{Button, Choice, Dialog, segmented},
};

/// The pad shows so many counts at a time, and one key that leads to the others.
const PAGE: u8 = 34;

#[derive(Clone, Copy)]
struct Setting {
    store: AnalysisStore,
    draft: RwSignal<Draft>,
    /// The index of the bowl that the pad fills next.
    marked: RwSignal<usize>,
}

#[component]
pub fn SetupDialog(store: AnalysisStore, open: RwSignal<bool>) -> impl IntoView {
    let text = text();
    // What was entered outlasts the dialog, for as long as the board stays as it is.
    let entered = StoredValue::new(None::<(Position, Draft)>);
    let contents = move || {
        let shown = untrack(|| store.line().position());
        let kept = entered.get_value().filter(|(from, _)| *from == shown).map(|(_, draft)| draft);
        let draft = RwSignal::new(kept.unwrap_or(Draft::of(shown)));
        on_cleanup(move || {
            _ = entered.try_set_value(draft.try_get_untracked().map(|it| (shown, it)));
        });
        let setting = Setting { store, draft, marked: RwSignal::new(0) };
        let summary = Derived::new(move |_| draft.read().summary(store.shown.narrator()));
        let finish = move |event: SubmitEvent| {
            event.prevent_default();
            if let Ok(position) = untrack(|| draft.read().position(store.shown.narrator())) {
                open.set(false);
                store.load(&VariationCursor::of(&Game::new(position), 0));
            }
        };
        view! {
            <form class="setup" id="setup" on:submit=finish>{setting.bowls()}</form>
            {setting.turn()}
            {setting.pad()}
            {setting.choices()}
            <div class="sheet-foot">
                <p role="status" class:problem=move || summary.read().is_err()>
                    {live_text(move || summary.get().unwrap_or_else(|fault| fault))}
                </p>
                <div class="actions">
                    <button class="button primary" form="setup">{text.analysis.open()}</button>
                </div>
            </div>
        }
        .into_any()
    };
    view! { <Dialog open title=text.analysis.set_up_title()>{contents()}</Dialog> }
}

impl Setting {
    /// In sowing order, and laid out as the board lies.
    fn bowls(self) -> AnyView {
        let (narrator, orientation) =
            untrack(|| (self.store.shown.narrator(), self.store.shown.orientation.get()));
        let field = |bowl: Bowl| {
            let (index, kind) =
                (bowl.index(), if bowl == Bowl::Store(bowl.side()) { "whole" } else { "" });
            let mark = move |event: FocusEvent| {
                self.marked.set(index);
                event_target::<HtmlInputElement>(&event).select();
            };
            // The pad takes the place of a phone's keyboard, which would cover half the board.
            view! {
                <input
                    type="text"
                    inputmode="none"
                    autocomplete="off"
                    maxlength="3"
                    class=format!("{kind} {}", orientation.classes(bowl.side()))
                    aria-label=narrator.bowl_name(bowl)
                    aria-current=move || (self.marked.get() == index).then_some("true")
                    prop:value=move || self.draft.read().counts[index].clone()
                    on:focus=mark
                    on:input=move |event| self.draft.write().counts[index] = event_target_value(&event)
                />
            }
            .into_any()
        };
        let name = |side| {
            view! { <b class=orientation.classes(side)>{narrator.name(side)}</b> }.into_any()
        };
        Bowl::all().map(field).chain(Side::ALL.map(name)).collect_view().into_any()
    }

    fn turn(self) -> AnyView {
        let draft = self.draft;
        let turns = Side::ALL.map(|side| {
            let name = untrack(|| self.store.shown.narrator().name(side));
            Choice::new(&name, move || draft.read().turn == side, move || draft.write().turn = side)
        });
        segmented(text().analysis.whose_turn(), turns.into())
    }

    fn pad(self) -> AnyView {
        let first = RwSignal::new(0);
        let key = move |place: u8| {
            let press = move |_| {
                let index = self.marked.get_untracked();
                if place < PAGE {
                    self.draft.write().counts[index] = (first.get_untracked() + place).to_string();
                    self.marked.set((index + 1) % Bowl::COUNT);
                }
                first.update(|first| *first = if place == PAGE { PAGE - *first } else { 0 });
            };
            let label = move || match place {
                PAGE => format!("{}+", PAGE - first.get()),
                _ => (first.get() + place).to_string(),
            };
            // Two pits in a row often have the same count, and a keyboard types into the fields.
            view! { <button tabindex="-1" data-repeats="" on:click=press>{live_text(label)}</button> }.into_any()
        };
        view! {
            <p class="fine">{text().analysis.pad_hint()}</p>
            <div class="pad" role="group" aria-label=text().analysis.pad()>{(0..=PAGE).map(key).collect_view()}</div>
        }
        .into_any()
    }

    fn choices(self) -> AnyView {
        let (draft, text) = (self.draft, text().analysis);
        let rules = RulesPicker {
            chosen: Derived::new(move |_| Variant { rules: draft.read().rules, mixed: false }),
            on_choose: Callback::new(move |variant: Variant| draft.write().rules = variant.rules),
            has_start: false,
        };
        let start = move |stones: StonesPerPit| {
            let deal = move || {
                draft.update(|it| *it = Draft::of(Position::start(it.rules, stones, it.turn)));
                self.marked.set(0);
            };
            Button::new("button", &stones.to_string(), deal).view()
        };
        view! {
            {rules.behind_button()}
            <div class="starts" role="group" aria-label=text.start_with()>
                <b>{text.start_with()}</b> {StonesPerPit::ALL.into_iter().map(start).collect_view()}
            </div>
        }
        .into_any()
    }
}
