//! The buttons under a game with a friend.

use kalaha_play::{FriendAction, FriendGame, Stage, Way, link::Link};
use kalaha_present::{friend::send_label, input::Shortcut};
use kalaha_rules::Seats;
use leptos::prelude::*;

use super::store::FriendStore;
use crate::{
    board,
    platform::{focus, fullscreen::Fullscreen, storage},
    reactive::{Derived, effect, live, live_text},
    route,
    services::{Announcer, History, SavedFriends, lang, text},
    shared::Sharer,
    ui::{Button, Confirm, Glyph, bind_shortcut, icon, link},
};

pub fn controls(store: FriendStore, fullscreen: Fullscreen) -> AnyView {
    let (text, announcer) = (text(), Announcer::get());
    let can_undo = Derived::new(move |_| store.kept.read().can_undo());
    let undo = move || {
        if can_undo.get_untracked() {
            store.act(FriendAction::Undo);
            announcer.say(&format!(
                "{} {}",
                text.game.undone(),
                untrack(|| store.shown.describe())
            ));
        }
    };
    bind_shortcut(Shortcut::Undo, undo);
    let is_over = Derived::new(move |_| store.stage.get() == Stage::Over);
    let undo_or_rematch = move || match is_over.get() {
        true => rematch_button(store),
        false => {
            let button = Button::new("button", text.game.undo(), undo).icon(Glyph::UNDO);
            button.keys("Control+Z").disabled(!can_undo.get()).view()
        }
    };
    let is_on_call = store.kept.read_untracked().way == Way::Call;
    let send = (!is_on_call).then(|| send_button(store)).into_any();
    vec![live(undo_or_rematch), review_link(store), send, board::fullscreen_buttons(fullscreen)]
        .into_any()
}

pub fn review_link(store: FriendStore) -> AnyView {
    // Until the end is sent, it can be taken back.
    let review = Derived::new(move |_| {
        let kept = store.kept.get();
        let is_final = kept.stage() == Stage::Over || kept.game.has_ended() && !kept.can_undo();
        let FriendGame { game, names, .. } = kept;
        let link = Link::Game { game, seats: Seats::TWO_PEOPLE, names, ply: None };
        is_final.then(|| route::link_href(&link))
    });
    live(move || {
        let to = |href| link("button", Some(Glyph::REVIEW), text().friend.review(), href);
        review.get().map(to).into_any()
    })
}

fn send_button(store: FriendStore) -> AnyView {
    let (sharer, saved) = (Sharer::get(), SavedFriends::get());
    let message = Derived::new(move |_| store.kept.read().message());
    let send = move |_| {
        let Some(message) = message.get_untracked() else { return };
        let url = route::turn_url(&message);
        // The page may have been left by the time that the share sheet closes.
        let sent = move || saved.act(store.key, FriendAction::Sent(message));
        store.arrival.set(None);
        sharer.send(url, text().friend.copied(), Box::new(sent));
        storage::persist_quietly();
    };
    // After a turn, the focus moves on to the send button.
    let is_due = store.playback.once_landed(move || store.stage.get() == Stage::ToSend);
    effect(move || {
        if is_due.get() && focus::is_in(".board") {
            focus::move_to(".send");
        }
    });
    view! {
        <button
            class="button send"
            class:primary=move || store.stage.get() == Stage::ToSend
            aria-disabled=move || message.read().is_none().then_some("true")
            data-turn-link=move || message.read().as_ref().map(route::turn_url)
            on:click=send
        >
            {icon(Glyph::SEND)} {live_text(move || send_label(lang(), &store.kept.read()).into())}
        </button>
    }
    .into_any()
}

fn rematch_button(store: FriendStore) -> AnyView {
    let (saved, history) = (SavedFriends::get(), History::get());
    let start = move || {
        let key = saved.start_rematch(&store.kept.get_untracked());
        history.push(&route::friend_href(key, None));
    };
    Button::new("button primary", text().table.rematch(), start).icon(Glyph::NEW).view()
}

/// `more` stands among them.
pub fn tools(
    store: FriendStore,
    fullscreen: Fullscreen,
    give_up_detail: &'static str,
    more: AnyView,
) -> AnyView {
    let (text, is_giving_up) = (text(), RwSignal::new(false));
    let can_give_up = Derived::new(move |_| store.kept.read().can_give_up());
    let give_up = move || {
        let button = Button::new("quiet", text.game.give_up(), move || is_giving_up.set(true));
        can_give_up.get().then(|| button.icon(Glyph::FLAG).view()).into_any()
    };
    view! {
        <div class="tools">
            {board::enlarge_button(fullscreen)}
            {more}
            {live(give_up)}
        </div>
        <Confirm
            open=is_giving_up
            question=text.game.give_up_question()
            detail=give_up_detail
            decline=text.game.keep_playing()
            accept=text.game.give_up_confirm()
            on_accept=Callback::new(move |()| store.act(FriendAction::GiveUp))
        />
    }
    .into_any()
}
