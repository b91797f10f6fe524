//! Finds the module that defines each name that another module uses, through any re-exports.
//!
//! It knows no types, so it does not see which file a method comes from.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::{mentions::Segments, modules::Modules};

/// For each file, the other files that it uses, and the names that it takes from each.
pub type FileImports<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, BTreeSet<String>>>;

/// How many imports a name is followed through. Globs can import each other without end.
const MAX_HOPS: u32 = 6;

/// What a path leads to: a module, or a name that is defined in one.
struct Target {
    module: Segments,
    name: Option<String>,
}

pub fn between_files(modules: &Modules) -> FileImports<'_> {
    let mut imports = FileImports::new();
    for (path, module) in &modules.0 {
        for (used, name) in used_by(modules, path) {
            let other = &modules.0[&used].file;
            if *other != module.file {
                imports.entry(&module.file).or_default().entry(other).or_default().insert(name);
            }
        }
    }
    imports
}

/// The names of its own crate that a module uses, each with the module that defines it.
pub fn used_by(modules: &Modules, user: &Segments) -> BTreeSet<(Segments, String)> {
    let mentions = &modules.0[user].mentions;
    let mut used = BTreeSet::new();
    for path in &mentions.paths {
        if let Some(Target { module, name: Some(name) }) = resolve(modules, user, path, MAX_HOPS) {
            used.insert((module, name));
        }
    }
    for import in &mentions.imports {
        let Some(target) = resolve(modules, user, &import.path, MAX_HOPS) else { continue };
        // A folder that only passes on the names of its own files does not use them.
        if import.is_reexport && target.module.starts_with(user) {
            continue;
        }
        match (target.name, &import.name) {
            (Some(name), _) => used.insert((target.module, name)),
            (None, None) => used.insert((target.module, "*".to_owned())),
            // A module that is imported by name counts where its items are mentioned.
            (None, Some(_)) => continue,
        };
    }
    used
}

/// Follows `path` from the module `scope`. Gives nothing if it leads out of the crate.
fn resolve(modules: &Modules, scope: &Segments, path: &[String], hops: u32) -> Option<Target> {
    let mut module = scope.clone();
    for (index, segment) in path.iter().enumerate() {
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => module.truncate(module.len().checked_sub(1)?),
            "self" => {}
            name => match look_up(modules, &module, name, index + 1 == path.len(), hops) {
                Some(Target { module: inner, name: None }) => module = inner,
                Some(item) => return Some(item),
                None if index == 0 || find_import(modules, &module, name).is_some() => return None,
                // A macro must have defined it.
                None => return Some(Target { module, name: Some(name.to_owned()) }),
            },
        }
    }
    Some(Target { module, name: None })
}

/// What `name` means in the module `scope`.
fn look_up(
    modules: &Modules,
    scope: &Segments,
    name: &str,
    ends_path: bool,
    hops: u32,
) -> Option<Target> {
    let hops = hops.checked_sub(1)?;
    let mentions = &modules.0[scope].mentions;
    let import = find_import(modules, scope, name);
    let is_defined = mentions.definitions.iter().any(|defined| defined == name);
    let child = [scope.clone(), vec![name.to_owned()]].concat();
    // A function can share its name with a module, as in `pub use perft::perft`.
    let is_function = ends_path && (is_defined || import.is_some());
    if modules.0.contains_key(&child) && !is_function {
        return Some(Target { module: child, name: None });
    }
    if is_defined {
        return Some(Target { module: scope.clone(), name: Some(name.to_owned()) });
    }
    if let Some(path) = import {
        return resolve(modules, scope, path, hops);
    }
    let mut globs = mentions.imports.iter().filter(|import| import.name.is_none());
    globs.find_map(|glob| {
        let source = resolve(modules, scope, &glob.path, hops)?;
        look_up(modules, &source.module, name, ends_path, hops)
    })
}

fn find_import<'a>(modules: &'a Modules, scope: &Segments, name: &str) -> Option<&'a Segments> {
    let mut imports = modules.0[scope].mentions.imports.iter();
    Some(&imports.find(|import| import.name.as_deref() == Some(name))?.path)
}
