//! Form controls, on the browser's own radio buttons and checkboxes.

use std::sync::Arc;

use leptos::{html, prelude::*};

pub struct Choice {
    label: String,
    detail: Option<&'static str>,
    is_chosen: Arc<dyn Fn() -> bool + Send + Sync>,
    pick: Box<dyn Fn()>,
}

impl Choice {
    pub fn new(
        label: &str,
        is_chosen: impl Fn() -> bool + Send + Sync + 'static,
        pick: impl Fn() + 'static,
    ) -> Self {
        let label = label.to_owned();
        Self { label, detail: None, is_chosen: Arc::new(is_chosen), pick: Box::new(pick) }
    }

    /// A line under the label, for a [`listed`] choice.
    pub fn with_detail(self, detail: &'static str) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

/// One of a few choices, side by side.
pub fn segmented(legend: &'static str, choices: Vec<Choice>) -> AnyView {
    radios("segmented", legend, choices)
}

/// One of a few choices, under each other.
pub fn listed(legend: &'static str, choices: Vec<Choice>) -> AnyView {
    radios("segmented listed", legend, choices)
}

/// They always show the chosen one, also when a pick is turned down.
fn radios(class: &'static str, legend: &'static str, choices: Vec<Choice>) -> AnyView {
    let picked = Trigger::new();
    let radio = move |Choice { label, detail, is_chosen, pick }| {
        let name = detail.map(|_| label.clone());
        let is_marked = Arc::clone(&is_chosen);
        let checked = move || {
            picked.track();
            is_chosen()
        };
        let on_change = move |_| {
            pick();
            picked.notify();
        };
        view! {
            <label class:chosen=move || is_marked()>
                <input
                    type="radio"
                    name=legend
                    aria-label=name
                    aria-description=detail
                    prop:checked=checked
                    on:change=on_change
                />
                {label}
                {detail.map(|detail| view! { <small>{detail}</small> }.into_any())}
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset class=class>
            <legend>{legend}</legend>
            <div>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn switch(
    label: &'static str,
    detail: Option<&'static str>,
    is_on: impl Fn() -> bool + Send + 'static,
    on_change: impl Fn(bool) + 'static,
) -> AnyView {
    view! {
        <label class="switch">
            <span>{label} " " {detail.map(|detail| view! { <small>{detail}</small> }.into_any())}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=is_on
                on:change=move |event| on_change(event_target_checked(&event))
            />
        </label>
    }
    .into_any()
}

/// A line of text of at most `longest` UTF-16 units. The field keeps what is typed, untidied.
pub fn text_field(
    label: String,
    initial: String,
    longest: usize,
    on_input: Box<dyn Fn(String)>,
) -> AnyView {
    view! {
        <label class="field">
            {label}
            <input
                type="text"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                maxlength=longest.to_string()
                value=initial
                on:input=move |event| on_input(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// A form's field for a link or other text that must stay as it is pasted, and its button.
pub struct PasteField {
    pub label: &'static str,
    pub action: &'static str,
    /// An attribute that marks the field.
    pub mark: &'static str,
    /// The id of what describes it.
    pub help: Option<&'static str>,
    pub field: NodeRef<html::Input>,
}

impl PasteField {
    pub fn view(self) -> AnyView {
        let input = view! {
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                aria-describedby=self.help
                node_ref=self.field
            />
        };
        view! {
            <label class="field">{self.label} {input.attr(self.mark, "")}</label>
            <button class="button">{self.action}</button>
        }
        .into_any()
    }
}
