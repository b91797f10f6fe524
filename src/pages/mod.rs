//! One thin file for each route. It reads the address, and hands over to a feature.

mod analysis;
mod friend;
mod game;
mod ladder;
mod later;
mod lessons;
mod me;
mod openings;
mod puzzles;
mod review;
mod school;
mod solved;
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
        | Page::Me
        | Page::Ladder
        | Page::Openings
        | Page::Solved => later::later_page(page),
    }
}
