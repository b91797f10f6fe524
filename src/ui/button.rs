//! Buttons, and links that look like them.

use leptos::prelude::*;

use super::icon::{Glyph, icon};
use crate::reactive::words;

pub struct Button {
    class: &'static str,
    label: Option<String>,
    press: Box<dyn Fn()>,
    glyph: Option<Glyph>,
    name: Option<&'static str>,
    tooltip: Option<&'static str>,
    keys: Option<&'static str>,
    is_disabled: bool,
    repeats: bool,
}

impl Button {
    pub fn new(class: &'static str, label: &str, press: impl Fn() + 'static) -> Self {
        Self::plain(class, Some(label.to_owned()), Box::new(press))
    }

    pub fn icon_only(
        class: &'static str,
        glyph: Glyph,
        name: &'static str,
        press: impl Fn() + 'static,
    ) -> Self {
        Self::plain(class, None, Box::new(press)).icon(glyph).named(name)
    }

    fn plain(class: &'static str, label: Option<String>, press: Box<dyn Fn()>) -> Self {
        let (glyph, name, tooltip, keys) = (None, None, None, None);
        Self { class, label, press, glyph, name, tooltip, keys, is_disabled: false, repeats: false }
    }

    pub fn icon(self, glyph: Glyph) -> Self {
        Self { glyph: Some(glyph), ..self }
    }

    /// What a screen reader calls it, where the label does not say enough.
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn with_tooltip(self) -> Self {
        Self { tooltip: self.name, ..self }
    }

    pub fn keys(self, keys: &'static str) -> Self {
        Self { keys: Some(keys), ..self }
    }

    /// The button is only styled and announced as disabled, since a truly disabled button would
    /// lose the focus.
    pub fn disabled(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }

    /// It acts on both halves of a double click, and on a held Enter.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn view(self) -> AnyView {
        let press = self.press;
        view! {
            <button
                class=self.class
                title=self.tooltip
                aria-label=self.name
                aria-keyshortcuts=self.keys
                aria-disabled=self.is_disabled.then_some("true")
                data-repeats=self.repeats.then_some("")
                on:click=move |_| press()
            >
                {self.glyph.map(icon)}
                {self.label.map(words)}
            </button>
        }
        .into_any()
    }
}

pub fn link(class: &'static str, glyph: Option<Glyph>, label: &str, href: String) -> AnyView {
    view! { <a class=class href=href>{glyph.map(icon)} {words(label.to_owned())}</a> }.into_any()
}
