//! A guest who has typed a code waits here to be let in.

use kalaha_live::{Code, Knock, KnockState, random_secret};
use leptos::prelude::*;

use super::{channel::Channel, room::ACCEPTED};
use crate::{
    platform::{focus, time},
    reactive::{Derived, effect, live_text},
    route,
    services::{History, SavedTwoPlayers, text},
};

pub fn knock(code: Code) -> AnyView {
    let (text, history, name) =
        (text().live, History::get(), SavedTwoPlayers::get().untracked().own_name);
    let Some(random) = random_secret() else { return text.cannot_start().into_any() };
    let channel = Channel::open(Knock::new(code, name, random));
    let state = Derived::new(move |_| channel.look(Knock::state));
    effect(move || {
        if let KnockState::LetIn(secret) = state.get() {
            ACCEPTED.set(Some(secret));
            history.push(&route::room_href(secret));
            focus::scroll_to_top();
        }
    });
    let is_expired = RwSignal::new(false);
    time::after_unless_gone(Code::LIFETIME_MILLIS as u32, move || is_expired.set(true));
    let said = move || match state.get() {
        KnockState::Waiting if is_expired.get() => text.nobody_there(),
        _ if channel.is_lost() => text.retrying(),
        KnockState::Looking => text.looking(),
        KnockState::NobodyThere => text.nobody_there(),
        KnockState::Waiting | KnockState::LetIn(_) => text.knocking(),
        KnockState::Refused => text.refused(),
    };
    let is_problem = move || matches!(state.get(), KnockState::NobodyThere | KnockState::Refused);
    view! { <p class:problem=is_problem>{live_text(move || said().into())}</p> }.into_any()
}
