//! The wide buttons and links of a list, each with an icon, a label and a line under it.

use leptos::prelude::*;

use super::icon::{Glyph, icon};

pub struct Row {
    pub glyph: Glyph,
    pub label: &'static str,
    pub detail: AnyView,
}

impl Row {
    pub fn button(self, press: Box<dyn Fn()>) -> AnyView {
        view! { <button class="button option" on:click=move |_| press()>{self.contents()}</button> }
            .into_any()
    }

    /// `on_follow` runs before the link is followed.
    pub fn link(self, href: String, on_follow: Box<dyn Fn()>) -> AnyView {
        let contents = self.contents();
        view! { <a class="button option" href=href on:click=move |_| on_follow()>{contents}</a> }
            .into_any()
    }

    fn contents(self) -> AnyView {
        view! { {icon(self.glyph)} <span>{self.label} " " <small>{self.detail}</small></span> }
            .into_any()
    }
}
