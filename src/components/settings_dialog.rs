use kalaha_play::{Settings, Speed, Theme};
use kalaha_text::Lang;
use leptos::prelude::*;

use super::{
    Glyph, Icon,
    backup::BackupSection,
    dialog::Dialog,
    fields::{Segmented, Switch},
    links::use_translated_href,
};
use crate::{
    platform::{
        senses,
        site::{lang, text},
    },
    store::Saved,
};

/// The header's button, and what it opens.
#[component]
pub fn SettingsDialog() -> impl IntoView {
    let (open, title) = (RwSignal::new(false), text().settings.title());
    view! {
        <button class="button round" aria-label=title title=title on:click=move |_| open.set(true)>
            <Icon glyph=Glyph::SETTINGS />
        </button>
        <Dialog open title>
            <Choices />
            <Switches />
            <BackupSection />
        </Dialog>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let (saved, href, text) = (Saved::get(), use_translated_href(), text().settings);
    let speeds =
        Speed::ALL.into_iter().zip([text.slow(), text.normal(), text.fast(), text.instant()]);
    let themes = Theme::ALL.into_iter().zip([text.system(), text.light(), text.dark()]);
    let switch_language = move |lang| {
        saved.change_settings(|settings| settings.language = Some(lang));
        let _ = window().location().assign(&untrack(|| href(lang)));
    };
    view! {
        <Segmented<Speed>
            legend=text.speed()
            options=speeds.map(|(speed, name)| (speed, name.into())).collect()
            value=Signal::derive(move || saved.settings().speed)
            on_pick=move |speed| saved.change_settings(|settings| settings.speed = speed)
        />
        <Segmented<Theme>
            legend=text.theme()
            options=themes.map(|(theme, name)| (theme, name.into())).collect()
            value=Signal::derive(move || saved.settings().theme)
            on_pick=move |theme| saved.change_settings(|settings| settings.theme = theme)
        />
        <Segmented<Lang>
            legend=text.language()
            options=Lang::ALL.map(|lang| (lang, lang.text().app.language_name().into())).into()
            value=lang()
            on_pick=switch_language
        />
    }
}

#[component]
fn Switches() -> impl IntoView {
    let (saved, text) = (Saved::get(), text().settings);
    let switch = move |label, detail, field: fn(&mut Settings) -> &mut bool| {
        let value = Signal::derive(move || *field(&mut saved.settings()));
        let on_change = move |is_on| saved.change_settings(|settings| *field(settings) = is_on);
        view! { <Switch label detail value on_change /> }
    };
    view! {
        <div class="switches">
            {switch(text.sound(), None, |it| &mut it.sound)}
            {senses::can_vibrate().then(|| switch(text.vibration(), None, |it| &mut it.vibration))}
            {switch(text.preview(), Some(text.preview_detail()), |it| &mut it.preview)}
            {switch(text.shortcuts(), Some(text.shortcuts_detail()), |it| &mut it.shortcuts)}
        </div>
    }
}
