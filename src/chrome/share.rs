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
        let url = route::link_url(link);
        spawn_local(async move {
            match share_url(&url).await {
                Shared::BySheet => {}
                Shared::Copied => self.0.show(Notice::Flash(text().app.link_copied().into())),
                Shared::Refused => self.0.show(Notice::Link(url)),
            }
        });
    }
}
