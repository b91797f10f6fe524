//! The game with a friend that the address holds or names, or else the start of a new one.

use kalaha_play::{Arrival, FriendAction, GameId, Secret, Stage, TurnMessage, link::LinkError};
use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    friend::{FriendStart, FriendTable, paste_field, room_page},
    platform::relay,
    reactive::{Derived, effect, live},
    route::{self, Address},
    services::{History, SavedFriends, lang, text},
    shared::BadLink,
};

#[derive(Clone, PartialEq)]
struct Visit {
    message: Result<Option<TurnMessage>, LinkError>,
    key: Option<GameId>,
    room: Option<Secret>,
}

#[component]
pub fn FriendPage() -> impl IntoView {
    let address = Address::get();
    // The page adds the key to a link's address itself, and that is no new visit.
    let own_change = StoredValue::new(None::<GameId>);
    let visit = Derived::new(move |earlier: Option<&(Visit, u32)>| {
        let visit =
            Visit { message: address.message(), key: address.friend_game(), room: address.room() };
        let is_own = visit.key.is_some() && own_change.write_value().take() == visit.key;
        match earlier {
            Some(earlier) if is_own => earlier.clone(),
            _ => (visit, earlier.map_or(0, |(_, count)| count.wrapping_add(1))),
        }
    });
    live(move || {
        let (visit, _) = visit.get();
        untrack(|| open(visit, own_change))
    })
}

fn open(Visit { message, key, room }: Visit, own_change: StoredValue<Option<GameId>>) -> AnyView {
    let (saved, history) = (SavedFriends::get(), History::get());
    match room {
        Some(secret) if relay::address().is_some() => return room_page(secret),
        Some(_) => {
            return view! { <FriendStart problem=Some(text().live.unavailable()) /> }.into_any();
        }
        None => {}
    }
    let message = match message {
        Ok(message) => message,
        Err(error) => {
            let retry = view! { <div class="friend-more">{paste_field()}</div> };
            return view! { <BadLink error /> {retry} }.into_any();
        }
    };
    let is_reload = key.is_some();
    // Back can lead to a game that has since been deleted. Only the link itself opens that again.
    let message = message.filter(|message| !is_reload || !saved.has_deleted(message));
    let received = message.map(|message| (saved.receive(&message), message));
    let received = received.map(|((key, arrival), message)| match arrival {
        Arrival::New if is_reload && Address::get().is_sent() => {
            saved.act(key, FriendAction::ChangeSides);
            ((key, Arrival::Own), message)
        }
        _ => ((key, arrival), message),
    });
    let key = received.as_ref().map(|((key, _), _)| *key).or(key);
    let Some((key, kept)) = key.and_then(|key| Some((key, saved.game(key)?))) else {
        let problem = key.map(|_| text().friend.not_here());
        return view! { <FriendStart problem /> }.into_any();
    };
    let link = received.map(|((_, arrival), message)| (message, arrival));
    let link = link.filter(|(_, arrival)| !is_reload || arrival.is_news());
    let is_settled = link.as_ref().is_none_or(|(_, arrival)| !arrival.needs_asking());
    if let Some(room) = kept.room().filter(|_| is_settled && relay::address().is_some()) {
        let href = route::room_href(room.secret);
        effect(move || history.replace(&href));
        return ().into_any();
    }
    if !is_reload {
        own_change.set_value(Some(key));
    }
    if let Some((message, _)) = link.clone().filter(|(_, it)| !is_reload && !it.needs_asking()) {
        effect(move || history.replace(&route::friend_href(key, Some(&message))));
    }
    // Without storage, only the address can tell a reload that the turn has been played.
    let sent = Derived::new(move |_| {
        saved.game(key).filter(|it| it.stage() >= Stage::Waiting && !saved.is_saving())?.message()
    });
    effect(move || {
        if let Some(it) = &*sent.read() {
            history.replace(&route::sent_href(key, it));
        }
    });
    let is_kept = Derived::new(move |_| saved.game(key).is_some());
    effect(move || {
        if !is_kept.get() {
            history.replace(&route::page_href(Page::Friend));
        }
    });
    view! {
        <h1 class="unseen">{Page::Friend.name(lang())}</h1>
        <FriendTable key kept link />
    }
    .into_any()
}
