use kalaha_play::{ColourScheme, Settings, Speed};
use kalaha_text::Lang;
use leptos::prelude::*;

use super::{backup::BackupSection, language::LanguageSwitch};
use crate::{
    platform::{page, sound_and_vibration},
    reactive::effect,
    services::{SavedSettings, lang, text},
    ui::{Button, Choice, Dialog, Glyph, Row, segmented, switch},
};

pub fn follow_theme() {
    let settings = SavedSettings::get();
    effect(move || {
        page::set_colour_scheme(match settings.current().theme {
            ColourScheme::System => None,
            ColourScheme::Light => Some("light"),
            ColourScheme::Dark => Some("dark"),
        });
    });
}

/// Whether the settings are open.
#[derive(Clone, Copy)]
pub struct SettingsOpener(RwSignal<bool>);

impl SettingsOpener {
    pub fn provide() {
        provide_context(Self(RwSignal::new(false)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// For a header that has room for it.
    pub fn round_button(self) -> AnyView {
        let (title, open) = (text().settings.title(), move || self.0.set(true));
        Button::icon_only("button round wide", Glyph::SETTINGS, title, open).with_tooltip().view()
    }

    pub fn row(self) -> AnyView {
        let row =
            Row { glyph: Glyph::SETTINGS, label: text().settings.title(), detail: ().into_any() };
        row.button(Box::new(move || self.0.set(true)))
    }
}

#[component]
pub fn SettingsDialog() -> impl IntoView {
    let SettingsOpener(open) = SettingsOpener::get();
    view! {
        <Dialog open title=text().settings.title()>{choices(open)} {switches()} <BackupSection /></Dialog>
    }
}

fn choices(open: RwSignal<bool>) -> Vec<AnyView> {
    let (saved, switch, text) = (SavedSettings::get(), LanguageSwitch::get(), text().settings);
    let speed = |(speed, name): (Speed, &str)| {
        let is_chosen = move || saved.current().speed == speed;
        Choice::new(name, is_chosen, move || saved.change(&|it| it.speed = speed))
    };
    let theme = |(theme, name): (ColourScheme, &str)| {
        let is_chosen = move || saved.current().theme == theme;
        Choice::new(name, is_chosen, move || saved.change(&|it| it.theme = theme))
    };
    let language = |language: Lang| {
        // Back may bring this very page back, and then without the dialog.
        let pick = move || open.set(language == lang() || !switch.ask());
        Choice::new(language.text().app.language_name(), move || lang() == language, pick)
    };
    let speeds = [text.slow(), text.normal(), text.fast(), text.instant()];
    let themes = [text.system(), text.light(), text.dark()];
    vec![
        segmented(text.speed(), Speed::ALL.into_iter().zip(speeds).map(speed).collect()),
        segmented(text.theme(), ColourScheme::ALL.into_iter().zip(themes).map(theme).collect()),
        segmented(text.language(), Lang::ALL.map(language).into()),
    ]
}

fn switches() -> AnyView {
    let (saved, text) = (SavedSettings::get(), text().settings);
    let switch = move |label, detail, field: fn(&mut Settings) -> &mut bool| {
        let is_on = move || *field(&mut saved.current());
        switch(label, detail, is_on, move |is_on| saved.change(&|it| *field(it) = is_on))
    };
    view! {
        <div class="switches">
            {switch(text.sound(), None, |it| &mut it.sound)}
            {sound_and_vibration::can_vibrate().then(|| switch(text.vibration(), None, |it| &mut it.vibration))}
            {switch(text.preview(), Some(text.preview_detail()), |it| &mut it.preview)}
            {switch(text.shortcuts(), Some(text.shortcuts_detail()), |it| &mut it.shortcuts)}
        </div>
    }
    .into_any()
}
