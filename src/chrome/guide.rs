//! The text under a game, with the way there and back.

use leptos::{html, prelude::*};

use crate::{
    platform::{focus, page},
    route::Address,
    services::{History, effect, lang, text},
    ui::{Button, Glyph},
};

/// Takes the scroll and the keyboard to the text, if this page has it.
pub fn go_to_guide() {
    focus::reveal_from_top("#guide");
    focus::move_to("#guide");
}

/// `on_return` gives the board the focus.
#[component]
pub fn Guide(on_return: fn()) -> impl IntoView {
    let (address, history) = (Address::get(), History::get());
    let holder = NodeRef::<html::Div>::new();
    effect(move || {
        let Some((holder, guide)) = holder.get().zip(page::guide()) else { return };
        if !holder.contains(Some(&guide)) {
            let _ = holder.append_child(&guide).and(guide.set_attribute("tabindex", "-1"));
        }
        address.is_at_guide().then(go_to_guide);
    });
    let to_board = move || {
        history.replace(&untrack(|| address.href_in(lang())));
        focus::scroll_to_top();
        on_return();
    };
    view! {
        <div class="under-game">
            <div node_ref=holder></div>
            <div class="way-back">
                {Button::new("button", text().app.to_the_board(), to_board).icon(Glyph::UP).view()}
            </div>
        </div>
    }
}
