use kalaha_play::link::LinkError;
use kalaha_present::{Page, link::link_problem};
use leptos::prelude::*;

use crate::{
    platform::page,
    route,
    services::{lang, text},
    ui::{Button, link},
};

/// Stands in for a page whose link cannot be opened.
#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let way_on = match error {
        LinkError::Newer => Button::new("button primary", text().app.update(), page::update).view(),
        _ => link("button primary", None, text().app.to_the_game(), route::page_href(Page::Game)),
    };
    view! {
        <section class="card bad-link" role="alert">
            <h1>{text().app.bad_link()}</h1>
            <p>{link_problem(lang(), &error)}</p>
            {way_on}
        </section>
    }
}
