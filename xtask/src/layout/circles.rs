//! Finds files that import each other in a circle.

use std::{collections::BTreeSet, path::Path};

use super::imports::FileImports;

/// One fault for each group of files that all reach each other. It lists the imports among them.
pub fn faults(imports: &FileImports) -> Vec<String> {
    let circles: BTreeSet<_> = imports.keys().map(|file| circle_through(imports, file)).collect();
    let circles = circles.iter().filter(|files| !files.is_empty());
    circles.map(|files| describe(imports, files)).collect()
}

/// The files that `file` reaches and is reached by. There are none if it is in no circle.
fn circle_through<'a>(imports: &FileImports<'a>, file: &'a Path) -> BTreeSet<&'a Path> {
    let mut files = reachable(imports, file);
    files.retain(|other| reachable(imports, other).contains(file));
    files
}

fn reachable<'a>(imports: &FileImports<'a>, start: &'a Path) -> BTreeSet<&'a Path> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(file) = pending.pop() {
        for (&next, _) in imports.get(file).into_iter().flatten() {
            if reached.insert(next) {
                pending.push(next);
            }
        }
    }
    reached
}

fn describe(imports: &FileImports, circle: &BTreeSet<&Path>) -> String {
    let mut text = "these files import each other in a circle:\n".to_owned();
    for file in circle {
        for (other, names) in imports[file].iter().filter(|(other, _)| circle.contains(*other)) {
            let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
            text += &format!("  {} → {} ({names})\n", file.display(), other.display());
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::{imports::between_files, modules::Modules};

    /// The imports of each circle.
    fn circles(files: &[(&str, &str)]) -> Vec<Vec<String>> {
        let imports = |fault: &String| fault.lines().skip(1).map(|it| it.trim().into()).collect();
        faults(&between_files(&Modules::of(files))).iter().map(imports).collect()
    }

    #[test]
    fn a_circle_is_found_however_the_name_is_reached() {
        let root = "mod a; mod b; pub use a::{A, A as Alias}; pub use b::*;";
        for source in [
            "use crate::a::A;",
            "use crate::A;",
            "use super::{Alias};",
            "use crate::*; struct Holder(A);",
            "use crate::a; fn f() { a::A::new(); }",
            "fn f() { use crate::A; }",
            "fn f() { view! { <p>{crate::A::title()}</p> } }",
            "mod inner { use super::super::A; }",
        ] {
            let b = format!("pub struct B; {source}");
            let files = [("lib.rs", root), ("a.rs", "pub struct A(crate::B);"), ("b.rs", &b)];
            assert_eq!(circles(&files), [["a.rs → b.rs (B)", "b.rs → a.rs (A)"]], "{source}");
        }
    }

    #[test]
    fn every_circle_is_reported_without_the_files_that_only_lead_to_it() {
        let files = [
            ("lib.rs", "mod a; mod b; mod c; mod d; mod e; use a::A;"),
            ("a.rs", "use crate::b::B;"),
            ("b.rs", "use crate::c::C;"),
            ("c.rs", "use crate::{a::A, d::D};"),
            ("d.rs", "use crate::e::E;"),
            ("e.rs", "use crate::d::D;"),
        ];
        let first = vec!["a.rs → b.rs (B)", "b.rs → c.rs (C)", "c.rs → a.rs (A)"];
        assert_eq!(circles(&files), [first, vec!["d.rs → e.rs (E)", "e.rs → d.rs (D)"]]);
    }

    #[test]
    fn a_reexport_is_an_import_only_if_the_file_uses_the_name_itself() {
        let with_folder = |code: &str| {
            let folder = format!("mod icon; pub use icon::icon; pub struct Size; {code}");
            let icon = "pub fn icon(size: super::Size) {}";
            circles(&[("lib.rs", "mod ui;"), ("ui/mod.rs", &folder), ("ui/icon.rs", icon)])
        };
        assert!(with_folder("").is_empty());
        assert_eq!(with_folder("fn f() { icon(Size) }").len(), 1);
    }

    #[test]
    fn tests_and_comments_make_no_circle() {
        let b = "/// [`crate::a::A`]\npub struct B; #[cfg(test)] mod tests { use crate::a::A; }";
        let files = [("lib.rs", "mod a; mod b;"), ("a.rs", "use crate::b::B;"), ("b.rs", b)];
        assert!(circles(&files).is_empty());
    }
}
