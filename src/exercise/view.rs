//! An exercise on the board, with a coach under it.

use kalaha_present::{
    board::Movers,
    exercise::{Advice, Script},
};
use kalaha_teach::{Exercise, Status};
use leptos::prelude::*;

use super::store::ExerciseStore;
use crate::{
    board::{Board, FarRow},
    platform::focus,
    services::{Announcer, effect, lang, text},
    ui::{Button, Glyph, icon, live, on_tip_and_undo},
};

/// Where the player goes after the exercise.
#[derive(Clone, Copy)]
pub struct NextLink {
    pub label: &'static str,
    pub href: Memo<String>,
}

#[component]
pub fn ExerciseView(
    exercise: Exercise,
    script: Callback<(), Script>,
    next: NextLink,
    on_solved: Callback<()>,
) -> impl IntoView {
    let (store, announcer) = (ExerciseStore::new(exercise), Announcer::get());
    let words = text().exercise;
    let advice = Memo::new(move |_| Advice::of(lang(), &store.landed.read(), script.run(())));
    effect(move || announcer.say_afterwards(advice.read().spoken()));

    let status = move || store.landed.read().status();
    // The keyboard's next stop is the button that goes on, since the board takes no more moves.
    effect(move || {
        if status() != Status::Open {
            request_animation_frame(|| _ = focus::move_to(".practice .primary"));
        }
    });
    let ask_hint =
        move || store.ask_hint().into_iter().for_each(|it| announcer.say(&words.hint(it)));
    let try_again = move || store.try_again();
    on_tip_and_undo(ask_hint, try_again);

    let coach = move || {
        let Advice { tone, before, main, after, .. } = advice.get();
        view! {
            <div class="coach" data-tone=tone>
                <p>{before}</p>
                <p><strong>{main}</strong></p>
                <p>{after}</p>
            </div>
        }
        .into_any()
    };
    let first_button = move || {
        let button = match status() {
            Status::Open => Button::new("button", text().game.tip(), ask_hint).icon(Glyph::TIP),
            Status::Wrong(_) => {
                Button::new("button primary", words.try_again(), try_again).icon(Glyph::UNDO)
            }
            _ => Button::new("button", words.start_over(), try_again).icon(Glyph::UNDO),
        };
        button.once().view()
    };
    let second_button = move || {
        match status() {
        Status::Open | Status::Wrong(_) => {
            let reveal = Button::new("button", words.show_solution(), move || store.reveal());
            reveal.icon(Glyph::EYE).once().view()
        }
        _ => view! { <a class="button primary" href=next.href.get()>{next.label} {icon(Glyph::NEXT)}</a> }
            .into_any(),
    }
    };
    view! {
        <section class="table practice">
            <FarRow game=store.shown note=store.shown.far_report() />
            <Board
                game=store.shown
                movers=Signal::derive(move || if store.is_open() { Movers::PeopleHere } else { Movers::Nobody })
                hint=Signal::derive(move || store.hint())
                on_play=move |pit| _ = store.play(pit).then(|| on_solved.run(()))
                on_skip=store.playback.skip
            />
            {live(coach)}
            <div class="controls">{live(first_button)} {live(second_button)}</div>
        </section>
    }
}
