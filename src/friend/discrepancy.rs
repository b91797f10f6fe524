//! Shows both boards when a link disagrees with the stored game, and asks which to keep.

use kalaha_play::{FriendAction, TurnMessage};
use kalaha_present::friend::Discrepancy;
use kalaha_rules::{Bowl, Pit, Position, Side};
use leptos::prelude::*;

use super::store::FriendStore;
use crate::{
    reactive::effect,
    route,
    services::{History, lang, text},
    ui::{Button, Dialog},
};

#[component]
pub fn AskAboutLink(store: FriendStore, message: TurnMessage) -> impl IntoView {
    let (kept, open, text) = (store.kept.get_untracked(), RwSignal::new(true), text().friend);
    let Discrepancy { explanation, captions, doubts_side, .. } =
        Discrepancy::of(lang(), &kept, &message);
    let positions = [kept.game.position(), message.game.position()];
    let (message, is_adopted, history) =
        (StoredValue::new(message), StoredValue::new(false), History::get());
    let adopt = move |changes_sides: bool| {
        if changes_sides {
            store.act(FriendAction::ChangeSides);
        }
        store.act(FriendAction::Adopt(message.get_value()));
        store.show_friends_turn();
        is_adopted.set_value(true);
        open.set(false);
    };
    // Once answered, a reload does not ask again.
    effect(move || {
        if !open.get() {
            let message = is_adopted.get_value().then(|| message.get_value());
            history.replace(&route::friend_href(store.key, message.as_ref()));
        }
    });
    let figure = move |index: usize| {
        let label = untrack(|| store.shown.narrator().describe(&positions[index], kept.side));
        view! {
            <figure class="version">
                <figcaption><b>{[text.kept_here(), text.in_link()][index]}</b> " " {captions[index].clone()}</figcaption>
                <div role="img" aria-label=label>{counts(positions[index], kept.side)}</div>
            </figure>
        }
        .into_any()
    };
    let answers = move || match doubts_side {
        true => [
            Button::new("button", text.mine(), move || adopt(false)).view(),
            Button::new("button", text.theirs(), move || adopt(true)).view(),
        ],
        false => [
            Button::new("button", text.keep(), move || open.set(false)).view(),
            Button::new("button", text.adopt(), move || adopt(false)).view(),
        ],
    };
    view! {
        <Dialog open title=text.question()>
            <p>{explanation.clone()}</p>
            {figure(0)} {figure(1)}
            <div class="actions">{Vec::from(answers())}</div>
        </Dialog>
    }
}

/// In reading order, with `near` at the bottom.
fn counts(position: Position, near: Side) -> AnyView {
    let far = near.opponent();
    let top = Pit::ALL.into_iter().rev().map(|pit| Bowl::Pit(far, pit));
    let bowls = [Bowl::Store(far)].into_iter().chain(top).chain([Bowl::Store(near)]);
    let bowls = bowls.chain(Pit::ALL.map(|pit| Bowl::Pit(near, pit)));
    let count = |bowl| view! { <span>{position.count(bowl).to_string()}</span> }.into_any();
    bowls.map(count).collect_view().into_any()
}
