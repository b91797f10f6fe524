//! The text under a game, with the way there and back.

use kalaha_rules::Variant;
use leptos::{html, prelude::*};

use super::rules_tag::own_rules;
use crate::{
    platform::{dom, focus, page},
    reactive::{Derived, effect},
    route::Address,
    services::{History, lang, text},
    ui::{Button, Glyph},
};

/// Set when *Rules* leaves a page that has no guide, whose board is then the one to return to.
#[derive(Clone, Copy)]
pub struct GuideVisit(StoredValue<bool>);

impl GuideVisit {
    pub fn provide() {
        provide_context(Self(StoredValue::new(false)));
    }
}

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

pub fn guide_link() -> AnyView {
    let (address, GuideVisit(is_visit)) = (Address::get(), expect_context());
    let follow = move |_| {
        is_visit.set_value(!untrack(|| address.has_guide()));
        if untrack(|| address.is_at_guide()) {
            go_to_guide();
        }
    };
    view! { <a href=move || address.guide_href() on:click=follow>{text().app.rules()}</a> }
        .into_any()
}

fn go_to_guide() {
    let top = if dom::find(".own-rules").is_some() { ".own-rules" } else { "#guide" };
    focus::reveal_from_top(top);
    focus::move_to(top);
}

/// `on_return` gives the board the focus.
#[component]
pub fn Guide(on_return: fn()) -> impl IntoView {
    let (address, history, GuideVisit(is_visit)) =
        (Address::get(), History::get(), expect_context());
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
    let was_sent_here = std::mem::take(&mut *is_visit.write_value());
    let to_board = move || {
        if was_sent_here && untrack(|| address.is_at_guide()) {
            return History::back();
        }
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
