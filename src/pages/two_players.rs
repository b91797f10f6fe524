use kalaha_play::Slot;
use kalaha_text::Page;
use leptos::prelude::*;

use crate::{components::GameView, platform::site::lang, store::GameStore};

#[component]
pub fn TwoPlayersPage() -> impl IntoView {
    GameStore::provide_saved(Slot::TwoPlayers);
    view! {
        <h1 class="unseen">{Page::TwoPlayers.title(lang())}</h1>
        <GameView />
    }
}
