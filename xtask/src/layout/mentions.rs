//! Collects the paths that a module's code mentions. Test code is left out.

use std::{collections::BTreeSet, mem};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Attribute, Ident, Item, ItemMod, ItemUse, UseTree, Visibility,
    visit::{self, Visit},
};

/// Such as `["crate", "board", "Pit"]`.
pub type Segments = Vec<String>;

/// One leaf of a `use` declaration.
pub struct Import {
    pub path: Segments,
    /// The name that it brings into scope. A glob has none.
    pub name: Option<String>,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct Mentions {
    /// The names of the module's own types, traits, functions and constants.
    pub definitions: Vec<String>,
    pub imports: Vec<Import>,
    /// The paths outside `use` declarations.
    pub paths: Vec<Segments>,
    /// Every identifier, also those of methods and fields.
    pub words: BTreeSet<String>,
}

impl Mentions {
    pub fn of(items: &[Item]) -> Self {
        let mut mentions = Self::default();
        for item in items {
            mentions.definitions.extend(defined_name(item).map(Ident::to_string));
            mentions.visit_item(item);
        }
        mentions
    }

    fn add_imports(&mut self, mut path: Segments, tree: &UseTree, is_reexport: bool) {
        let name = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_imports(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(path.clone(), tree, is_reexport);
                }
                return;
            }
            UseTree::Name(leaf) if leaf.ident == "self" => path.last().cloned(),
            UseTree::Name(leaf) => {
                path.push(leaf.ident.to_string());
                path.last().cloned()
            }
            UseTree::Rename(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.rename.to_string())
            }
            UseTree::Glob(_) => None,
        };
        self.imports.push(Import { path, name, is_reexport });
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        let is_test = match item {
            Item::Fn(item) => is_for_tests(&item.attrs),
            Item::Impl(item) => is_for_tests(&item.attrs),
            Item::Use(item) => is_for_tests(&item.attrs),
            _ => false,
        };
        if !is_test {
            visit::visit_item(self, item);
        }
    }

    /// A submodule has mentions of its own.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_imports(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
        visit::visit_item_use(self, item);
    }

    fn visit_ident(&mut self, word: &Ident) {
        self.words.insert(word.to_string());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The input of a macro such as `view!` is not Rust, so its paths are read from the tokens.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut colons = 0;
        for token in tokens.clone() {
            let colons_before = mem::take(&mut colons);
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons = colons_before + 1,
                TokenTree::Ident(word) => {
                    self.visit_ident(&word);
                    match self.paths.last_mut() {
                        Some(path) if colons_before == 2 => path.push(word.to_string()),
                        _ => self.paths.push(vec![word.to_string()]),
                    }
                }
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
        }
    }
}

/// Whether the attributes include `#[cfg(test)]`.
pub fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<Ident>().is_ok_and(|name| name == "test"))
}

fn defined_name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}
