use kalaha_play::link::Link;
use kalaha_present::exercise::OpenPuzzle;
use kalaha_teach::Puzzle;
use leptos::prelude::*;

use super::{
    collection::Collection,
    puzzle_book::PuzzleBook,
    view::{ExerciseView, NextLink},
};
use crate::{
    reactive::{Derived, live, live_text, words},
    route::{self, Address},
    services::{lang, text},
    shared::Sharer,
    ui::{Button, Glyph, link, page_head},
};

#[component]
pub fn PuzzleView(puzzle: Puzzle, book: PuzzleBook) -> impl IntoView {
    let (sharer, shared, text) = (Sharer::get(), Link::Puzzle(puzzle.clone()), text());
    let open = Derived::new(move |_| OpenPuzzle::new(puzzle.clone(), book.history()));
    let (exercise, is_yesterdays) =
        untrack(|| (open.read().exercise(), open.read().is_yesterdays()));

    let kind = move || {
        let solved = open.read().solved_label(lang()).map(|label| words(label.into()));
        view! { {words(open.read().kind(lang()))} <span class="done">{solved}</span> }.into_any()
    };
    let share = Button::new("button", text.game.share(), move || sharer.share(&shared));
    let address = Address::get();
    let theme = Derived::new(move |_| address.theme());
    let href =
        Derived::new(move |_| route::puzzle_href(open.read().next(theme.get()), theme.get()));
    let label = if is_yesterdays { text.puzzles.to_daily() } else { text.puzzles.next() };
    let skip = move || {
        let is_unsolved = !open.read().is_solved();
        is_unsolved.then(|| link("quiet", None, text.puzzles.skip(), href.get())).into_any()
    };
    let title = live_text(move || open.read().title(lang()).into());
    view! {
        {page_head(title, live(kind), vec![share.icon(Glyph::SHARE).view()])}
        <ExerciseView
            exercise
            script=Callback::new(move |()| open.read().script(lang()))
            next=NextLink { label, href }
            on_change=Callback::new(move |exercise| book.record(&open.get_untracked(), &exercise))
        />
        <p class="aside">{live(skip)}</p>
        <Collection open theme />
    }
}
