use kalaha_text::Screen;
use leptos::prelude::*;

use crate::{
    platform::page,
    route,
    services::{lang, text},
    ui::{Button, link},
};

/// Stands in for a page whose link cannot be opened.
#[component]
pub fn BadLink(error: kalaha_link::BadLink) -> impl IntoView {
    let way_on = match error {
        kalaha_link::BadLink::Newer => {
            Button::new("button primary", text().app.update(), page::update).view()
        }
        _ => link("button primary", None, text().app.to_the_game(), route::page_href(Screen::Game)),
    };
    view! {
        <section class="card bad-link" role="alert">
            <h1>{text().app.bad_link()}</h1>
            <p>{error.message(lang())}</p>
            {way_on}
        </section>
    }
}
