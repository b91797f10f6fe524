//! Hands a link to someone, and says how that went.

use kalaha_link::SharedLink;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::share::{Shared, share_url},
    route,
    services::{Notice, Notices, text},
};

#[derive(Clone, Copy)]
pub struct Sharer(Notices);

impl Sharer {
    pub fn get() -> Self {
        Self(Notices::get())
    }

    /// Call it during a tap.
    pub fn share(self, link: &SharedLink) {
        self.send(route::link_url(link), text().app.link_copied(), Box::new(|| ()));
    }

    /// Says `copied` if it goes to the clipboard. `on_sent` runs unless the player thinks again.
    pub fn send(self, url: String, copied: &'static str, on_sent: Box<dyn FnOnce()>) {
        spawn_local(async move {
            match share_url(&url).await {
                Shared::Cancelled => return,
                Shared::BySheet => {}
                Shared::Copied => self.0.show(Notice::Flash(copied.into())),
                Shared::Refused => self.0.show(Notice::Link(url)),
            }
            on_sent();
        });
    }
}
