//! The ways to the other language.

use kalaha_text::Lang;
use leptos::prelude::*;

use crate::{
    platform::page,
    route::Address,
    services::{SavedSettings, lang},
    ui::{Button, Glyph, live},
};

/// Goes to the other language's own HTML file, and remembers the choice.
pub fn language_link(label: &'static str) -> AnyView {
    let (settings, address, other) = (SavedSettings::get(), Address::get(), lang().other());
    view! {
        <a
            class="quiet"
            href=move || address.translated(other)
            rel="external"
            lang=other.code()
            hreflang=other.code()
            on:click=move |_| settings.change(&|it| it.language = Some(other))
        >
            {label}
        </a>
    }
    .into_any()
}

/// For a browser that is not Danish, until a language has been chosen.
#[component]
pub fn LanguageOffer() -> impl IntoView {
    let (settings, english) = (SavedSettings::get(), Lang::En.text().app);
    let may_prefer_english = lang() == Lang::Da && !page::browser_speaks(Lang::Da.code());
    let is_offered =
        Memo::new(move |_| may_prefer_english && settings.current().language.is_none());
    let decline = move || settings.change(&|it| it.language = Some(Lang::Da));
    let offer = move || {
        view! {
            <div class="notice offer" lang=Lang::En.code()>
                {language_link(english.language_offer())}
                {Button::icon_only("button round", Glyph::CLOSE, english.language_decline(), decline).view()}
            </div>
        }
        .into_any()
    };
    live(move || is_offered.get().then(offer).into_any())
}
