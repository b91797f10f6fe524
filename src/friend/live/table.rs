//! A live game, for one of its players.

use kalaha_live::{LiveAction, Session};
use kalaha_play::{FriendGame, GameId, Greeting, Room, Stage};
use kalaha_present::{
    Page,
    input::Shortcut,
    live::{
        friends_name, greeting_from, greeting_words, live_note, live_score, strangers_name,
        take_back_question,
    },
    words::capitalised,
};
use leptos::prelude::*;

use super::{
    invitation::{invitation, link_button},
    question::Question,
    store::LiveStore,
};
use crate::{
    board,
    friend::{
        controls::{review_link, tools},
        store::FriendStore,
        table::{Table, name_fields},
    },
    platform::{fullscreen::Fullscreen, listeners::on_event, time},
    reactive::{Derived, effect, live, words},
    route,
    services::{Notice, Notices, lang, text},
    shared::Sharer,
    ui::{Button, Dialog, Glyph, bind_shortcut, icon},
};

/// A child cannot use up the relay's limits, or the friend's patience.
const MILLIS_BETWEEN_GREETINGS: u32 = 3000;

/// How long the friend's turn has lasted each time that they are asked whether they are still there.
const MILLIS_UNTIL_ROLLS: [u32; 3] = [25_000, 90_000, 270_000];
const MILLIS_TO_ANSWER_ROLL: u32 = 8000;

/// Follows one thing about the room.
fn of_room<T>(store: FriendStore, look: fn(&Room) -> T) -> Derived<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    Derived::new(move |_| store.kept.read().room().map(look).unwrap_or_default())
}

pub fn live_table(room: LiveStore, key: GameId, kept: FriendGame) -> AnyView {
    let (store, fullscreen, text) =
        (FriendStore::new(key, kept, None), Fullscreen::new(), text().live);
    let note = Derived::new(move |_| {
        live_note(lang(), &store.kept.read(), &store.shown.frame.read(), room.connection.get())
    });
    tell_news(room, store);
    tell_turn_in_title(store);
    check_on_silent_friend(room, store);
    let is_inviting = of_room(store, Room::has_free_seat);
    let (greet, greetings) = greetings(room, store);
    let controls = vec![
        undo_or_rematch(room, store),
        review_link(store),
        greet,
        board::fullscreen_buttons(fullscreen),
    ];
    let score = Derived::new(move |_| {
        store.kept.with(|it| live_score(lang(), it).filter(|_| !it.game.has_ended()))
    });
    let score = move || {
        score.get().map(|it| view! { <p class="aside">{words(it)}</p> }.into_any()).into_any()
    };
    let share = move || {
        (!is_inviting.get()).then(|| link_button(room, "quiet", text.share_game())).into_any()
    };
    view! {
        {live(move || is_inviting.get().then(|| untrack(|| invitation(room))).into_any())}
        {Table { store, fullscreen, note, connection: Some(room.connection), controls: controls.into_any() }.view()}
        {tools(store, fullscreen, text.give_up_detail(), turn_link(store))}
        {live(score)}
        <div class="friend-more">{name_fields(store)} {live(share)} <p class="fine">{text.privacy()}</p></div>
        {greetings}
        {questions(room, store)}
    }
    .into_any()
}

fn undo_or_rematch(room: LiveStore, store: FriendStore) -> AnyView {
    let ask = move || room.act(LiveAction::AskToTakeBack);
    bind_shortcut(Shortcut::Undo, ask);
    let has_ended = Derived::new(move |_| store.kept.read().game.has_ended());
    let can_ask = Derived::new(move |_| room.view.read().can_ask_to_take_back);
    let wants_rematch = of_room(store, |room| room.own.rematch);
    live(move || match has_ended.get() {
        true => Button::new("button primary", text().table.rematch(), move || {
            room.act(LiveAction::AskForRematch);
        })
        .icon(Glyph::NEW)
        .disabled(wants_rematch.get())
        .view(),
        false => Button::new("button", text().game.undo(), ask)
            .icon(Glyph::UNDO)
            .keys("Control+Z")
            .disabled(!can_ask.get())
            .view(),
    })
}

/// The button, and the dialog that it opens.
fn greetings(room: LiveStore, store: FriendStore) -> (AnyView, AnyView) {
    let (label, open, is_resting) =
        (text().live.greet(), RwSignal::new(false), RwSignal::new(false));
    let (notices, is_alone) = (Notices::get(), of_room(store, Room::has_free_seat));
    let choice = move |greeting: Greeting| {
        let send = move || {
            open.set(false);
            room.channel.change(|session| session.greet(greeting));
            let own = untrack(|| store.shown.narrator().name(store.kept.read().side));
            notices.show(Notice::Flash(greeting_from(lang(), &own, greeting)));
            is_resting.set(true);
            time::after(MILLIS_BETWEEN_GREETINGS, move || _ = is_resting.try_set(false));
        };
        Button::new("button", greeting_words(lang(), greeting), send).view()
    };
    let button = move || {
        let is_off = is_resting.get() || is_alone.get();
        Button::new("button", label, move || open.set(!is_off))
            .icon(Glyph::SPEECH)
            .disabled(is_off)
            .view()
    };
    let dialog = view! {
        <Dialog open title=label><div class="greetings">{Greeting::ALL.into_iter().map(choice).collect_view()}</div></Dialog>
    };
    (live(button), dialog.into_any())
}

fn turn_link(store: FriendStore) -> AnyView {
    let (sharer, url) = (
        Sharer::get(),
        Derived::new(move |_| store.kept.read().message().as_ref().map(route::turn_url)),
    );
    let send = move |_| {
        if let Some(url) = url.get_untracked() {
            sharer.send(url, text().friend.copied(), Box::new(|| ()));
        }
    };
    view! {
        <button class="quiet" aria-disabled=move || url.read().is_none().then_some("true") data-turn-link=move || url.get() on:click=send>
            {icon(Glyph::SEND)} {text().live.send_as_link()}
        </button>
    }
    .into_any()
}

fn questions(room: LiveStore, store: FriendStore) -> AnyView {
    let (text, friend) = (text().live, move || friends_name(lang(), &store.kept.read()));
    let take_back = Question {
        title: text.asked_title(),
        detail: Derived::new(move |_| take_back_question(lang(), &store.kept.read())),
        decline: text.decline(),
        agree: text.agree(),
        on_answer: Callback::new(move |agrees| room.act(LiveAction::AnswerTakeBack(agrees))),
    };
    let newcomer = Question {
        title: text.newcomer_title(),
        detail: Derived::new(move |_| {
            Some(text.newcomer(strangers_name(lang(), room.view.read().newcomer?)))
        }),
        decline: text.refuse(),
        agree: text.admit(),
        on_answer: Callback::new(move |agrees| room.answer_newcomer(agrees)),
    };
    let dispute = Question {
        title: text.dispute_title(),
        detail: Derived::new(move |_| {
            room.view.read().is_disputed.then(|| capitalised(&text.dispute(friend())))
        }),
        decline: text.keep_own(),
        agree: text.take_theirs(),
        on_answer: Callback::new(move |agrees| room.answer_dispute(agrees)),
    };
    Vec::from([take_back, newcomer, dispute].map(Question::view)).into_any()
}

/// Flashes what the board cannot show.
fn tell_news(room: LiveStore, store: FriendStore) {
    let (notices, text) = (Notices::get(), text().live);
    let friend = move || friends_name(lang(), &store.kept.read_untracked());
    let flash = move |news: &str| notices.show(Notice::Flash(capitalised(news)));
    let mut greeted = room.view.read_untracked().greeting;
    effect(move || {
        let latest = room.view.read().greeting;
        if let Some((_, greeting)) =
            latest.filter(|_| std::mem::replace(&mut greeted, latest) != latest)
        {
            flash(&greeting_from(lang(), &friend(), greeting));
        }
    });
    let state =
        of_room(store, |room| (room.has_free_seat(), room.is_asking(), room.terms.take_backs));
    let is_asked = of_room(store, Room::is_asked);
    let mut earlier = state.get_untracked();
    effect(move || {
        let (is_free, is_asking, take_backs) = state.get();
        match std::mem::replace(&mut earlier, state.get()) {
            (true, ..) if !is_free => flash(&text.has_come(friend())),
            (.., before) if take_backs > before => flash(text.taken_back()),
            (_, true, _) if !is_asking && !is_asked.get_untracked() => flash(text.not_taken_back()),
            _ => {}
        }
    });
}

/// A phone that dies or loses its network cannot say goodbye.
fn check_on_silent_friend(room: LiveStore, store: FriendStore) {
    let awaited = Derived::new(move |_| {
        store.kept.with(|it| (it.stage() == Stage::Waiting).then(|| it.game.plies()))
    });
    effect(move || {
        for millis in awaited.get().into_iter().flat_map(|_| MILLIS_UNTIL_ROLLS) {
            time::after_unless_gone(millis, move || {
                if room.view.read_untracked().is_friend_here {
                    room.channel.change(Session::call_roll);
                }
            });
            time::after_unless_gone(millis + MILLIS_TO_ANSWER_ROLL, move || {
                room.channel.change(Session::end_roll);
            });
        }
    });
}

fn tell_turn_in_title(store: FriendStore) {
    let seen = Trigger::new();
    on_event(&document(), "visibilitychange", move |_| seen.notify());
    effect(move || {
        seen.track();
        let is_due = store.stage.get() == Stage::ToMove && document().hidden();
        document().set_title(if is_due {
            text().live.turn_title()
        } else {
            Page::Friend.title(lang())
        });
    });
}
