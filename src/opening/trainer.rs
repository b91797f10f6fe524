//! One opening to find the best turn in, and the list of them all.

use kalaha_present::{
    Page,
    board::Movers,
    input::Shortcut,
    opening::{opening_id, opening_name, opening_seats, trainer_advice},
    words,
};
use kalaha_rules::StonesPerPit;
use kalaha_teach::Opening;
use leptos::prelude::*;

use super::table::OpeningTable;
use crate::{
    platform::focus,
    reactive::{Derived, effect, live, words},
    route,
    services::{SavedProgress, lang, text},
    shared::given_rules,
    ui::{Button, Glyph, bind_shortcut, link, page_head},
};

#[component]
pub fn Trainer(stones: StonesPerPit, step: usize) -> impl IntoView {
    let (all, progress, text) = (Opening::all(stones), SavedProgress::get(), text());
    let step = if step < all.len() { step } else { 0 };
    let Some(own) = all.get(step).cloned() else { return ().into_any() };
    let table = OpeningTable::new(own.game.clone(), opening_seats(&own));
    let (rules, name) = (given_rules(own.game.start().rules()), opening_name(lang(), &own));
    let opening = StoredValue::new(own);
    let cost = Derived::new(move |_| {
        opening.with_value(|it| Some(it.cost(it.played_in(&table.landed.read())?)))
    });

    // Once the list is shown, it gives the answer away.
    let is_revealed = RwSignal::new(false);
    effect(move || {
        if cost.get() == Some(0) && !is_revealed.get_untracked() {
            progress.change(&|it| _ = it.lessons.insert(opening_id(stones, step)));
        }
        if cost.get().is_some() {
            request_animation_frame(|| _ = focus::move_to(".practice .primary"));
        }
    });
    let try_again = move || table.game.set(opening.read_value().game.clone());
    bind_shortcut(Shortcut::Undo, try_again);
    let reveal = move || {
        is_revealed.set(true);
        opening.with_value(|it| it.turns.iter().take(1).for_each(|best| table.show(it, best)));
    };
    let next = match step + 1 < all.len() {
        true => route::opening_href(stones, step + 1),
        false => route::page_href(Page::School),
    };
    let controls = move || {
        let again = |class, label| Button::new(class, label, try_again).icon(Glyph::UNDO).view();
        let solution =
            || Button::new("button", text.exercise.show_solution(), reveal).icon(Glyph::EYE).view();
        match cost.get() {
            None => vec![solution()],
            Some(0) => vec![
                again("button", text.exercise.start_over()),
                link("button primary", None, text.lessons.next(), next.clone()),
            ],
            Some(_) => vec![again("button primary", text.exercise.try_again()), solution()],
        }
        .into_any()
    };
    let has_ended = move || opening.read_value().played_in(&table.game.read()).is_some();
    let movers =
        Signal::derive(move || if has_ended() { Movers::Nobody } else { Movers::PeopleHere });
    let advice = Derived::new(move |_| {
        trainer_advice(lang(), &opening.read_value(), &table.landed.read(), is_revealed.get())
    });
    let shows_turns = Derived::new(move |_| is_revealed.get() || cost.get() == Some(0));
    let turns =
        move || shows_turns.get().then(|| all_turns(table, &opening.read_value())).into_any();
    let detail = format!("{} · {name}", words::stones(lang(), stones.count()));
    view! {
        {page_head(Page::Openings.name(lang()).into_any(), words(detail), Vec::new())}
        {rules}
        {table.view(movers, advice, live(controls))}
        {live(turns)}
        <nav class="syllabus" aria-label=text.openings.positions()>
            {Opening::STONES.map(|it| chapter(it, (it == stones).then_some(step), progress)).into_iter().collect_view()}
        </nav>
    }
    .into_any()
}

fn all_turns(table: OpeningTable, opening: &Opening) -> AnyView {
    let (text, has_estimates) = (text().openings, opening.turns.iter().any(|it| !it.proven));
    view! {
        <section class="openings">
            <h2>{text.all_turns()}</h2>
            {table.turns(opening)}
            <p class="fine">{has_estimates.then(|| text.estimates().into_any())}</p>
        </section>
    }
    .into_any()
}

fn chapter(stones: StonesPerPit, current: Option<usize>, progress: SavedProgress) -> AnyView {
    let entry = move |(step, opening): (usize, Opening)| {
        let is_done = progress.read().lessons.contains(&opening_id(stones, step));
        view! {
            <li>
                <a href=route::opening_href(stones, step) aria-current=(current == Some(step)).then_some("step")>
                    {words(opening_name(lang(), &opening))} " "
                    <span class="done">{is_done.then(|| text().lessons.is_done().into_any())}</span>
                </a>
            </li>
        }
        .into_any()
    };
    live(move || {
        let entries = Opening::all(stones).into_iter().enumerate().map(entry).collect_view();
        view! { <div><h2>{words(words::stones(lang(), stones.count()))}</h2><ol>{entries}</ol></div> }.into_any()
    })
}
