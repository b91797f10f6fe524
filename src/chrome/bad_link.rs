use kalaha_text::Screen;
use leptos::prelude::*;

use crate::{
    route,
    services::{lang, text},
    ui::link,
};

/// Stands in for a page whose link cannot be opened.
#[component]
pub fn BadLink(error: kalaha_link::BadLink) -> impl IntoView {
    view! {
        <section class="card bad-link" role="alert">
            <h1>{text().app.bad_link()}</h1>
            <p>{error.message(lang())}</p>
            {link("button primary", None, text().app.to_the_game(), route::page_href(Screen::Game))}
        </section>
    }
}
