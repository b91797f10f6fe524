//! The language last chosen holds everywhere. Each has its own HTML files, so a change loads a
//! page.

use kalaha_play::LanguageCode;
use kalaha_text::Lang;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::{
    platform::{listeners::on_event, page},
    reactive::{Derived, effect, live},
    route::Address,
    services::{History, SavedBackup, SavedSettings, lang, text},
    ui::{Button, Confirm, Glyph},
};

#[derive(Clone, Copy)]
pub struct LanguageSwitch {
    address: Address,
    history: History,
    saved: SavedBackup,
    is_confirming: RwSignal<bool>,
    has_agreed: StoredValue<bool>,
}

impl LanguageSwitch {
    pub fn provide() {
        let (address, saved, settings) = (Address::get(), SavedBackup::get(), SavedSettings::get());
        let (is_confirming, has_agreed) = (RwSignal::new(false), StoredValue::new(false));
        let history = History::get();
        provide_context(Self { address, history, saved, is_confirming, has_agreed });

        if page::was_language_chosen() {
            settings.change(&|it| it.language = LanguageCode::from(lang().code()).ok());
        }
        // Another tab, a backup or a page further on in the history has changed the choice.
        effect(move || {
            let chosen = settings
                .current()
                .language
                .and_then(|code| Lang::from_code(&code))
                .filter(|chosen| *chosen != lang());
            if let Some(chosen) = chosen.filter(|_| !history.has_overlay() && !saved.is_at_risk()) {
                history.load_instead(untrack(|| address.href_in(chosen)));
            }
        });
        // The browser asks before any other way out loses something.
        on_event(&window(), "beforeunload", move |event| {
            if saved.is_at_risk() && !has_agreed.get_value() {
                event.prevent_default();
            }
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Asks first if that would lose what could not be saved, and tells whether it is leaving.
    pub fn ask(self) -> bool {
        let is_safe = !self.saved.is_at_risk();
        if is_safe {
            self.leave();
        } else {
            self.is_confirming.set(true);
        }
        is_safe
    }

    fn leave(self) {
        self.history.load_instead(untrack(|| self.address.choosing(lang().other())));
    }

    pub fn link(self, label: &'static str) -> AnyView {
        let other = lang().other();
        let ask_first = move |event: MouseEvent| {
            // With one of these keys, the browser opens a new tab or window.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                self.ask();
            }
        };
        view! {
            <a
                class="quiet"
                href=move || self.address.choosing(other)
                rel="external"
                lang=other.code()
                hreflang=other.code()
                on:click=ask_first
            >
                {label}
            </a>
        }
        .into_any()
    }
}

#[component]
pub fn ConfirmLanguage() -> impl IntoView {
    let (switch, text) = (LanguageSwitch::get(), text().app);
    let leave = move |()| {
        switch.has_agreed.set_value(true);
        switch.leave();
    };
    view! {
        <Confirm
            open=switch.is_confirming
            question=text.leave_question()
            detail=text.leave_detail()
            decline=text.leave_decline()
            accept=text.leave_accept()
            on_accept=Callback::new(leave)
        />
    }
}

/// For a browser in the other language, until a language has been chosen. The page's first script
/// has made room for it.
#[component]
pub fn LanguageOffer() -> impl IntoView {
    let (settings, switch, other) =
        (SavedSettings::get(), LanguageSwitch::get(), lang().other().text().app);
    let is_offered =
        Derived::new(move |_| page::offers_language() && settings.current().language.is_none());
    effect(move || {
        if !is_offered.get() {
            page::withdraw_language_offer();
        }
    });
    let decline =
        move || settings.change(&|it| it.language = LanguageCode::from(lang().code()).ok());
    let offer = move || {
        view! {
            <aside class="notice offer" lang=lang().other().code()>
                {switch.link(other.language_offer())}
                {Button::icon_only("button round", Glyph::CLOSE, other.language_decline(), decline).view()}
            </aside>
        }
        .into_any()
    };
    live(move || is_offered.get().then(offer).into_any())
}
