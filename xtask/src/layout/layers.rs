//! Checks that each of the app's folders uses only the layers below it.

use super::{imports, mentions::Segments, modules::Modules};

/// The top layer comes first. Folders that share a layer may not use each other.
const LAYERS: &[&[&str]] = &[
    &["app"],
    &["pages"],
    &["game", "review", "exercise", "friend", "opening", "stats"],
    &["analysis"],
    &["board"],
    &["shared"],
    &["ui"],
    &["route"],
    &["services"],
    &["platform", "reactive"],
];

/// Each row has some names, the only modules that may use them, and the reason.
const RESERVED: &[(&[&str], &[&str], &str)] = &[
    (&["leptos_router"], &["app", "route", "services::history"], "only route.rs knows addresses"),
    (&["root_url", "root_path"], &["route", "platform::page"], "only route.rs knows addresses"),
    (&["location"], &["route", "services::history", "platform"], "only route.rs knows addresses"),
    (&["Memo"], &["route", "reactive::derived"], "`Derived` is a smaller download"),
    (&["SavedData"], &["services::saved"], "views use the handles in services/saved"),
    (
        &["BrowserStore"],
        &["services::saved", "platform"],
        "views use the handles in services/saved",
    ),
    (&["South", "North"], &[], "the seats or the orientation should choose the side"),
];

pub fn faults(modules: &Modules) -> Vec<String> {
    let mut faults = Vec::new();
    // The root module is above every layer.
    for (path, module) in modules.0.iter().filter(|(path, _)| !path.is_empty()) {
        let name = path.join("::");
        if depth(path).is_none() {
            faults.push(format!("{name} is in no layer: add it to {}", file!()));
        }
        for (other, item) in imports::used_by(modules, path) {
            if other.first() != path.first() && depth(&other) <= depth(path) {
                let other = other.join("::");
                faults.push(format!("{name} uses {other}::{item}, which is not below it"));
            }
        }
        for (words, owners, reason) in RESERVED {
            if !owners.iter().any(|owner| name.starts_with(owner)) {
                let found = words.iter().filter(|word| module.mentions.words.contains(**word));
                faults.extend(found.map(|word| format!("{name} names {word}, but {reason}")));
            }
        }
    }
    faults
}

/// How many layers are above the module's own.
fn depth(module: &Segments) -> Option<usize> {
    let folder = module.first()?;
    LAYERS.iter().position(|layer| layer.contains(&folder.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_of_game(source: &str) -> Vec<String> {
        let root = ("main.rs", "mod game; mod review; mod ui;");
        faults(&Modules::of(&[root, ("game.rs", source), ("review.rs", ""), ("ui.rs", "")]))
    }

    #[test]
    fn a_lower_layer_may_be_used_and_a_comment_is_no_use() {
        assert!(faults_of_game("use crate::ui::icon;\n/// South\nfn f() {}").is_empty());
    }

    #[test]
    fn a_layer_that_is_not_lower_may_not_be_used() {
        for (source, item) in [
            ("use crate::{ui, review::{self, Store}};", "Store"),
            ("pub use crate::review::Store;", "Store"),
            ("fn f() { view! { <p>{crate::review::title()}</p> } }", "title"),
            ("use super::review::*;", "*"),
        ] {
            let fault = format!("game uses review::{item}, which is not below it");
            assert_eq!(faults_of_game(source), [fault]);
        }
    }

    #[test]
    fn a_reserved_name_is_reported() {
        for source in ["const ME: Side = Side::South;", "fn f() { view! { {Side::South} } }"] {
            assert!(faults_of_game(source)[0].starts_with("game names South"));
        }
        assert!(faults_of_game("fn f() { window().location(); }")[0].contains("names location"));
    }

    #[test]
    fn a_new_folder_must_be_given_a_layer() {
        let faults = faults(&Modules::of(&[("main.rs", "mod cart {}")]));
        assert!(faults[0].starts_with("cart is in no layer"));
    }
}
