//! The leaves that the checker has verified, one a line, so that logs can be joined.
//!
//! A line does not look like the prover's, so a file of its bounds can never pass for a log.

use std::{
    collections::HashSet,
    fs::File,
    io::{Read, Write},
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, ensure};
use kalaha_checker::Claim;

const FIRST_WORDS: &str = "verified: ";

pub fn in_words(Claim { board, target, reaches }: Claim) -> String {
    let [mine, theirs] = board.sides().map(|side| side.map(|it| it.to_string()).join(","));
    let (sense, margin) = if reaches { ("least", target) } else { ("most", target - 1) };
    format!("the margin in {mine}/0/{theirs}/0 s is at {sense} {margin:+}.")
}

#[derive(Default)]
pub struct LeafLog(Mutex<(HashSet<String>, Option<File>)>);

impl LeafLog {
    /// With no path, the leaves are remembered only for this run.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let open = || {
            let mut file = File::options().create(true).read(true).append(true).open(path)?;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            ensure!(text.is_empty() || text.starts_with(FIRST_WORDS), "it is not a log of leaves");
            if !text.is_empty() && !text.ends_with('\n') {
                writeln!(file)?;
            }
            let leaves = text.lines().filter_map(|line| line.strip_prefix(FIRST_WORDS));
            Ok(Self(Mutex::new((leaves.map(str::to_owned).collect(), Some(file)))))
        };
        open().with_context(|| format!("cannot use {}", path.display()))
    }

    fn state(&self) -> MutexGuard<'_, (HashSet<String>, Option<File>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has(&self, leaf: Claim) -> bool {
        self.state().0.contains(&in_words(leaf))
    }

    pub fn add(&self, leaf: Claim) -> Result<()> {
        let ((leaves, file), words) = (&mut *self.state(), in_words(leaf));
        if let Some(file) = file {
            let line = format!("{FIRST_WORDS}{words}\n");
            file.write_all(line.as_bytes()).context("cannot write the log")?;
        }
        leaves.insert(words);
        Ok(())
    }
}
