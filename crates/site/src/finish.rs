//! Makes a site for one address from the gathered assets. Nothing is compiled here.

use anyhow::Result;
use kalaha_present::Page;
use kalaha_text::Lang;

use crate::{
    address::Address, assets::Assets, folder::Folder, inline_scripts::InlineScripts, manifest,
    offline, pages::Site,
};

pub enum Mode {
    Release,
    /// There is no service worker, since it would keep showing the build from before an edit.
    Development {
        live_reload: String,
    },
}

/// Adds hashes to the assets' names, and writes the pages, manifests and service worker.
pub fn finish(folder: &Folder, address: &Address, mode: &Mode) -> Result<()> {
    let (works_offline, live_reload) = match mode {
        Mode::Release => (true, ""),
        Mode::Development { live_reload } => (false, live_reload.as_str()),
    };
    let assets = &Assets::add_hashes(folder)?;
    let site = Site {
        address,
        assets,
        scripts: &InlineScripts::new(works_offline, live_reload, address.relay_origin())?,
    };
    for lang in Lang::ALL {
        for &page in Page::ALL {
            folder.write(&format!("{}index.html", page.path(lang)), site.page(page, lang)?)?;
        }
        folder.write(&manifest::path(lang), manifest::json(&address.base, lang))?;
    }
    folder.write("404.html", site.not_found()?)?;
    if works_offline {
        folder.write("sw.js", offline::service_worker(folder, assets)?)?;
    }
    Ok(())
}
