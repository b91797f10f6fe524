//! One thin file for each route. It reads the address, and hands over to a feature.

mod analysis;
mod friend;
mod game;
mod later;
mod lessons;
mod me;
mod puzzles;
mod review;
mod school;
mod together;
mod two_players;

use kalaha_present::Page;
use leptos::prelude::*;

pub use later::load_later_pages;

pub fn page(page: Page) -> AnyView {
    match page {
        Page::Game => game::GamePage().into_any(),
        Page::TwoPlayers => two_players::TwoPlayersPage().into_any(),
        Page::Lessons
        | Page::Puzzles
        | Page::Review
        | Page::Friend
        | Page::Analysis
        | Page::Together
        | Page::School
        | Page::Me => later::later_page(page),
    }
}
