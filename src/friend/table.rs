//! The board and its rows, which are the same however the moves reach the friend.

use kalaha_play::{FriendAction, Name, Way};
use kalaha_present::{
    board::{Invitation, Movers},
    game::Ending,
    live::{Connection, live_score},
};
use kalaha_rules::Side;
use leptos::prelude::*;

use super::store::FriendStore;
use crate::{
    board::{Board, Tallies, again_offer, celebration, result, skip_offer},
    platform::fullscreen::Fullscreen,
    reactive::{Derived, effect, live, live_text, words},
    services::{Announcer, History, SavedTwoPlayers, lang, text},
    shared::rules_tag,
    ui::text_field,
};

pub struct Table {
    pub store: FriendStore,
    pub fullscreen: Fullscreen,
    /// The line under the board.
    pub note: Derived<String>,
    pub connection: Option<Derived<Connection>>,
    pub controls: AnyView,
}

impl Table {
    pub fn view(self) -> AnyView {
        let Self { store, fullscreen, note, connection, controls } = self;
        let (kept, shown) = (store.kept, store.shown);
        let leave_fullscreen = Callback::new(move |()| fullscreen.exit());
        History::get().close_on_back(Derived::new(move |_| fullscreen.is_on()), leave_fullscreen);

        let ending = Derived::new(move |_| {
            let game = store.playback.is_settled().then(|| kept.read().game.clone())?;
            Ending::of_game(shown.narrator(), &game)
        });
        let tallies = Tallies::of(shown);
        let score = move || {
            let line = |score| view! { <p class="fine">{words(score)}</p> }.into_any();
            live_score(lang(), &kept.read_untracked()).map(line).into_any()
        };
        let scores = move || ending.get().map_or_else(|| tallies.both(), |it| result(it, score()));
        let variant = Derived::new(move |_| kept.read().game.start().variant());
        let is_on_call = kept.read_untracked().way == Way::Call;
        let movers = move || match kept.read().game.gave_up() {
            Some(_) => Movers::Nobody,
            None if is_on_call => Movers::Anyone,
            None => Movers::PeopleHere,
        };
        let invitation =
            move || Invitation::before_first_move(&kept.read().game, kept.read().seats());
        view! {
            {live(move || rules_tag(variant.get(), None))}
            <section class="table game friend" class:calling=is_on_call>
                {live(scores)}
                <Board
                    game=shown
                    movers=Signal::derive(movers)
                    marks=Vec::new()
                    numbered=is_on_call
                    invitation=Signal::derive(invitation)
                    connection
                    on_play=move |pit| store.act(FriendAction::Play(pit))
                    on_skip=store.playback.skip
                />
                {status(store, note)}
                <div class="controls">{controls}</div>
                {celebration(ending)}
            </section>
        }
        .into_any()
    }
}

fn status(store: FriendStore, note: Derived<String>) -> AnyView {
    // The board tells of each move, so the note is said only once the stones have landed.
    let news = Derived::new(move |_| store.playback.is_settled().then(|| note.get()));
    let announcer = Announcer::get();
    effect(move || {
        if let Some(news) = news.get() {
            announcer.say_afterwards(news);
        }
    });
    let offers = [
        again_offer(store.shown, Callback::new(move |()| store.show_friends_turn())),
        skip_offer(store.shown, Callback::new(move |()| store.playback.skip_turn())),
    ];
    view! {
        <div class="seat status">
            <p class="note">{live_text(move || store.shown.why().unwrap_or_else(|| note.get()))}</p>
            {offers.into_iter().map(|offer| live(move || offer.run(()))).collect_view()}
        </div>
    }
    .into_any()
}

pub fn name_fields(store: FriendStore) -> AnyView {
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
    live(move || {
        let (own, friends) =
            (field(text.own_name(), side.get()), field(text.friends_name(), side.get().opponent()));
        view! { <div class="names">{own} {friends}</div> }.into_any()
    })
}
