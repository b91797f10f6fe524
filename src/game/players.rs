//! The choices of two people at one device: names, seats, handicap and *Hint*, and their score.

use kalaha_play::{Name, TwoPlayerOptions};
use kalaha_present::{game::running_score, words::Narrator};
use kalaha_rules::{Seats, Side};
use leptos::prelude::*;

use super::store::GameStore;
use crate::{
    reactive::{Derived, live, words},
    services::{SavedResults, SavedTwoPlayers, lang, text},
    shared::handicap_picker,
    ui::{Button, Choice, Confirm, segmented, switch, text_field},
};

/// `deal` is called when the next game is to start otherwise.
pub fn players(store: GameStore, deal: Callback<()>) -> AnyView {
    let (table, text) = (SavedTwoPlayers::get(), text().table);
    // Two names are swapped a letter at a time, so each step is compared with how they stood.
    let before = StoredValue::new(table.untracked());
    let name = |side| {
        let label = text.name_of(Narrator::new(lang(), Seats::TWO_PEOPLE).name(side));
        let rename = move |typed: String| {
            let TwoPlayerOptions { names, handicap: earlier, .. } = table.untracked();
            let names = names.with(side, Name::new(&typed));
            let handicap = before.get_value().renamed(names).handicap;
            table.change(&|it| (it.names, it.handicap.side) = (names, handicap.side));
            if handicap.side != earlier.side && earlier.stones > 0 {
                deal.run(());
            }
        };
        text_field(
            label,
            table.untracked().names.of(side).to_string(),
            Name::LONGEST,
            Box::new(rename),
        )
    };
    let seating = [(text.facing(), true), (text.side_by_side(), false)].map(|(label, facing)| {
        let pick = move || table.change(&|it| it.facing = Some(facing));
        Choice::new(label, move || store.is_facing.get() == facing, pick)
    });
    let on_handicap = Callback::new(move |handicap| {
        table.change(&|it| it.handicap = handicap);
        before.set_value(table.untracked());
        deal.run(());
    });
    // The board may still show a finished game under other names.
    let narrator =
        Derived::new(move |_| Narrator::new(lang(), Seats::TWO_PEOPLE).naming(table.read().names));
    let names = Derived::new(move |_| Side::ALL.map(|side| narrator.get().name(side)));
    let allow_tips = move |tips| table.change(&|it| it.tips = tips);
    view! {
        <div class="names">{Side::ALL.into_iter().map(name).collect_view()}</div>
        {score(table, narrator)}
        {segmented(text.seating(), seating.into())}
        {handicap_picker(Derived::new(move |_| table.read().handicap), names, on_handicap)}
        {switch(text.tips(), None, move || table.read().tips, allow_tips)}
    }
    .into_any()
}

fn score(table: SavedTwoPlayers, narrator: Derived<Narrator>) -> AnyView {
    let (results, text, is_asking) = (SavedResults::get(), text(), RwSignal::new(false));
    let line = move |line: String| {
        let reset = Button::new("quiet", text.table.reset(), move || is_asking.set(true));
        view! { <p class="running-score"><span>{words(line)} " " <small class="fine">{text.table.score_detail()}</small></span> {reset.view()}</p> }.into_any()
    };
    let reset = move |()| results.reset_running_score(table.untracked().names);
    let score = Derived::new(move |_| {
        running_score(narrator.get(), results.running_score(table.read().names))
    });
    view! {
        {live(move || score.get().map(line).into_any())}
        <Confirm
            open=is_asking
            question=text.table.reset_question()
            detail=text.table.reset_detail()
            decline=text.stats.reset_cancel()
            accept=text.table.reset()
            on_accept=Callback::new(reset)
        />
    }
    .into_any()
}
