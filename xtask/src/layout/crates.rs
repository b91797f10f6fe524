//! Checks which of the workspace's crates depend on each other.

use cargo_metadata::{DependencyKind, Package};

/// What each crate may depend on, without the prefix `kalaha-`. Tests and build scripts are free.
const ALLOWED: &[(&str, &[&str])] = &[
    ("rules", &[]),
    // A fault in the other crates must not be able to reach the checker.
    ("checker", &[]),
    ("protocol", &["rules"]),
    ("engine", &["protocol", "rules"]),
    ("worker", &["engine", "protocol", "rules"]),
    ("teach", &["protocol", "rules"]),
    ("play", &["teach", "protocol", "rules"]),
    ("live", &["play", "rules"]),
    ("text", &[]),
    ("present", &["play", "text", "teach", "protocol", "rules"]),
    ("site", &["present", "text"]),
    ("cli", &["checker", "engine", "present", "play", "text", "teach", "protocol", "rules"]),
    // The app must never reach the engine, which is a download of its own and runs in the worker.
    ("web", &["live", "present", "play", "text", "teach", "protocol", "rules"]),
    ("xtask", &[]),
];

pub fn faults(package: &Package) -> Vec<String> {
    let dependencies = (package.dependencies.iter())
        .filter(|it| it.kind == DependencyKind::Normal && it.path.is_some())
        .map(|it| it.name.as_str());
    forbidden(&package.name, dependencies)
}

fn forbidden<'a>(package: &str, dependencies: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let Some((_, allowed)) = ALLOWED.iter().find(|(name, _)| *name == short_name(package)) else {
        return vec![format!("{package} is not listed in {}", file!())];
    };
    (dependencies.into_iter())
        .filter(|dependency| !allowed.contains(&short_name(dependency)))
        .map(|dependency| format!("{package} may not depend on {dependency}: see {}", file!()))
        .collect()
}

fn short_name(package: &str) -> &str {
    package.trim_start_matches("kalaha-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_may_not_depend_on_the_engine() {
        let faults = forbidden("kalaha-web", ["kalaha-rules", "kalaha-engine"]);
        assert_eq!(faults.len(), 1);
        assert!(faults[0].starts_with("kalaha-web may not depend on kalaha-engine"));
    }

    #[test]
    fn a_new_crate_must_be_listed() {
        assert!(forbidden("kalaha-shop", [])[0].starts_with("kalaha-shop is not listed"));
    }
}
