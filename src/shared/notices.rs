//! Messages that float over the page, and the screen reader's log.

use kalaha_present::backup::damaged;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use super::backup::export;
use crate::{
    platform::{listeners::on_event, page},
    reactive::live,
    services::{Announcer, EngineClient, Notice, Notices, SavedBackup, lang, text},
    ui::{Button, Glyph},
};

#[component]
pub fn LiveRegion() -> impl IntoView {
    view! { <div class="unseen" role="log" aria-live="polite" node_ref=Announcer::get().log></div> }
}

#[component]
pub fn NoticeStack() -> impl IntoView {
    let (notices, engine) = (Notices::get(), EngineClient::get());
    let saved = SavedBackup::get();
    on_event(&window(), "kalaha:gone", move |_| notices.show(Notice::Gone));
    let cards = move || {
        let card =
            |notice: Option<Notice>| notice.map(|it| card(it, notices, engine, saved)).into_any();
        notices.places().into_iter().map(card).collect_view().into_any()
    };
    view! { <div class="notices" aria-live="polite" node_ref=notices.stack>{live(cards)}</div> }
}

fn card(notice: Notice, notices: Notices, engine: EngineClient, saved: SavedBackup) -> AnyView {
    let (text, export_label, undo_label) =
        (text().app, text().settings.export(), text().game.undo());
    let (message, extra) = match &notice {
        Notice::NotSaving => (text.not_saving().into(), None),
        Notice::Damaged(parts) => (damaged(lang(), parts), None),
        Notice::Newer => {
            let update = Button::new("button primary", text.update(), page::update);
            (text.newer().into(), Some(update.view()))
        }
        Notice::Gone => {
            let tell = move |(Ok(said) | Err(said))| notices.show(Notice::Flash(said));
            let save = Button::new("button primary", export_label, move || export(saved, tell));
            let go_on = Button::new("button", text.move_on(), page::leave_offline_copy);
            let both = view! { <div class="actions">{save.view()} {go_on.view()}</div> };
            (text.gone().into(), Some(both.into_any()))
        }
        Notice::EngineFailed => {
            let retry = Button::new("button primary", text.retry(), move || engine.retry());
            (text.engine_failed().into(), Some(retry.view()))
        }
        Notice::Info(message) => ((*message).into(), None),
        Notice::Flash(message) => (message.clone(), None),
        Notice::Undoable(done) => {
            let undo = Button::new("button", undo_label, move || notices.undo());
            ((*done).into(), Some(undo.view()))
        }
        Notice::Link(url) => {
            let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
            let field = view! {
                <input readonly="" aria-label=text.copy_link() value=url.clone() on:focus=select />
            };
            (text.copy_link().into(), Some(field.into_any()))
        }
    };
    // The engine's notice cannot be closed, since the game cannot go on without its retry button.
    let close = (notice != Notice::EngineFailed).then(|| {
        let dismiss = move || notices.dismiss(&notice);
        Button::icon_only("button round", Glyph::CLOSE, text.close(), dismiss).view()
    });
    view! { <div class="notice"><p>{message}</p> {extra} {close}</div> }.into_any()
}
