//! Kalaha in the browser. `docs/architecture.md` has the map.

mod app;
mod components;
mod pages;
mod platform;
mod store;
mod wording;

fn main() {
    console_error_panic_hook::set_once();
    platform::site::replace_shell(app::App);
}
