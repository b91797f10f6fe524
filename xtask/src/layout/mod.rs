//! Checks which crates and which files may use each other.

mod circles;
mod crates;
mod imports;
mod layers;
mod mentions;
mod modules;

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use cargo_metadata::MetadataCommand;

use self::modules::Modules;

const APP_ROOT: &str = "src/main.rs";

pub fn check() -> Result<()> {
    let workspace = MetadataCommand::new().no_deps().exec()?;
    let mut faults = Vec::new();
    for package in &workspace.packages {
        faults.extend(crates::faults(package));
        for target in &package.targets {
            let root = target.src_path.strip_prefix(&workspace.workspace_root)?.as_std_path();
            let modules = Modules::read(root, &|file| fs::read_to_string(file).ok())?;
            faults.extend(circles::faults(&imports::between_files(&modules)));
            if root == Path::new(APP_ROOT) {
                faults.extend(layers::faults(&modules));
            }
        }
    }
    ensure!(faults.is_empty(), "the layout is broken:\n\n{}", faults.join("\n"));
    Ok(())
}
