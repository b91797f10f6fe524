//! Gathers the licence notices of the code that the site ships.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
};

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, PackageId};

pub const FILE: &str = "licences.txt";

const SHIPPED: [&str; 2] = ["kalaha-web", "kalaha-worker"];
const NOTICE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"];

const INTRODUCTION: &str = "\
This site holds code from the Rust crates below, and from Rust's standard library, which is
copyright The Rust Project Contributors, under MIT OR Apache-2.0. The fonts' licences are in fonts/.";

pub fn notices() -> Result<String> {
    let only_wasm = ["--filter-platform", "wasm32-unknown-unknown"].map(String::from);
    let metadata = MetadataCommand::new().other_options(only_wasm).exec()?;
    let own = fs::read_to_string(metadata.workspace_root.join("LICENSE"))?;
    let mut text = format!("Kalaha\n\n{own}\n{INTRODUCTION}\n\n");

    // Many crates have the very same text, which is then given once.
    let mut holders = BTreeMap::<String, Vec<&str>>::new();
    for package in shipped(&metadata)?.into_iter().filter(|it| it.source.is_some()) {
        let Package { name, version, authors, .. } = package;
        let licence = package.license.as_ref().with_context(|| format!("{name} has no licence"))?;
        let source = package.repository.as_deref().unwrap_or_default();
        writeln!(text, "{name} {version} ({licence}) {} {source}", authors.join(", "))?;
        for notice in notices_of(package)? {
            holders.entry(notice).or_default().push(name);
        }
    }
    for (notice, names) in holders {
        write!(text, "\n{}\n{}\n\n{notice}\n", "=".repeat(80), names.join(", "))?;
    }
    Ok(text)
}

/// What the app and the worker depend on, without the crates that only run as they are built.
fn shipped(metadata: &Metadata) -> Result<Vec<&Package>> {
    let graph = metadata.resolve.as_ref().context("cargo gave no dependency graph")?;
    let roots = metadata.packages.iter().filter(|it| SHIPPED.contains(&it.name.as_str()));
    let (mut to_visit, mut found) = (Vec::from_iter(roots.map(|it| &it.id)), BTreeSet::new());
    while let Some(id) = to_visit.pop() {
        let is_macro = metadata[id].targets.iter().any(|target| target.is_proc_macro());
        if !is_macro && found.insert(id) {
            let is_linked = |it: &&cargo_metadata::NodeDep| {
                it.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal)
            };
            to_visit.extend(graph[id].deps.iter().filter(is_linked).map(|it| &it.pkg));
        }
    }
    Ok(found.into_iter().map(|id: &PackageId| &metadata[id]).collect())
}

fn notices_of(package: &Package) -> Result<BTreeSet<String>> {
    let mut notices = BTreeSet::new();
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let entry = entry?;
        let name = entry.file_name().to_uppercase();
        if NOTICE_FILES.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            notices.insert(fs::read_to_string(entry.path())?.trim().to_owned());
        }
    }
    Ok(notices)
}
