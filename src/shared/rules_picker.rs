//! The named sets, the three questions and the start, wherever house rules are chosen.

use kalaha_present::house::{Question, named_set, set_note, start_note, variant_name, with_rules};
use kalaha_rules::{HouseRule, Rules, Variant};
use leptos::{html, prelude::*};

use crate::{
    platform::page,
    reactive::{Derived, effect, live_text},
    services::{lang, text},
    ui::{Button, Choice, Dialog, Glyph, Row, segmented},
};

#[derive(Clone, Copy)]
pub struct RulesPicker {
    pub chosen: Derived<Variant>,
    pub on_choose: Callback<Variant>,
    /// Whether a game is to start under the rules, and not from a set position.
    pub has_start: bool,
}

impl RulesPicker {
    pub fn view(self) -> AnyView {
        let Variant { rules, mixed } = self.chosen.get_untracked();
        let wants_mixed = StoredValue::new(mixed && !rules.has(HouseRule::Relay));
        let state = PickerState { picker: self, wants_mixed };
        view! {
            <div class="house">
                <p>{text().house.intro()}</p>
                {named_sets(state)}
                {Question::ALL.into_iter().map(|it| question(state, it)).collect_view()}
                {self.has_start.then(|| start(state))}
            </div>
        }
        .into_any()
    }

    /// A button that names the `rules`, and leads to the choice.
    pub fn button(rules: Derived<String>, press: Box<dyn Fn()>) -> AnyView {
        let detail = live_text(move || rules.get());
        Row { glyph: Glyph::HOUSE, label: text().house.title(), detail }.button(press)
    }

    /// That button and its dialog, for a choice that waits to be used.
    pub fn behind_button(self) -> AnyView {
        let (open, text) = (RwSignal::new(false), text());
        let rules = Derived::new(move |_| variant_name(lang(), self.chosen.get()));
        view! {
            {Self::button(rules, Box::new(move || open.set(true)))}
            <Dialog open title=text.house.title()>
                {self.view()}
                <div class="sheet-foot">
                    <div class="actions">
                        {Button::new("button primary", text.opponent.done(), move || open.set(false)).view()}
                    </div>
                </div>
            </Dialog>
        }
        .into_any()
    }
}

#[derive(Clone, Copy)]
struct PickerState {
    picker: RulesPicker,
    /// Whether the player chose *Mixed start*, and did not just get it with a relay.
    wants_mixed: StoredValue<bool>,
}

impl PickerState {
    fn variant(self) -> Variant {
        self.picker.chosen.get()
    }

    fn choose(self, variant: Variant) {
        self.picker.on_choose.run(variant);
    }

    /// `rules` makes the choice's rules of the present ones.
    fn choice(
        self,
        label: &str,
        rules: impl Fn(Rules) -> Rules + Copy + Send + Sync + 'static,
    ) -> Choice {
        let is_chosen = move || rules(self.variant().rules) == self.variant().rules;
        let pick = move || {
            let current = untrack(|| self.variant());
            self.choose(with_rules(current, rules(current.rules), self.wants_mixed.get_value()));
        };
        Choice::new(label, is_chosen, pick)
    }
}

/// What is said of the answer is a status, so that a screen reader hears it change.
fn part(choices: AnyView, boards: Option<AnyView>, said: AnyView) -> AnyView {
    view! { <div class="question">{choices} {boards} <p role="status">{said}</p></div> }.into_any()
}

fn named_sets(state: PickerState) -> AnyView {
    let set = |rules| Some(state.choice(named_set(lang(), rules)?.0, move |_| rules));
    let detail = move || match (state.picker.has_start, state.variant().rules) {
        (true, rules) => set_note(lang(), rules),
        (false, rules) => named_set(lang(), rules).map(|it| it.1.into()).unwrap_or_default(),
    };
    let sets = Rules::NAMED.into_iter().filter_map(set).collect();
    part(segmented(text().house.sets(), sets), None, live_text(detail))
}

fn question(state: PickerState, question: Question) -> AnyView {
    let choices = question.answers().iter().map(|&answer| {
        state.choice(question.label(lang(), answer), move |rules| question.answered(answer, rules))
    });
    let answer = move || question.answer_in(state.variant().rules);
    let holder = NodeRef::<html::Div>::new();
    effect(move || {
        if let Some(holder) = holder.get() {
            page::copy_boards(question.board(answer()), &holder);
        }
    });
    part(
        segmented(question.text(lang()), choices.collect()),
        Some(view! { <div class="diagrams" node_ref=holder></div> }.into_any()),
        live_text(move || question.rule(lang(), answer()).into()),
    )
}

fn start(state: PickerState) -> AnyView {
    let text = text().house;
    let choice = |(label, mixed)| {
        let pick = move || {
            state.wants_mixed.set_value(mixed);
            state.choose(Variant { mixed, ..untrack(|| state.variant()) });
        };
        Choice::new(label, move || state.variant().mixed == mixed, pick)
    };
    let starts = [(text.even_start(), false), (text.mixed_start(), true)].map(choice);
    let note = live_text(move || start_note(lang(), state.variant()));
    part(segmented(text.start(), starts.into()), None, note)
}
