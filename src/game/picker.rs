//! *Choose a game*: the opponent, the stones, who starts and the coach, behind a button that says
//! what is being played.

use kalaha_play::{SaveSlot, Starter};
use kalaha_present::{
    Page,
    game::{NewGameWish, likeness, opponent_detail},
    words::{self, computer_name},
};
use kalaha_rules::{Computer, Level, StonesPerPit, Strength};
use kalaha_text::fill;
use leptos::prelude::*;

use super::{house_dialog::house_button, new_game::NewGame, players::players, store::GameStore};
use crate::{
    platform::focus,
    reactive::{Derived, effect, live, live_text},
    route,
    services::{History, SavedNextGame, SavedResults, SavedSettings, lang, text},
    shared::portrait,
    ui::{Button, Choice, Dialog, Glyph, Row, icon, listed, segmented, switch},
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
    let animal = Derived::new(move |_| store.seats().computer()?.animal());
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
            {live(move || animal.get().map(portrait).into_any())}
            <span>{part(0)} " " {part(1)}</span>
            {icon(Glyph::DOWN)}
        </button>
    }
}

#[component]
pub fn GamePicker(open: RwSignal<bool>, house: RwSignal<bool>, new_game: NewGame) -> impl IntoView {
    view! { <Dialog open title=text().opponent.title()>{choices(open, house, new_game)}</Dialog> }
}

/// The opponent and the stones are a wish until the player starts. The rest are settings, which are
/// saved at once.
fn choices(open: RwSignal<bool>, house: RwSignal<bool>, new_game: NewGame) -> AnyView {
    let (store, settings, next_game) =
        (GameStore::get(), SavedSettings::get(), SavedNextGame::get());
    let (text, wish) = (text(), RwSignal::new(NewGameWish::default()));
    let id = Derived::new(move |_| store.committed.read().id);

    // A setting leaves a game that has moves alone.
    let waits = RwSignal::new(false);
    let deal = Callback::new(move |()| {
        waits.set(untrack(|| store.committed.read().is_under_way() || store.is_over.get()));
        if !waits.get_untracked() {
            new_game.ask(NewGameWish::default());
        }
    });
    let is_same_game = Derived::new(move |_| {
        let (NewGameWish { computer, stones }, game) = (wish.get(), store.committed.read());
        let has_own_rules = store.slot.is_none() || store.variant.get() == next_game.read().variant;
        computer.is_none_or(|it| Some(it) == game.seats.computer())
            && stones.is_none_or(|it| Some(it) == game.setup().map(|setup| setup.stones))
            && has_own_rules
            && !waits.get()
    });
    let goes_on =
        Derived::new(move |_| is_same_game.get() && store.committed.read().is_under_way());

    // It stays open if the player, when asked, keeps the game that is under way.
    let started_from = StoredValue::new(None);
    effect(move || {
        let id = id.get();
        if started_from.get_value().is_some_and(|earlier| earlier != id) {
            open.set(false);
        }
    });
    effect(move || {
        if !store.is_in_question.get() && started_from.get_value() == Some(id.get_untracked()) {
            started_from.set_value(None);
        }
    });
    let start = move || match goes_on.get_untracked() {
        true => open.set(false),
        false => {
            started_from.set_value(Some(id.get_untracked()));
            new_game.ask(wish.get_untracked());
        }
    };
    let start = move || {
        let label = if goes_on.get() { text.game.keep_playing() } else { text.opponent.start() };
        Button::new("button primary", label, start).view()
    };
    let ends_game = move || !is_same_game.get() && store.committed.read().is_under_way();
    let status = move || (if ends_game() { text.opponent.from_next_game() } else { "" }).into();

    let is_against_computer = untrack(|| store.seats().computer().is_some());
    let coach = || {
        let set = move |is_on| settings.change(&|it| it.coach = is_on);
        switch(
            text.settings.coach(),
            Some(text.settings.coach_detail()),
            move || settings.read().coach,
            set,
        )
    };
    view! {
        <div class="picker">
            {(store.slot == Some(SaveSlot::TwoPlayers)).then(|| players(store, deal))}
            {is_against_computer.then(|| opponents(store, wish))}
            {store.slot.map(|_| stones(store, wish))}
            {is_against_computer.then(coach)}
            {(store.slot == Some(SaveSlot::Ordinary)).then(|| starter(settings, deal))}
            {store.slot.map(|_| house_button(store, Box::new(move || house.set(true))))}
        </div>
        <div class="sheet-foot">
            <p class="fine" role="status">{live_text(status)}</p>
            <div class="actions">{live(start)}</div>
        </div>
    }
    .into_any()
}

fn opponents(store: GameStore, wish: RwSignal<NewGameWish>) -> AnyView {
    let (results, next_game, text) = (SavedResults::get(), SavedNextGame::get(), text().opponent);
    let saved = Derived::new(move |_| results.strength(next_game.read().variant));
    let wished = Derived::new(move |_| wish.get().computer.or(store.seats().computer()));
    let is_adaptive = Derived::new(move |_| wished.get().is_some_and(Computer::is_adaptive));
    let pick = move |computer| wish.write().computer = Some(computer);

    let fixed = |computer: Computer| {
        let is_chosen = move || wished.get() == Some(computer);
        Choice::new(&computer_name(lang(), computer), is_chosen, move || pick(computer))
            .with_detail(opponent_detail(lang(), computer))
    };
    let adaptive = store.slot.map(|_| {
        let pick = move || pick(Computer::Adaptive(saved.get_untracked()));
        Choice::new(text.adaptive(), move || is_adaptive.get(), pick)
            .with_detail(text.adaptive_detail())
    });
    let shown = Derived::new(move |_| {
        wish.get()
            .computer
            .filter(|it| it.is_adaptive())
            .map_or_else(|| saved.get(), Computer::strength)
    });
    let rating = Derived::new(move |_| results.rating(next_game.read().variant).now());
    let slider =
        move || strength(shown, rating, Callback::new(move |it| pick(Computer::Adaptive(it))));
    let animal = untrack(|| store.seats().computer()).filter(|it| it.animal().is_some());
    let choices = Level::ALL.map(Computer::Level).into_iter().chain(animal).map(fixed);
    view! {
        {listed(text.opponent(), choices.chain(adaptive).collect())}
        {live(move || (is_adaptive.get() && store.slot.is_some()).then(slider).into_any())}
        {store.slot.map(|_| to_ladder())}
    }
    .into_any()
}

fn to_ladder() -> AnyView {
    let (history, detail) = (History::get(), text().ladder.teaser().into_any());
    Row { glyph: Glyph::STAR, label: Page::Ladder.name(lang()), detail }.button(Box::new(
        move || {
            history.push(&route::page_href(Page::Ladder));
            focus::scroll_to_top();
        },
    ))
}

/// It follows the player's `rating` for as long as it stands there.
fn strength(
    shown: Derived<Strength>,
    rating: Derived<Strength>,
    on_set: Callback<Strength>,
) -> AnyView {
    let text = text().opponent;
    let said = move || {
        let strength = shown.get();
        fill!(text.strength_is(likeness = likeness(lang(), strength), strength))
    };
    let set = move |event| {
        if let Ok(strength) = event_target_value(&event).parse() {
            on_set.run(strength);
        }
    };
    let follows = Derived::new(move |_| shown.get() == rating.get());
    let follow = move || {
        let follow = move || on_set.run(rating.get_untracked());
        match follows.get() {
            true => view! { <p class="fine">{text.follows()}</p> }.into_any(),
            false => view! { <p class="fine">{text.is_fixed()} " " {Button::new("quiet", text.follow(), follow).view()}</p> }.into_any(),
        }
    };
    view! {
        <div class="strength">
            <b>{live_text(said)}</b>
            <input
                type="range"
                aria-label=text.strength()
                aria-valuetext=move || Some(said())
                prop:value=move || shown.get().to_string()
                on:input=set
            />
            {live(follow)}
        </div>
    }
    .into_any()
}

fn stones(store: GameStore, wish: RwSignal<NewGameWish>) -> AnyView {
    let played = move || Some(store.committed.read().setup()?.stones);
    let choice = |stones: StonesPerPit| {
        Choice::new(
            &words::stones(lang(), stones.count()),
            move || wish.get().stones.or_else(played) == Some(stones),
            move || wish.write().stones = Some(stones),
        )
    };
    segmented(text().game.stones_per_pit(), StonesPerPit::ALL.map(choice).into())
}

fn starter(settings: SavedSettings, deal: Callback<()>) -> AnyView {
    let text = text().opponent;
    let choice = |(starter, name): (Starter, &str)| {
        let pick = move || {
            settings.change(&|settings| settings.starter = starter);
            deal.run(());
        };
        Choice::new(name, move || settings.read().starter == starter, pick)
    };
    let names = [text.alternating(), text.person(), text.computer()];
    segmented(text.starter(), Starter::ALL.into_iter().zip(names).map(choice).collect())
}
