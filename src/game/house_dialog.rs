//! Husregler: the named sets, the three questions, and the start.

use kalaha_present::{
    game::NewGameWish,
    house::{Question, named_set, set_note, start_note, variant_name, with_rules},
};
use kalaha_rules::{Rules, Variant};
use leptos::{html, prelude::*};

use super::{new_game::NewGame, store::GameStore};
use crate::{
    platform::page,
    services::{Derived, SavedHouse, effect, lang, text},
    ui::{Button, Choice, Dialog, Glyph, icon, live, live_text, segmented},
};

/// The saved choice. A game under way keeps its rules, and any other makes room for a new one.
#[derive(Clone, Copy)]
struct Choosing {
    house: SavedHouse,
    store: GameStore,
    new_game: NewGame,
}

impl Choosing {
    fn variant(self) -> Variant {
        self.house.read().variant()
    }

    fn choose(self, variant: Variant) {
        self.house.change(&|choice| choice.choose(variant));
        if !self.store.committed.read_untracked().is_under_way() {
            self.new_game.ask(NewGameWish::Same);
        }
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
            self.choose(with_rules(current, rules(current.rules)));
        };
        Choice::new(label, is_chosen, pick)
    }
}

/// Leads from the dialog that it is `within` to Husregler, and says what is chosen.
pub fn house_button(within: RwSignal<bool>, house: RwSignal<bool>) -> AnyView {
    let saved = SavedHouse::get();
    let press = move |_| {
        within.set(false);
        house.set(true);
    };
    let chosen = live_text(move || variant_name(lang(), saved.read().variant()));
    view! {
        <button class="button option" aria-haspopup="dialog" on:click=press>
            {icon(Glyph::HOUSE)} <span>{text().house.title()} " " <small>{chosen}</small></span>
        </button>
    }
    .into_any()
}

#[component]
pub fn HouseDialog(open: RwSignal<bool>, new_game: NewGame) -> impl IntoView {
    let choosing = Choosing { house: SavedHouse::get(), store: GameStore::get(), new_game };
    let (text, picker) = (text().house, text().opponent);
    let waits = Derived::new(move |_| choosing.store.variant.get() != choosing.variant());
    let start_now = move || {
        open.set(false);
        new_game.ask(NewGameWish::Same);
    };
    let start_now = move || {
        waits.get().then(|| Button::new("button", text.start_now(), start_now).view()).into_any()
    };
    let status = move || (if waits.get() { picker.from_next_game() } else { "" }).into();
    view! {
        <Dialog open title=text.title()>
            <div class="house">
                <p>{text.intro()}</p>
                {named_sets(choosing)}
                {Question::ALL.into_iter().map(|it| question(choosing, it)).collect_view()}
                {start(choosing)}
            </div>
            <div class="house-foot">
                <p class="fine" role="status">{live_text(status)}</p>
                <div class="actions">
                    {live(start_now)}
                    {Button::new("button primary", picker.done(), move || open.set(false)).view()}
                </div>
            </div>
        </Dialog>
    }
}

/// What is said of the answer is a status, so that a screen reader hears it change.
fn part(choices: AnyView, boards: Option<AnyView>, said: AnyView) -> AnyView {
    view! { <div class="question">{choices} {boards} <p role="status">{said}</p></div> }.into_any()
}

fn named_sets(choosing: Choosing) -> AnyView {
    let set = |rules| Some(choosing.choice(named_set(lang(), rules)?.0, move |_| rules));
    let detail = move || set_note(lang(), choosing.variant().rules);
    let sets = Rules::NAMED.into_iter().filter_map(set).collect();
    part(segmented(text().house.sets(), sets), None, live_text(detail))
}

fn question(choosing: Choosing, question: Question) -> AnyView {
    let choices = question.answers().iter().map(|&answer| {
        choosing
            .choice(question.label(lang(), answer), move |rules| question.answered(answer, rules))
    });
    let answer = move || question.answer_in(choosing.variant().rules);
    let holder = NodeRef::<html::Div>::new();
    effect(move || {
        holder.get().iter().for_each(|it| page::copy_boards(question.board(answer()), it));
    });
    part(
        segmented(question.text(lang()), choices.collect()),
        Some(view! { <div class="diagrams" node_ref=holder></div> }.into_any()),
        live_text(move || question.rule(lang(), answer()).into()),
    )
}

fn start(choosing: Choosing) -> AnyView {
    let text = text().house;
    let choice = |(label, mixed)| {
        let pick = move || choosing.choose(Variant { mixed, ..untrack(|| choosing.variant()) });
        Choice::new(label, move || choosing.variant().mixed == mixed, pick)
    };
    let starts = [(text.even_start(), false), (text.mixed_start(), true)].map(choice);
    let note = live_text(move || start_note(lang(), choosing.variant()).into());
    part(segmented(text.start(), starts.into()), None, note)
}
