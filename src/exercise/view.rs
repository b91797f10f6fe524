//! An exercise on the board, with a coach under it.

use kalaha_present::{
    exercise::{Advice, Script, exercise_reason},
    input::Shortcut,
};
use kalaha_teach::{Exercise, Status, VariationCursor};
use leptos::prelude::*;

use super::store::ExerciseStore;
use crate::{
    board::{self, Board, Demo, FarRow},
    platform::focus,
    reactive::{Derived, effect, live},
    route,
    services::{Announcer, lang, text},
    shared::{coach_box, given_rules},
    ui::{Button, Glyph, bind_shortcut, icon, link},
};

/// Where the player goes after the exercise.
#[derive(Clone, Copy)]
pub struct NextLink {
    pub label: &'static str,
    pub href: Derived<String>,
}

#[component]
pub fn ExerciseView(
    exercise: Exercise,
    script: Callback<(), Script>,
    next: NextLink,
    /// Hears of each move, of *Hint*, of starting over and of a solution that is shown.
    on_change: Callback<Exercise>,
    /// Hears all that the coach says.
    #[prop(optional)]
    on_advice: Option<Callback<String>>,
    /// Runs before the link to the next is followed.
    #[prop(optional_no_strip)]
    on_next: Option<Callback<()>>,
) -> impl IntoView {
    let rules = given_rules(exercise.solution().start().rules());
    let (store, announcer) = (ExerciseStore::new(exercise, on_change), Announcer::get());
    let said = text().exercise;
    let advice = Derived::new(move |_| Advice::of(lang(), &store.landed.read(), script.run(())));
    effect(move || {
        let whole = advice.read().whole().text;
        if let Some(on_advice) = on_advice {
            on_advice.run(whole.clone());
        }
        announcer.say_afterwards(whole);
    });
    let go_on = move |_| {
        if let Some(on_next) = on_next {
            on_next.run(());
        }
    };

    // A link that was picked further down the page leaves the focus there.
    if focus::is_in("main") {
        request_animation_frame(board::take_focus);
    }
    let status = move || store.landed.read().status();
    // The keyboard's next stop is the button that goes on, since the board takes no more moves.
    effect(move || {
        if status() != Status::Open {
            request_animation_frame(|| _ = focus::move_to(".practice .primary"));
        }
    });
    let ask_hint = move || store.ask_hint();
    let try_again = move || store.try_again();
    bind_shortcut(Shortcut::Tip, ask_hint);
    bind_shortcut(Shortcut::Undo, try_again);

    let demo = Demo::new(store.shown, Derived::new(move |_| exercise_reason(&store.landed.read())));
    // After a move, the board has shown the reason already.
    let coach = move || {
        let is_hinted = store.landed.with(|it| it.hint().is_some() && !it.is_example());
        coach_box(advice.get(), is_hinted.then(|| demo.button()).into_any())
    };
    let first_button = move || {
        let button = match status() {
            Status::Open => Button::new("button", text().game.tip(), ask_hint).icon(Glyph::TIP),
            Status::Wrong(_) => {
                Button::new("button primary", said.try_again(), try_again).icon(Glyph::UNDO)
            }
            Status::Solved | Status::Revealed => {
                Button::new("button", said.start_over(), try_again).icon(Glyph::UNDO)
            }
        };
        button.view()
    };
    let second_button = move || {
        match status() {
        Status::Open | Status::Wrong(_) => {
            let reveal = Button::new("button", said.show_solution(), move || store.reveal());
            reveal.icon(Glyph::EYE).view()
        }
        Status::Solved | Status::Revealed => view! { <a class="button primary" href=next.href.get() on:click=go_on>{next.label} {icon(Glyph::NEXT)}</a> }
            .into_any(),
    }
    };
    let analyse = move || {
        let href = || route::tree_href(&VariationCursor::of(&store.landed.read().game(), 0));
        let is_finished = matches!(status(), Status::Solved | Status::Revealed);
        is_finished.then(|| link("button", None, text().analysis.open(), href())).into_any()
    };
    let skip = move |()| {
        if !demo.stop() {
            store.playback.skip.run(());
        }
    };
    let report = store.shown.far_report();
    let is_pit_named = move || advice.read().whole().names_a_pit() || report.read().names_a_pit();
    view! {
        {rules}
        <section class="table practice">
            <FarRow game=store.shown note=report />
            <Board
                game=demo.shown
                movers=Signal::derive(move || store.movers())
                thinking=Derived::new(move |_| demo.is_playing())
                hint=Signal::derive(move || store.hint().filter(|_| !demo.is_playing()))
                marks=Signal::derive(move || demo.marks())
                numbered=Signal::derive(is_pit_named)
                on_play=move |pit| store.play(pit)
                on_skip=Callback::new(skip)
            />
            {live(coach)}
            <div class="controls">{live(first_button)} {live(analyse)} {live(second_button)}</div>
        </section>
    }
}
