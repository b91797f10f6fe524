//! An endgame table on disk: its values, and then a checksum of those and of the file's name.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use kalaha_engine::EndgameTable;
use kalaha_rules::Rules;
use tempfile::Builder;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::progress;

/// This is part of the file's name, and must change whenever the table's layout does.
const LAYOUT: u8 = 1;

fn name(rules: Rules, stones: u8) -> String {
    format!("{rules}-{stones}.endgame{LAYOUT}")
}

pub fn is_kept(folder: Option<&Path>, rules: Rules, stones: u8) -> bool {
    folder.is_some_and(|folder| folder.join(name(rules, stones)).exists())
}

pub fn load_or_build(
    folder: Option<&Path>,
    rules: Rules,
    stones: u8,
    threads: usize,
) -> Result<EndgameTable> {
    let build = || {
        let _spinner = progress::spinner(format!("building the {stones}-stone endgame table"));
        Ok(EndgameTable::build(rules, stones, threads)?)
    };
    let Some(folder) = folder else { return build() };
    let name = name(rules, stones);
    let path = folder.join(&name);
    let checksum =
        |values: &[u8]| xxh3_64_with_seed(values, xxh3_64(name.as_bytes())).to_le_bytes();
    match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let unwritable = || format!("cannot write {}", path.display());
            let partial = || {
                let mut builder = Builder::new();
                builder.prefix(&name).suffix(".partial").make_in(folder, |it| File::create_new(it))
            };
            // A trial file shows before the long build whether the folder can be written.
            fs::create_dir_all(folder).and_then(|()| partial()).with_context(unwritable)?;
            let (table, mut file) = (build()?, partial().with_context(unwritable)?);
            let parts = [table.as_bytes(), &checksum(table.as_bytes())];
            parts.into_iter().try_for_each(|it| file.write_all(it)).with_context(unwritable)?;
            file.persist(&path).with_context(unwritable)?;
            Ok(table)
        }
        opened => EndgameTable::restore(rules, stones, |values| {
            let _spinner = progress::spinner(format!("reading {}", path.display()));
            let (mut file, mut kept) = (opened?, [0; size_of::<u64>()]);
            let is_whole = file.metadata()?.len() == (values.len() + kept.len()) as u64 && {
                file.read_exact(values).and_then(|()| file.read_exact(&mut kept))?;
                kept == checksum(values)
            };
            ensure!(is_whole, "it is damaged: delete it, and it is built again");
            Ok(())
        })
        .with_context(|| format!("cannot read {}", path.display())),
    }
}
