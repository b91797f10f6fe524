//! The page that an invitation opens: the table for a player, and else a way in.

use std::cell::Cell;

use kalaha_play::Secret;
use kalaha_present::{Page, live::Connection};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::{store::LiveStore, table::live_table, watch::watch};
use crate::{
    friend::own_name::own_name_field,
    platform::{focus, storage},
    reactive::{Derived, live, live_text},
    services::{SavedFriends, lang, text},
    shared::in_header,
};

thread_local! {
    /// A guest who came by a code has already chosen to play.
    pub static ACCEPTED: Cell<Option<Secret>> = const { Cell::new(None) };
}

pub fn room(secret: Secret) -> AnyView {
    let saved = SavedFriends::get();
    let is_accepted = RwSignal::new(ACCEPTED.take() == Some(secret));
    let is_in = Derived::new(move |was_in| {
        was_in == Some(&true) || is_accepted.get() || saved.in_room(secret).is_some()
    });
    live(move || match is_in.get() {
        true => untrack(|| connected(secret)),
        false => untrack(|| doorstep(is_accepted)),
    })
}

/// The relay hears nothing until the guest has pressed the button.
fn doorstep(is_accepted: RwSignal<bool>) -> AnyView {
    let text = text().live;
    let accept = move |event: SubmitEvent| {
        event.prevent_default();
        storage::persist_quietly();
        is_accepted.set(true);
        focus::scroll_to_top();
    };
    view! {
        <form class="card joining doorstep" on:submit=accept>
            <h1>{text.invited()}</h1>
            {own_name_field()}
            <button class="button primary" data-accept="">{text.accept()}</button>
            <p class="fine">{text.privacy()}</p>
        </form>
    }
    .into_any()
}

fn connected(secret: Secret) -> AnyView {
    let Some(room) = LiveStore::connect(secret) else {
        return view! { <p class="card problem" role="alert">{text().live.cannot_start()}</p> }
            .into_any();
    };
    let key = Derived::new(move |_| room.seated.read().as_ref().map(|(key, _)| *key));
    let page = move || match key.get().and_then(|_| room.seated.get_untracked()) {
        Some((key, kept)) => untrack(|| live_table(room, key, kept)),
        None => untrack(|| watch(room)),
    };
    view! {
        <h1 class="unseen">{Page::Friend.name(lang())}</h1>
        {in_header(presence(room.connection))}
        {live(page)}
    }
    .into_any()
}

fn presence(connection: Derived<Connection>) -> AnyView {
    view! {
        <p class=move || format!("presence {}", connection.get().into_str())>
            {live_text(move || connection.get().label(lang()).into())}
        </p>
    }
    .into_any()
}
