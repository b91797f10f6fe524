use kalaha_present::Page;
use leptos::prelude::*;

use crate::{board, game::TwoPlayerGame, services::lang, shared::Guide};

#[component]
pub fn TwoPlayersPage() -> impl IntoView {
    view! {
        <h1 class="unseen">{Page::TwoPlayers.title(lang())}</h1>
        <TwoPlayerGame />
        <Guide on_return=board::take_focus />
    }
}
