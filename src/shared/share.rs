//! Hands a link to someone, and says how that went.

use kalaha_play::link::Link;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::share::{Shared, copy, share_url},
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
    pub fn share(self, link: &Link) {
        self.share_url(route::link_url(link));
    }

    pub fn share_url(self, url: String) {
        self.send(url, text().app.link_copied(), Box::new(|| ()));
    }

    /// Says `copied` if it goes to the clipboard. `on_sent` runs unless the player thinks again.
    pub fn send(self, url: String, copied: &'static str, on_sent: Box<dyn FnOnce()>) {
        spawn_local(async move {
            let shared = share_url(&url).await;
            self.tell(shared, url, copied);
            if shared != Shared::Cancelled {
                on_sent();
            }
        });
    }

    pub fn copy(self, text: String, copied: &'static str) {
        spawn_local(async move { self.tell(copy(&text).await, text, copied) });
    }

    fn tell(self, shared: Shared, text: String, copied: &str) {
        match shared {
            Shared::BySheet | Shared::Cancelled => {}
            Shared::Copied => self.0.show(Notice::Flash(copied.into())),
            Shared::Refused => self.0.show(Notice::Link(text)),
        }
    }
}
