//! The streak, and the way to a puzzle of each theme at the player's level.

use kalaha_present::exercise::{OpenPuzzle, theme_name};
use kalaha_teach::{Theme, collection};
use kalaha_text::fill;
use leptos::prelude::*;

use crate::{
    reactive::{Derived, live, words},
    route,
    services::{SavedMistakes, Study, lang, text},
    ui::link,
};

/// `theme` is the one that the player keeps to.
#[component]
pub fn Collection(open: Derived<OpenPuzzle>, theme: Derived<Option<Theme>>) -> impl IntoView {
    let (mistakes, own, text) = (SavedMistakes::get(), text().mistakes, text().puzzles);
    // The count of mistakes lacks the latest game until that is analysed.
    let study = Study::get();
    study.allow_while(|| true);
    let studying = move || {
        study.has_work().then(|| view! { <p class="aside fine">{own.studying()}</p> }).into_any()
    };
    live(move || {
        let open = open.read();
        let history = open.history();
        let daily = || route::puzzle_href(collection::of_day(history.today), None);
        let to_daily = match open.is_todays() {
            true => view! { <span>{words(history.streak_line(lang()))}</span> }.into_any(),
            false => link("quiet", None, text.to_daily(), daily()),
        };
        let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
        let due: Vec<u32> = mistakes.read().due(history.today, None).map(|it| it.id()).collect();
        let to_own = due.first().map(|id| {
            let label = format!("{} ({})", own.practise(), due.len());
            link("button primary to-own", None, &label, route::practice_href(Some(*id), None))
        });
        view! {
            {to_own}
            {live(studying)}
            <section class="collection">
                <h2>{text.at_your_level()}</h2>
                <p class="fine">{words(text.level(history.level()))}</p>
                <ul>{themes.map(|it| entry(&open, it, it.is_some() && it == theme.get())).collect_view()}</ul>
                <p class="tallies">{words(history.tally(lang()))} " " {to_daily}</p>
            </section>
        }
        .into_any()
    })
}

/// Without a `theme`, it leads to puzzles of any.
fn entry(open: &OpenPuzzle, theme: Option<Theme>, is_current: bool) -> AnyView {
    let (history, text) = (open.history(), text().puzzles);
    let (done, all) = history.solved_of(theme);
    view! {
        <li>
            <a
                href=route::puzzle_href(history.next(Some(open.puzzle()), theme), theme)
                style=("--done", format!("{}%", 100 * done / all.max(1)))
                aria-current=is_current.then_some("true")
            >
                <b>{theme.map_or(text.mixed(), |theme| theme_name(lang(), theme))}</b>
                " "
                <small>{words(fill!(text.done_of(all, done)))}</small>
            </a>
        </li>
    }
    .into_any()
}
