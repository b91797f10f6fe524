//! Checks that the app's files use each other only downwards and never in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Result, anyhow, ensure};
use proc_macro2::TokenStream;

use crate::imports::{self, Module};

/// Top first. Those that share a layer do not use each other.
const LAYERS: &[&[&str]] = &[
    &["app"],
    &["pages"],
    &["game", "review", "exercise", "friend"],
    &["analysis"],
    &["board"],
    &["chrome"],
    &["ui"],
    &["route"],
    &["services"],
    &["platform"],
];

/// Names that only the listed modules may use, and why.
const RESERVED: &[(&[&str], &[&str], &str)] = &[
    (&["leptos_router"], &["app", "route", "services::history"], "only route.rs knows addresses"),
    (&["root_url", "root_path"], &["route", "platform::page"], "only route.rs knows addresses"),
    (&["location"], &["route", "services::history", "platform"], "only route.rs knows addresses"),
    (&["Memo"], &["route", "services::derived"], "`Derived` is a smaller download"),
    (&["SavedData"], &["services::saved"], "views use the handles in services/saved"),
    (
        &["BrowserStore"],
        &["services::saved", "platform"],
        "views use the handles in services/saved",
    ),
    (&["South", "North"], &[], "ask the seats or the orientation"),
];

pub fn check(folder: &Path) -> Result<()> {
    let mut sources = BTreeMap::new();
    read_modules(folder, &Module::new(), &mut sources)?;
    let faults = faults(&sources)?;
    ensure!(faults.is_empty(), "the layers of src/ are broken:\n{}", faults.join("\n"));
    Ok(())
}

fn read_modules(folder: &Path, parent: &Module, into: &mut BTreeMap<Module, String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut module = parent.clone();
        module.extend((name != "mod" && name != "main").then_some(name));
        if path.is_dir() {
            read_modules(&path, &module, into)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            into.insert(module, fs::read_to_string(path)?);
        }
    }
    Ok(())
}

fn layer(module: &Module) -> Option<usize> {
    LAYERS.iter().position(|layer| module.first().is_some_and(|top| layer.contains(&top.as_str())))
}

fn faults(sources: &BTreeMap<Module, String>) -> Result<Vec<String>> {
    let (modules, mut faults) = (sources.keys().cloned().collect(), Vec::new());
    let mut uses = BTreeMap::new();
    for (module, source) in sources.iter().filter(|(module, _)| !module.is_empty()) {
        let name = module.join("::");
        let tokens: TokenStream = source.parse().map_err(|error| anyhow!("{name}: {error}"))?;
        if layer(module).is_none() {
            faults.push(format!("{name} is in no layer: add it to xtask/src/layers.rs"));
        }
        let used = imports::used_modules(tokens.clone(), module, &modules);
        let is_amiss = |it: &&Module| it.first() != module.first() && layer(it) <= layer(module);
        for other in used.iter().filter(is_amiss) {
            faults.push(format!("{name} uses {}, which is not below it", other.join("::")));
        }
        let words = imports::words(tokens);
        for (names, owners, why) in RESERVED {
            let is_owner = owners.iter().any(|owner| name.starts_with(owner));
            let found = names.iter().filter(|word| !is_owner && words.contains(**word));
            faults.extend(found.map(|word| format!("{name} names {word}, but {why}")));
        }
        uses.insert(module, used);
    }
    let circle = uses.keys().find_map(|start| circle(&uses, &mut vec![*start]));
    faults.extend(circle.map(|circle| format!("there is a circle: {circle}")));
    Ok(faults)
}

/// A way from the end of `path` back into it.
fn circle<'a>(
    uses: &'a BTreeMap<&Module, BTreeSet<Module>>,
    path: &mut Vec<&'a Module>,
) -> Option<String> {
    for next in uses.get(path.last()?)? {
        let start = path.iter().position(|seen| *seen == next);
        path.push(next);
        let names = |start| path[start..].iter().map(|it| it.join("::")).collect::<Vec<_>>();
        let found = start.map(|start| names(start).join(" → ")).or_else(|| circle(uses, path));
        if found.is_some() {
            return found;
        }
        path.pop();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_of(files: &[(&str, &str)]) -> Vec<String> {
        let module = |name: &str| name.split("::").map(str::to_owned).collect();
        faults(&files.iter().map(|(name, text)| (module(name), (*text).into())).collect()).unwrap()
    }

    #[test]
    fn a_use_downwards_is_fine_and_a_comment_is_no_use() {
        let files =
            [("game", "use crate::{ui::icon};"), ("ui", "// crate::game\n/// South\nfn f() {}")];
        assert_eq!(faults_of(&files), [""; 0]);
    }

    #[test]
    fn a_use_upwards_or_sideways_is_named_wherever_it_stands() {
        for source in [
            "use crate::{ui, review::{self, Store}};",
            "fn f() { view! { <p>{crate::review::title()}</p> } }",
            "use super::super::review::*;",
        ] {
            let faults = faults_of(&[("game::view", source), ("review", ""), ("ui", "")]);
            assert_eq!(faults, ["game::view uses review, which is not below it"]);
        }
    }

    #[test]
    fn a_circle_through_a_folders_own_exports_is_named() {
        let files = [("ui", "mod icon; pub use icon::Icon;"), ("ui::icon", "use super::Glyph;")];
        assert_eq!(faults_of(&files), ["there is a circle: ui → ui::icon → ui"]);
    }

    #[test]
    fn a_reserved_name_and_an_unplaced_folder_are_named() {
        let faults = faults_of(&[("cart", ""), ("game", "const ME: Side = Side::South;")]);
        assert!(faults[0].starts_with("cart is in no layer"));
        assert_eq!(faults[1], "game names South, but ask the seats or the orientation");
    }
}
