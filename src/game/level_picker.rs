//! The choice of opponent, stones and starter, behind a button that says what is chosen.

use kalaha_play::{SaveSlot, Starter};
use kalaha_present::{
    game::{NewGameWish, likeness},
    words::{self, computer_name},
};
use kalaha_rules::{Computer, Level, StonesPerPit, Strength};
use kalaha_text::fill;
use leptos::prelude::*;

use super::{house_dialog::house_button, new_game::NewGame, players::players, store::GameStore};
use crate::{
    reactive::{Derived, effect, live, live_text},
    services::{SavedNextGame, SavedResults, SavedSettings, lang, text},
    ui::{Button, Choice, Dialog, Glyph, icon, segmented},
};

#[component]
pub fn PickerButton(open: RwSignal<bool>) -> impl IntoView {
    let store = GameStore::get();
    let chosen = Derived::new(move |_| {
        let computer = store.seats().computer().map(|it| computer_name(lang(), it));
        let computer = computer.or(Some(text().table.title().into()));
        let stones = store.slot.and(store.committed.read().setup());
        [computer, stones.map(|it| words::stones(lang(), it.stones.count()))]
    });
    let part =
        move |index: usize| live_text(move || chosen.read()[index].clone().unwrap_or_default());
    let name = move || {
        Some(
            text()
                .opponent
                .choose(chosen.get().into_iter().flatten().collect::<Vec<_>>().join(" ")),
        )
    };
    view! {
        <button class="chooser" aria-haspopup="dialog" aria-label=name on:click=move |_| open.set(true)>
            <span>{part(0)} " " {part(1)}</span>
            {icon(Glyph::DOWN)}
        </button>
    }
}

/// A change of level or stones asks for a new game.
#[component]
pub fn LevelPicker(
    open: RwSignal<bool>,
    house: RwSignal<bool>,
    new_game: NewGame,
) -> impl IntoView {
    let (store, text) = (GameStore::get(), text().opponent);
    let (results, settings) = (SavedResults::get(), SavedSettings::get());
    let is_ordinary = store.slot == Some(SaveSlot::Ordinary);
    let is_adaptive = Derived::new(move |_| store.strength().is_some());

    let next_game = SavedNextGame::get();
    let next_strength = Derived::new(move |_| results.strength(next_game.read().variant));

    // The strength and the starter leave a game under way alone.
    let waits = RwSignal::new(false);
    let apply = Callback::new(move |()| {
        waits.set(store.committed.read_untracked().is_under_way());
        if !waits.get_untracked() {
            new_game.ask(NewGameWish::Same);
        }
    });
    let set_strength = Callback::new(move |strength| {
        results.set_strength(next_game.untracked().variant, strength);
        apply.run(());
    });
    // The handicap takes two choices, so the dialog stays open after one.
    let is_pressed = StoredValue::new(false);
    let deal = Callback::new(move |()| {
        is_pressed.set_value(false);
        apply.run(());
    });
    let status = move || {
        let differs = store.strength().is_some_and(|played| played != next_strength.get());
        (if waits.get() || differs { text.from_next_game() } else { "" }).into()
    };

    // A tap or a click closes the dialog, as in a menu. Arrow keys do not, since they pass through
    // other choices on their way.
    let id = Derived::new(move |_| store.committed.read().id.seed());
    effect(move || {
        id.with(|_| waits.set(false));
        if std::mem::take(&mut *is_pressed.write_value()) && !is_adaptive.get_untracked() {
            open.set(false);
        }
    });
    view! {
        <Dialog open title=text.title()>
            {(store.slot == Some(SaveSlot::TwoPlayers)).then(|| players(store, deal))}
            <div
                class="picker"
                on:pointerdown=move |_| is_pressed.set_value(true)
                on:keydown=move |_| is_pressed.set_value(false)
            >
                {untrack(|| store.seats().computer()).map(|_| levels(store, new_game, is_adaptive))}
                {live(move || is_adaptive.get().then(|| strength(next_strength, set_strength)).into_any())}
                {store.slot.map(|_| stones(store, new_game))}
                {is_ordinary.then(|| starter(settings, apply))}
                <p class="fine" role="status">{live_text(status)}</p>
            </div>
            {store.slot.map(|_| house_button(store, open, house))}
            <div class="actions">{Button::new("button primary", text.done(), move || open.set(false)).view()}</div>
        </Dialog>
    }
}

fn levels(store: GameStore, new_game: NewGame, is_adaptive: Derived<bool>) -> AnyView {
    let ask = move |computer| new_game.ask(NewGameWish::Computer(computer));
    let level = |level: Level| {
        let computer = Computer::Level(level);
        let is_chosen = move || store.seats().computer() == Some(computer);
        Choice::new(words::level_name(lang(), level), is_chosen, move || ask(computer))
    };
    let adaptive = store.slot.map(|_| {
        let pick = move || ask(Computer::Adaptive(Strength::FIRST));
        Choice::new(text().opponent.adaptive(), move || is_adaptive.get(), pick)
    });
    segmented(text().game.level(), Level::ALL.into_iter().map(level).chain(adaptive).collect())
}

fn strength(saved: Derived<Strength>, on_set: Callback<Strength>) -> AnyView {
    let (text, dragged) = (text().opponent, RwSignal::new(None::<Strength>));
    let shown = move || dragged.get().unwrap_or(saved.get());
    let said =
        move || fill!(text.strength_is(likeness = likeness(lang(), shown()), strength = shown()));
    let set = move |_| {
        if let Some(it) = dragged.get_untracked() {
            on_set.run(it);
        }
        dragged.set(None);
    };
    view! {
        <div class="strength">
            <p class="fine">{text.adaptive_detail()}</p>
            <b>{live_text(said)}</b>
            <input
                type="range"
                aria-label=text.strength()
                aria-valuetext=move || Some(said())
                prop:value=move || shown().to_string()
                on:input=move |event| dragged.set(event_target_value(&event).parse().ok())
                on:change=set
            />
        </div>
    }
    .into_any()
}

fn stones(store: GameStore, new_game: NewGame) -> AnyView {
    let choice = |stones: StonesPerPit| {
        Choice::new(
            &words::stones(lang(), stones.count()),
            move || store.committed.read().setup().is_some_and(|setup| setup.stones == stones),
            move || new_game.ask(NewGameWish::Stones(stones)),
        )
    };
    segmented(text().game.stones_per_pit(), StonesPerPit::ALL.map(choice).into())
}

fn starter(settings: SavedSettings, apply: Callback<()>) -> AnyView {
    let text = text().opponent;
    let choice = |(starter, name): (Starter, &str)| {
        let pick = move || {
            settings.change(&|settings| settings.starter = starter);
            apply.run(());
        };
        Choice::new(name, move || settings.read().starter == starter, pick)
    };
    let names = [text.alternating(), text.person(), text.computer()];
    segmented(text.starter(), Starter::ALL.into_iter().zip(names).map(choice).collect())
}
