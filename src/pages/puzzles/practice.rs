//! An exercise on the real board, with a coach under it. Puzzles and lessons are both made of it.

use kalaha_rules::Side;
use kalaha_teach::{Exercise, Goal, Status};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::{
    components::{Board, Glyph, Icon, NorthSeat},
    platform::{
        focus, keys,
        site::{lang, text},
    },
    store::{Announcer, Saved, Stage},
    wording::{self, Players},
};

const SOUTH: &[Side] = &[Side::South];
const EYE: Glyph = Glyph("M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0");
const NEXT: Glyph = Glyph("M5 12h14M13 6l6 6-6 6");

/// Where the player goes after the exercise.
pub struct Onward {
    pub label: &'static str,
    pub href: Signal<String>,
}

#[component]
pub fn Practice(
    exercise: Exercise,
    /// Said before the goal.
    idea: &'static str,
    /// The heading and the detail of what is said when it is solved.
    praise: (&'static str, Signal<String>),
    onward: Onward,
    #[prop(into)] on_solved: Callback<()>,
) -> impl IntoView {
    let (announcer, saved, words) = (Announcer::get(), Saved::get(), text().exercise);
    let stage = Stage::new(exercise.game(), &[Side::North]);
    // Two pits bear each number, so the pit that a goal names is marked from the start.
    let is_hinted = RwSignal::new(matches!(exercise.goal(), Goal::Sow(_)));
    let exercise = RwSignal::new(exercise);
    let act = move |change: &dyn Fn(&mut Exercise)| {
        exercise.update(change);
        is_hinted.set(false);
        stage.follow(&exercise.read_untracked().game());
    };
    let play = move |pit| {
        act(&|exercise| exercise.play(pit));
        if exercise.read_untracked().status() == Status::Solved {
            on_solved.run(());
        }
    };
    let try_again = move || act(&Exercise::try_again);

    // The coach waits for the stones to land.
    let told = Memo::new(move |earlier: Option<&Exercise>| match earlier {
        Some(earlier) if !stage.is_settled() => earlier.clone(),
        _ => exercise.get(),
    });
    let status = Memo::new(move |_| told.read().status());
    let advice = Memo::new(move |_| advise(&told.read(), idea, praise));
    Effect::new(move || announcer.say_afterwards(advice.read().spoken()));

    let hint = Memo::new(move |_| exercise.read().answer().filter(|_| is_hinted.get()));
    let ask_hint = move || {
        if let Some(pit) = exercise.read_untracked().answer() {
            is_hinted.set(true);
            announcer.say(words.hint(pit));
        }
    };
    keys::on_key(move |event| {
        let is_hint =
            keys::plain_key(event).as_deref() == Some("t") && saved.settings_untracked().shortcuts;
        keys::is_undo(event).then(try_again).or_else(|| is_hint.then(ask_hint)).is_some()
    });
    // The keyboard's next stop is the button that goes on, since the board takes no more moves.
    Effect::new(move || {
        if status.get() != Status::Open {
            request_animation_frame(|| _ = focus::move_to(".practice .primary"));
        }
    });

    let is_open = Memo::new(move |_| exercise.read().status() == Status::Open);
    let first_button = move || match status.get() {
        Status::Open => button(Glyph::TIP, text().game.tip(), false, Box::new(ask_hint)),
        Status::Wrong(_) => button(Glyph::UNDO, words.try_again(), true, Box::new(try_again)),
        _ => button(Glyph::UNDO, words.start_over(), false, Box::new(try_again)),
    };
    let second_button = move || {
        if matches!(status.get(), Status::Open | Status::Wrong(_)) {
            let reveal = move || {
                // A step of its own, so that the board takes it back before it plays on.
                act(&Exercise::take_back_wrong_move);
                act(&Exercise::reveal);
            };
            return button(EYE, words.show_solution(), false, Box::new(reveal));
        }
        view! { <a class="button primary" href=onward.href>{onward.label} <Icon glyph=NEXT /></a> }
            .into_any()
    };
    view! {
        <section class="table practice">
            <NorthSeat frame=stage.frame players=Players::Practice />
            <Board
                frame=stage.frame
                players=Players::Practice
                playable=Signal::derive(move || if is_open.get() { SOUTH } else { &[] })
                hint
                on_play=play
                on_skip=stage.skip
            />
            <div class="coach" data-tone=move || advice.read().tone>
                <p>{move || advice.read().before.clone()}</p>
                <p><strong>{move || advice.read().main.clone()}</strong></p>
                <p>{move || advice.read().after.clone()}</p>
            </div>
            <div class="controls">{first_button} {second_button}</div>
        </section>
    }
}

fn button(glyph: Glyph, label: &'static str, is_primary: bool, press: Box<dyn Fn()>) -> AnyView {
    // The second half of a double click was aimed at the button that stood here before.
    let on_click = move |event: MouseEvent| _ = (event.detail() <= 1).then(&press);
    view! {
        <button class="button" class:primary=is_primary on:click=on_click>
            <Icon glyph />
            {label}
        </button>
    }
    .into_any()
}

/// One main sentence, with what leads up to it and what follows it.
#[derive(PartialEq)]
struct Advice {
    tone: &'static str,
    before: String,
    main: String,
    after: String,
}

impl Advice {
    fn spoken(&self) -> String {
        [self.before.as_str(), &self.main, &self.after].join(" ").trim().to_owned()
    }
}

fn advise(exercise: &Exercise, idea: &str, praise: (&str, Signal<String>)) -> Advice {
    let (words, goal) = (text().exercise, exercise.goal());
    let (tone, before, main, after) = match exercise.status() {
        Status::Open => {
            let found = exercise.moves_found();
            let before = if found > 0 { words.right_so_far(found) } else { idea.to_owned() };
            ("open", before, goal.sentence(lang()), String::new())
        }
        Status::Wrong(wrong) => {
            ("wrong", String::new(), words.wrong().into(), goal.objection(lang(), &wrong))
        }
        Status::Solved => ("right", String::new(), praise.0.into(), praise.1.get()),
        Status::Revealed => {
            let own = exercise.solution().sowings().iter().filter(|it| it.side == Side::South);
            let pits = wording::pit_list(own.clone().map(|sowing| sowing.pit));
            ("open", goal.sentence(lang()), words.solution(own.count(), pits), String::new())
        }
    };
    Advice { tone, before, main, after }
}
