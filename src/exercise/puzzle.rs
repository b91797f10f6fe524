use kalaha_link::SharedLink;
use kalaha_present::exercise::OpenPuzzle;
use kalaha_teach::Puzzle;
use leptos::prelude::*;

use super::{
    collection::Collection,
    view::{ExerciseView, NextLink},
};
use crate::{
    chrome::Sharer,
    route,
    services::{SavedProgress, lang, text},
    ui::{Button, Glyph, live, live_text, page_head},
};

#[component]
pub fn PuzzleView(puzzle: Puzzle, today: Memo<i32>) -> impl IntoView {
    let (progress, sharer, words) = (SavedProgress::get(), Sharer::get(), text().puzzles);
    let (exercise, link) = (puzzle.exercise(), SharedLink::Puzzle(puzzle.clone()));
    let puzzle = StoredValue::new(puzzle);
    let open = move || OpenPuzzle::new(puzzle.get_value(), today.get());

    let kind = move || {
        let solved = open().is_solved(&progress.read()).then(|| words.is_solved().into_any());
        view! { {open().kind(lang())} <span class="done">{solved}</span> }.into_any()
    };
    let share = Button::new("button", text().game.share(), move || sharer.share(&link));
    let next = Memo::new(move |_| {
        route::link_href(&SharedLink::Puzzle(open().next(&progress.read()).clone()))
    });
    view! {
        {page_head(live_text(move || open().title(lang())), live(kind), vec![share.icon(Glyph::SHARE).view()])}
        <ExerciseView
            exercise
            script=Callback::new(move |()| open().script(lang(), &progress.read()))
            next=NextLink { label: words.next(), href: next }
            on_solved=Callback::new(move |()| progress.change(&|it| untrack(open).mark_solved(it)))
        />
        <Collection today is_daily=Memo::new(move |_| open().is_daily()) />
    }
}
