//! Makes more sites for the browser tests from one build, so that nothing is compiled again.

use std::path::Path;

use anyhow::Result;

use crate::{
    address::Address,
    finish::{Mode, finish},
    folder::Folder,
};

/// An empty custom section named "next". It changes a wasm file's hash, but not what it does.
const CUSTOM_SECTION: &[u8] = b"\x00\x05\x04next";

/// Writes `root`, for the root of a host; `live`, which is the same with a relay; and `next`, a later
/// version of `root` for the update tests.
pub fn write(unfinished: &Folder, parent: &Path) -> Result<()> {
    let at_root =
        |relay: &str| Address { origin: String::new(), base: "/".into(), relay: relay.into() };
    finish(&unfinished.copy_to(parent.join("live"))?, &at_root("/relay/"), &Mode::Release)?;
    let address = at_root("");
    finish(&unfinished.copy_to(parent.join("root"))?, &address, &Mode::Release)?;

    let next = unfinished.copy_to(parent.join("next"))?;
    for path in next.files("")?.iter().filter(|path| path.ends_with(".wasm")) {
        next.write(path, [&next.read(path)?, CUSTOM_SECTION].concat())?;
    }
    finish(&next, &address, &Mode::Release)
}
