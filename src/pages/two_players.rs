use kalaha_present::Page;
use leptos::prelude::*;

use crate::{
    board,
    game::TwoPlayerGame,
    services::lang,
    shared::{Guide, PlayedVariant},
};

#[component]
pub fn TwoPlayersPage() -> impl IntoView {
    PlayedVariant::provide();
    view! {
        <h1 class="unseen">{Page::TwoPlayers.title(lang())}</h1>
        <TwoPlayerGame />
        <Guide on_return=board::take_focus />
    }
}
