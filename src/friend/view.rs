//! A game with a friend on the page.

use kalaha_play::{Arrival, FriendAction, FriendGame, GameId, Name, Stage, TurnMessage};
use kalaha_present::{
    board::{Invitation, Movers},
    friend::friend_note,
    game::Ending,
};
use kalaha_rules::Side;
use leptos::prelude::*;

use super::{
    controls::{Controls, Tools},
    discrepancy::AskAboutLink,
    paste::paste_field,
    store::FriendStore,
};
use crate::{
    board::{Board, Tallies, again_offer, celebration, result, skip_offer},
    platform::fullscreen::Fullscreen,
    reactive::{Derived, effect, live, live_text},
    services::{Announcer, History, SavedTwoPlayers, lang, text},
    shared::rules_tag,
    ui::{Button, text_field},
};

/// `link` is the message that has just been opened, and what it was to the game.
#[component]
pub fn FriendTable(
    key: GameId,
    kept: FriendGame,
    link: Option<(TurnMessage, Arrival)>,
) -> impl IntoView {
    let store = FriendStore::new(key, kept, link.as_ref().map(|(_, arrival)| *arrival));
    let (fullscreen, shown) = (Fullscreen::new(), store.shown);
    let leave_fullscreen = Callback::new(move |()| fullscreen.exit());
    History::get().close_on_back(Derived::new(move |_| fullscreen.is_on()), leave_fullscreen);

    let ending = Derived::new(move |_| {
        let game = store.playback.is_settled().then(|| store.kept.read().game.clone())?;
        Ending::of_game(shown.narrator(), &game)
    });
    let tallies = Tallies::of(shown);
    let scores =
        move || ending.get().map_or_else(|| tallies.both(), |it| result(it, ().into_any()));
    let variant = Derived::new(move |_| store.kept.read().game.start().variant());
    let movers = move || match store.kept.read().game.gave_up() {
        Some(_) => Movers::Nobody,
        None => Movers::PeopleHere,
    };
    let question = link.filter(|(_, arrival)| arrival.needs_asking());
    view! {
        {live(move || rules_tag(variant.get(), None))}
        <section class="table game friend">
            {live(scores)}
            <Board
                game=shown
                movers=Signal::derive(movers)
                marks=Vec::new()
                numbered=false
                invitation=Signal::derive(move || Invitation::before_first_move(&store.kept.read().game, store.kept.read().seats()))
                on_play=move |pit| store.act(FriendAction::Play(pit))
                on_skip=store.playback.skip
            />
            {status(store)}
            <Controls store fullscreen />
            {celebration(ending)}
        </section>
        <Tools store fullscreen />
        {below(store)}
        {question.map(|(message, _)| view! { <AskAboutLink store message /> }.into_any())}
    }
}

fn status(store: FriendStore) -> AnyView {
    let line = move || {
        friend_note(lang(), &store.kept.read(), &store.shown.frame.read(), store.arrival.get())
    };
    // The board tells of each move, so only a change in what is to be done is said.
    let news = store.playback.once_landed(move || (store.stage.get(), store.playback.is_settled()));
    let announcer = Announcer::get();
    effect(move || {
        if news.get().1 {
            announcer.say_afterwards(untrack(line));
        }
    });
    let offers = [
        again_offer(store.shown, Callback::new(move |()| store.show_friends_turn())),
        skip_offer(store.shown, Callback::new(move |()| store.playback.skip_turn())),
    ];
    view! {
        <div class="seat status">
            <p class="note">{live_text(move || store.shown.why().unwrap_or_else(line))}</p>
            {offers.into_iter().map(|offer| live(move || offer.run(()))).collect_view()}
        </div>
    }
    .into_any()
}

fn below(store: FriendStore) -> AnyView {
    let (table, text) = (SavedTwoPlayers::get(), text().friend);
    let side = Derived::new(move |_| store.kept.read().side);
    let field = move |label: &str, whose: Side| {
        let rename = move |typed: String| {
            let name = Name::new(&typed);
            if whose == side.get_untracked() {
                table.change(&|it| it.own_name = name);
            }
            store.act(FriendAction::Rename(whose, name));
        };
        let name = store.kept.read_untracked().names.of(whose).to_string();
        text_field(label.into(), name, Name::LONGEST, Box::new(rename))
    };
    let name_fields = move || {
        let (own, friends) =
            (field(text.own_name(), side.get()), field(text.friends_name(), side.get().opponent()));
        view! { <div class="names">{own} {friends}</div> }.into_any()
    };
    let is_assumed = Derived::new(move |_| store.kept.read().is_side_assumed);
    let change_sides = move || {
        let change = move || {
            store.arrival.set(None);
            store.act(FriendAction::ChangeSides);
        };
        is_assumed
            .get()
            .then(|| Button::new("quiet", text.change_sides(), change).view())
            .into_any()
    };
    let paste = move || (store.stage.get() >= Stage::Waiting).then(paste_field).into_any();
    view! { <div class="friend-more">{live(change_sides)} {live(paste)} {live(name_fields)}</div> }
        .into_any()
}
