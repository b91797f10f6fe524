use kalaha_rules::Animal;
use leptos::prelude::*;

use crate::route;

/// Its name always stands beside it, so a screen reader is told nothing.
pub fn portrait(animal: Animal) -> AnyView {
    view! { <img class="portrait" src=route::portrait_href(animal) alt="" /> }.into_any()
}
