//! Messages that float over the page, and the screen reader's log.

use kalaha_play::StorageProblem;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::language::LanguageOffer;
use crate::{
    platform::page,
    services::{Announcer, EngineClient, Notice, Notices, text},
    ui::{Button, Glyph, live},
};

#[component]
pub fn LiveRegion() -> impl IntoView {
    view! { <div class="unseen" role="log" aria-live="polite" node_ref=Announcer::get().log></div> }
}

#[component]
pub fn NoticeStack() -> impl IntoView {
    let (notices, engine) = (Notices::get(), EngineClient::get());
    let cards = move || {
        let card = |notice: Option<Notice>| notice.map(|it| card(it, notices, engine)).into_any();
        notices.places().into_iter().map(card).collect_view().into_any()
    };
    view! { <div class="notices" aria-live="polite"><LanguageOffer /> {live(cards)}</div> }
}

fn card(notice: Notice, notices: Notices, engine: EngineClient) -> AnyView {
    let text = text().app;
    let (message, extra) = match &notice {
        Notice::Storage(StorageProblem::NotSaving) => (text.not_saving(), None),
        Notice::Storage(StorageProblem::Damaged) => (text.damaged(), None),
        Notice::Storage(StorageProblem::Newer) => {
            (text.newer(), Some(Button::new("button primary", text.update(), page::update).view()))
        }
        Notice::EngineFailed => {
            let retry = Button::new("button primary", text.retry(), move || engine.retry());
            (text.engine_failed(), Some(retry.view()))
        }
        Notice::Flash(message) => (*message, None),
        Notice::Link(url) => {
            let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
            let field = view! {
                <input readonly="" aria-label=text.copy_link() value=url.clone() on:focus=select />
            };
            (text.copy_link(), Some(field.into_any()))
        }
    };
    // Without its retry the game could not go on.
    let close = (notice != Notice::EngineFailed).then(|| {
        let dismiss = move || notices.dismiss(&notice);
        Button::icon_only("button round", Glyph::CLOSE, text.close(), dismiss).view()
    });
    view! { <div class="notice"><p>{message}</p> {extra} {close}</div> }.into_any()
}
