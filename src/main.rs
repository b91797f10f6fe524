//! Kalaha in the browser. A module uses only those that are named after it here.

mod app;

mod pages;

mod exercise;
mod friend;
mod game;
mod opening;
mod review;

mod analysis;

mod board;

mod shared;
mod stats;

mod ui;

mod route;

mod services;

mod platform;
mod reactive;

fn main() {
    console_error_panic_hook::set_once();
    app::start();
}
