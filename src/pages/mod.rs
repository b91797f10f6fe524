//! One thin file for each route. It reads the address, and hands over to a feature.

mod analysis;
mod friend;
mod game;
mod later;
mod lessons;
mod puzzles;
mod review;
mod two_players;

use kalaha_text::Screen;
use leptos::prelude::*;

pub use later::load_later_pages;

pub fn page(screen: Screen) -> AnyView {
    match screen {
        Screen::Game => game::GamePage().into_any(),
        Screen::TwoPlayers => two_players::TwoPlayersPage().into_any(),
        _ => later::later_page(screen),
    }
}
