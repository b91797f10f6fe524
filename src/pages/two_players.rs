use kalaha_text::Screen;
use leptos::prelude::*;

use crate::{board, chrome::Guide, game::TwoPlayerGame, services::lang};

#[component]
pub fn TwoPlayersPage() -> impl IntoView {
    view! {
        <h1 class="unseen">{Screen::TwoPlayers.title(lang())}</h1>
        <TwoPlayerGame />
        <Guide on_return=board::take_focus />
    }
}
