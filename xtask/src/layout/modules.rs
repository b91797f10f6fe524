//! Reads a crate's modules by following the `mod` declarations from its root file.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use syn::{Expr, ExprLit, Item, ItemMod, Lit};

use super::mentions::{Mentions, Segments, is_for_tests};

/// Gives a file's text, if the file exists.
type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;

pub struct Module {
    pub file: PathBuf,
    pub mentions: Mentions,
}

/// The modules of one crate, by their paths from its root. Test modules are left out.
pub struct Modules(pub BTreeMap<Segments, Module>);

impl Modules {
    pub fn read(root: &Path, read: ReadFile) -> Result<Self> {
        let mut modules = Self(BTreeMap::new());
        let folder = root.parent().context("the root file is in no folder")?;
        modules.add(Vec::new(), root, folder, &parse(root, read)?, read)?;
        Ok(modules)
    }

    /// Adds a module and its submodules, whose files are in `folder`.
    fn add(
        &mut self,
        path: Segments,
        file: &Path,
        folder: &Path,
        items: &[Item],
        read: ReadFile,
    ) -> Result<()> {
        for item in items {
            let Item::Mod(child) = item else { continue };
            if is_for_tests(&child.attrs) {
                continue;
            }
            let name = child.ident.to_string();
            let child_folder = folder.join(&name);
            let child_path = [path.clone(), vec![name]].concat();
            if let Some((_, items)) = &child.content {
                self.add(child_path, file, &child_folder, items, read)?;
                continue;
            }
            let child_file = match path_attribute(child) {
                Some(relative) => file.with_file_name(relative),
                None if read(&child_folder.join("mod.rs")).is_some() => child_folder.join("mod.rs"),
                None => child_folder.with_extension("rs"),
            };
            self.add(child_path, &child_file, &child_folder, &parse(&child_file, read)?, read)?;
        }
        self.0.insert(path, Module { file: file.to_owned(), mentions: Mentions::of(items) });
        Ok(())
    }

    /// A crate of the given files. The first is its root.
    #[cfg(test)]
    pub fn of(files: &[(&str, &str)]) -> Self {
        let read = |path: &Path| {
            files.iter().find(|(name, _)| path == Path::new(name)).map(|(_, text)| (*text).into())
        };
        Self::read(Path::new(files[0].0), &read).unwrap()
    }
}

fn parse(file: &Path, read: ReadFile) -> Result<Vec<Item>> {
    let name = file.display();
    let text = read(file).with_context(|| format!("cannot read {name}"))?;
    Ok(syn::parse_file(&text).with_context(|| format!("cannot parse {name}"))?.items)
}

/// The value of `#[path = "…"]`.
fn path_attribute(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
