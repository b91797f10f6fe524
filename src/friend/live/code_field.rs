//! Where a guest types the code that the host has said.

use kalaha_live::Code;
use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use super::entry::knock_with;
use crate::{
    friend::own_name::own_name_field,
    platform::relay,
    reactive::{effect, live},
    services::text,
    ui::PasteField,
};

/// It is empty on a site without live play. One that `stands_alone` also asks for the player's name,
/// and says what the relay sees.
pub fn code_field(stands_alone: bool) -> AnyView {
    if relay::address().is_none() {
        return ().into_any();
    }
    let (text, field, tried) = (text().live, NodeRef::<html::Input>::new(), RwSignal::new(None));
    effect(move || _ = field.get().map(|field| field.set_attribute("inputmode", "numeric")));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        tried.set(field.get_untracked().map(|it| it.value().parse::<Code>()));
    };
    let outcome = move || match tried.get() {
        Some(Ok(code)) => untrack(|| knock_with(code)),
        Some(Err(_)) => view! { <p class="problem">{text.bad_code()}</p> }.into_any(),
        None => ().into_any(),
    };
    let (label, action) = (text.code_field(), text.join());
    view! {
        <section class="card joining" aria-label=action>
            {stands_alone.then(own_name_field)}
            <form class="paste" on:submit=join>
                {PasteField { label, action, mark: "data-join", help: None, field }.view()}
                <div role="status">{live(outcome)}</div>
            </form>
            {stands_alone.then(|| view! { <p class="fine">{text.privacy()}</p> }.into_any())}
        </section>
    }
    .into_any()
}
