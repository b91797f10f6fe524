//! One of the player's own mistakes, as an exercise.

use kalaha_play::Mistake;
use kalaha_present::exercise::{mistake_exercise, mistake_script, next_mistake, outcome_of_try};
use kalaha_teach::{Exercise, RuleOfThumb};
use leptos::prelude::*;

use super::{
    mistakes_card::MistakesCard,
    puzzle_book::PuzzleBook,
    view::{ExerciseView, NextLink},
};
use crate::{
    platform::time::date_and_time,
    reactive::{Derived, live, words},
    route::{self, Practice},
    services::{SavedMistakes, lang, text},
    ui::{link, page_head},
};

/// If the address names no stored mistake, the page gives an overview.
#[component]
pub fn MistakeView(practice: Practice, book: PuzzleBook) -> impl IntoView {
    let saved = SavedMistakes::get();
    let found =
        untrack(|| saved.read().mistakes.iter().find(|it| Some(it.id()) == practice.id).cloned());
    match found.and_then(|mistake| Some((mistake_exercise(&mistake)?, mistake))) {
        Some((exercise, mistake)) => mistake_view(mistake, exercise, practice.rule, book),
        None => view! { <MistakesCard is_page=true /> }.into_any(),
    }
}

fn mistake_view(
    mistake: Mistake,
    exercise: Exercise,
    rule: Option<RuleOfThumb>,
    book: PuzzleBook,
) -> AnyView {
    let (saved, text, id) = (SavedMistakes::get(), text(), mistake.id());
    let href = Derived::new(move |_| {
        let next = next_mistake(&saved.read(), id, book.today(), rule);
        route::practice_href(next, rule.filter(|_| next.is_some()))
    });
    let record = move |exercise: Exercise| {
        if let Some(is_solved) = outcome_of_try(&exercise) {
            saved.change(&|mistakes| mistakes.note_try(id, is_solved, untrack(|| book.today())));
        }
    };
    let when = text.mistakes.from_game(date_and_time(mistake.at, lang()));
    let script = move |()| {
        let kept = saved.read();
        let current = kept.mistakes.iter().find(|it| it.id() == id).unwrap_or(&mistake);
        mistake_script(lang(), current, book.today())
    };
    let skip = move || {
        let is_due = saved.read().due(book.today(), None).any(|it| it.id() == id);
        is_due.then(|| link("quiet", None, text.puzzles.skip(), href.get())).into_any()
    };
    view! {
        {page_head(words(text.mistakes.title().into()), words(when), Vec::new())}
        <ExerciseView
            exercise
            script=Callback::new(script)
            next=NextLink { label: text.lessons.next(), href }
            on_change=Callback::new(record)
        />
        <p class="aside">{live(skip)}</p>
    }
    .into_any()
}
