//! The scripts inside each page, and the content security policy that allows them.

use anyhow::Result;
use kalaha_text::CHOSEN_LANGUAGE;

use crate::{digest, minify};

const EARLY: &str = include_str!("../js/early.js");
const BOOT: &str = include_str!("../js/boot.js");

pub struct InlineScripts {
    pub early: String,
    pub boot: String,
    /// The `<script>` element of `trunk serve`, or empty.
    pub live_reload: String,
    pub policy: String,
}

impl InlineScripts {
    pub fn new(works_offline: bool, live_reload: &str, relay: Option<&str>) -> Result<Self> {
        let early = minify::es5(&format!("var CHOSEN_LANGUAGE = {CHOSEN_LANGUAGE:?};{EARLY}"))?;
        let boot = minify::module(&format!("const WORKS_OFFLINE = {works_offline};{BOOT}"))?;
        let hosts = relay.map_or("'self'".to_owned(), |relay| format!("'self' {relay}"));
        let policy = if live_reload.is_empty() {
            let [early, boot] = [&early, &boot].map(digest::integrity);
            policy(&format!("'{early}' '{boot}'"), &hosts)
        } else {
            // Trunk completes its script as it serves the page, so the hash cannot be known.
            policy("'unsafe-inline'", &format!("{hosts} ws: wss:"))
        };
        Ok(Self { early, boot, live_reload: live_reload.to_owned(), policy })
    }
}

fn policy(inline_scripts: &str, connections: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline_scripts}; \
         connect-src {connections}; worker-src 'self'; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'"
    )
}
