//! Which of its crate's modules a source file uses. It reads tokens, so it sees inside macros too.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path from the crate's root.
pub type Module = Vec<String>;

pub fn used_modules(tokens: TokenStream, own: &Module, all: &BTreeSet<Module>) -> BTreeSet<Module> {
    let mut found = Vec::new();
    paths(tokens, &[], &mut found);
    let resolved = found.iter().filter_map(|path| resolve(path, own, all));
    resolved.filter(|module| module != own).collect()
}

/// Every identifier.
pub fn words(tokens: TokenStream) -> BTreeSet<String> {
    let mut found = Vec::new();
    paths(tokens, &[], &mut found);
    found.into_iter().flatten().collect()
}

/// Every `a::b::c`, with `a::{b, c}` as two.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Module>) {
    let (mut path, mut colons) = (Module::new(), 0);
    for token in tokens {
        if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
            colons += 1;
            continue;
        }
        if std::mem::take(&mut colons) != 2 {
            found.extend((path.len() > prefix.len()).then_some(path));
            path = prefix.to_vec();
        }
        match token {
            TokenTree::Ident(name) => path.push(name.to_string()),
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                paths(group.stream(), &std::mem::take(&mut path), found);
            }
            TokenTree::Group(group) => paths(group.stream(), &[], found),
            _ => {}
        }
    }
    found.extend((path.len() > prefix.len()).then_some(path));
}

/// The innermost of the crate's modules that `path` goes through.
fn resolve(path: &[String], own: &Module, all: &BTreeSet<Module>) -> Option<Module> {
    let mut module = own.clone();
    // A lone word is a name of the file's own, or the `super` of `pub(super)`.
    for segment in Some(path).filter(|path| path.len() > 1)? {
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ => {
                module.push(segment.clone());
                if !all.iter().any(|known| known.starts_with(&module)) {
                    module.pop();
                    break;
                }
            }
        }
    }
    Some(module)
}
