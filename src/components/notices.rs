//! Messages that float over the page, and the screen reader's log.

use kalaha_play::Trouble;
use kalaha_text::Lang;
use leptos::prelude::*;

use super::{Glyph, Icon, links::LanguageLink};
use crate::{
    platform::site::{self, lang, text},
    store::{Announcer, Engine, Notice, Notices, Saved},
};

#[component]
pub fn LiveRegion() -> impl IntoView {
    view! { <div class="unseen" role="log" aria-live="polite" node_ref=Announcer::get().log></div> }
}

#[component]
pub fn NoticeStack() -> impl IntoView {
    let notices = Notices::get();
    view! {
        <div class="notices" aria-live="polite">
            <LanguageOffer />
            <For each=move || notices.all() key=Notice::clone let:notice>
                <NoticeCard notice />
            </For>
        </div>
    }
}

#[component]
fn NoticeCard(notice: Notice) -> impl IntoView {
    let (notices, engine, text) = (Notices::get(), Engine::get(), text().app);
    let action = |label: &'static str, act: Box<dyn Fn()>| {
        Some(
            view! { <button class="button primary" on:click=move |_| act()>{label}</button> }
                .into_any(),
        )
    };
    let (message, extra) = match &notice {
        Notice::Storage(Trouble::NotSaving) => (text.not_saving(), None),
        Notice::Storage(Trouble::Damaged) => (text.damaged(), None),
        Notice::Storage(Trouble::Newer) => {
            (text.newer(), action(text.update(), Box::new(site::update)))
        }
        Notice::EngineFailed => {
            (text.engine_failed(), action(text.retry(), Box::new(move || engine.retry())))
        }
        Notice::Flash(message) => (*message, None),
        Notice::Link(url) => {
            let select = |event: web_sys::FocusEvent| {
                event_target::<web_sys::HtmlInputElement>(&event).select();
            };
            let field = view! {
                <input readonly aria-label=text.copy_link() value=url.clone() on:focus=select />
            };
            (text.copy_link(), Some(field.into_any()))
        }
    };
    // Without its retry the game could not go on.
    let close = (notice != Notice::EngineFailed).then(|| {
        view! {
            <button class="button round" aria-label=text.close() on:click=move |_| notices.dismiss(&notice)>
                <Icon glyph=Glyph::CLOSE />
            </button>
        }
    });
    view! { <div class="notice"><p>{message}</p> {extra} {close}</div> }
}

/// For a browser that is not Danish, until a language has been chosen.
#[component]
fn LanguageOffer() -> impl IntoView {
    let (saved, english) = (Saved::get(), Lang::En.text().app);
    let may_prefer_english = lang() == Lang::Da && !site::browser_speaks_danish();
    let decline = move |_| saved.change_settings(|settings| settings.language = Some(Lang::Da));
    view! {
        <Show when=move || may_prefer_english && saved.settings().language.is_none()>
            <div class="notice offer" lang=Lang::En.code()>
                <LanguageLink class="quiet" label=english.language_offer() />
                <button class="button round" aria-label=english.language_decline() on:click=decline>
                    <Icon glyph=Glyph::CLOSE />
                </button>
            </div>
        </Show>
    }
}
