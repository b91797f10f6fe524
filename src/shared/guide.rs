//! The text under a game, with the way there and back.

use kalaha_rules::Variant;
use leptos::{html, prelude::*};

use super::rules_tag::own_rules;
use crate::{
    platform::{dom, focus, page},
    reactive::{Derived, effect},
    route::{self, Address},
    services::{History, lang, text},
    ui::{Button, Glyph, Row},
};

/// The variant of the game that stands above the guide.
#[derive(Clone, Copy)]
pub struct PlayedVariant(RwSignal<Option<Variant>>);

impl PlayedVariant {
    /// For a page with a game and the guide.
    pub fn provide() {
        provide_context(Self(RwSignal::new(None)));
    }

    /// Follows `variant` until the current component goes away.
    pub fn follow(variant: Derived<Variant>) {
        let Self(played) = expect_context();
        effect(move || played.set(Some(variant.get())));
        on_cleanup(move || _ = played.try_set(None));
    }
}

/// Leads to the guide under the ordinary game.
pub fn guide_row() -> AnyView {
    let (label, detail) = (text().app.rules(), text().places.rules().into_any());
    Row { glyph: Glyph::BOOK, label, detail }.link(route::guide_href(), Box::new(|| ()))
}

fn go_to_guide() {
    let top = if dom::find(".own-rules").is_some() { ".own-rules" } else { "#guide" };
    focus::reveal_from_top(top);
    focus::move_to(top);
}

/// `on_return` gives the board the focus.
#[component]
pub fn Guide(on_return: fn()) -> impl IntoView {
    let (address, history) = (Address::get(), History::get());
    let PlayedVariant(played) = expect_context();
    let holder = NodeRef::<html::Div>::new();
    effect(move || {
        let Some((holder, guide)) = holder.get().zip(page::guide()) else { return };
        if !holder.contains(Some(&guide)) {
            let _ = holder.append_child(&guide).and(guide.set_attribute("tabindex", "-1"));
        }
        if address.is_at_guide() {
            // Until the router has added its entry, a scroll would be saved as the last page's.
            request_animation_frame(go_to_guide);
        } else if focus::is_in(".under-game") {
            on_return();
        }
    });
    let to_board = move || {
        history.replace(&untrack(|| address.href_in(lang())));
        focus::scroll_to_top();
        on_return();
    };
    view! {
        <div class="under-game">
            <div><div>{own_rules(played)}</div><div node_ref=holder></div></div>
            <div class="way-back">
                {Button::new("button", text().app.to_the_board(), to_board).icon(Glyph::UP).view()}
            </div>
        </div>
    }
}
