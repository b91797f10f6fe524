//! Form controls, on the browser's own radio buttons and checkboxes.

use leptos::prelude::*;

/// One of a few choices. It always shows `value`, also when a pick is turned down.
#[component]
pub fn Segmented<T>(
    legend: &'static str,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_pick: Callback<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let choice = |(option, label): (T, String)| Choice {
        label,
        is_chosen: Signal::derive(move || value.get() == option),
        pick: Callback::new(move |()| on_pick.run(option)),
    };
    radio_group(legend, options.into_iter().map(choice).collect())
}

struct Choice {
    label: String,
    is_chosen: Signal<bool>,
    pick: Callback<()>,
}

/// Not generic, so that the download holds the markup once.
fn radio_group(legend: &'static str, choices: Vec<Choice>) -> impl IntoView {
    let picked = Trigger::new();
    let radio = move |Choice { label, is_chosen, pick }| {
        let checked = move || {
            picked.track();
            is_chosen.get()
        };
        let on_change = move |_| {
            pick.run(());
            picked.notify();
        };
        view! {
            <label class:chosen=is_chosen>
                <input type="radio" name=legend prop:checked=checked on:change=on_change />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="segmented">
            <legend>{legend}</legend>
            <div>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    detail: Option<&'static str>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} " " {detail.map(|detail| view! { <small>{detail}</small> })}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=value
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}
