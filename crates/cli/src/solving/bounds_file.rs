//! A file of proven claims, one a line: a position, `>=` or `<=`, a margin, the work, and a checksum
//! that also covers the rules. Lines may be in any order, so files can be joined.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, anyhow, bail};
use kalaha_engine::{Bound, Claim};
use kalaha_rules::{Position, Rules, Side};
use xxhash_rust::xxh3::xxh3_64;

/// A claim with this much work, which is about a second, is written with those that it follows
/// from.
pub const RECORDED_WORK: u8 = 24;

const COLUMNS: usize = 5;
const SIGNS: [(Bound, &str); 2] = [(Bound::AtLeast, ">="), (Bound::AtMost, "<=")];

pub fn line(Claim { position, bound, margin, work }: Claim) -> String {
    let text = format!("{position}\t{}\t{margin}\t{work}", SIGNS[bound as usize].1);
    format!("{text}\t{}", checksum(position.rules(), &text))
}

fn checksum(rules: Rules, text: &str) -> String {
    format!("{:08x}", xxh3_64(format!("{rules}\t{text}").as_bytes()) as u32)
}

fn parse(line: &str) -> Option<Claim> {
    let (text, sum) = line.trim_matches(['\u{feff}', ' ', '\r', '\n']).rsplit_once('\t')?;
    let rules = Rules::ALL.into_iter().find(|rules| checksum(*rules, text) == sum)?;
    let [position, sign, margin, work] = text.split('\t').collect::<Vec<_>>().try_into().ok()?;
    Some(Claim {
        position: Position::parse(rules, position).ok().filter(is_bare)?,
        bound: SIGNS.into_iter().find(|it| it.1 == sign)?.0,
        margin: margin.parse().ok()?,
        work: work.parse().ok()?,
    })
}

fn is_bare(position: &Position) -> bool {
    position.turn() == Some(Side::South) && position.in_pits() == position.total()
}

/// The claims, and the bytes that they take. A last line that a stop cut off is left out.
pub fn parse_all(bytes: &[u8]) -> Result<(Vec<Claim>, usize)> {
    let (mut claims, mut length) = (Vec::new(), 0);
    for (number, line) in (1_u64..).zip(String::from_utf8_lossy(bytes).split_inclusive('\n')) {
        let is_cut_off = !line.ends_with('\n') && line.split('\t').count() <= COLUMNS;
        match parse(line) {
            Some(claim) => claims.push(claim),
            None if line.trim().is_empty() => {}
            None if is_cut_off && !claims.is_empty() => break,
            None => bail!("line {number} is damaged, or is not one proven bound: delete that line"),
        }
        length += line.len();
    }
    Ok((claims, length))
}

pub fn read(path: &Path) -> Result<Vec<Claim>> {
    let read = || Ok::<_, anyhow::Error>(parse_all(&fs::read(path)?)?.0);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub struct BoundsFile {
    path: PathBuf,
    state: Mutex<State>,
}

struct State {
    /// After a failed write nothing more is written, so only the last line can be cut off.
    file: io::Result<File>,
    claims: HashSet<Claim>,
}

impl BoundsFile {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || -> Result<State> {
            // Windows refuses to shorten a file that is open for appending. The lock keeps other
            // runs out, so it is safe to write at the end without that mode.
            let mut file =
                File::options().create(true).truncate(false).read(true).write(true).open(path)?;
            file.try_lock().or(Err(anyhow!("another run is using it")))?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let (claims, length) = parse_all(&bytes)?;
            file.set_len(length as u64)?;
            file.seek(SeekFrom::End(0))?;
            if bytes[..length].last().is_some_and(|last| *last != b'\n') {
                writeln!(file)?;
            }
            Ok(State { file: Ok(file), claims: claims.into_iter().collect() })
        };
        let state = open().with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Self { path: path.to_owned(), state: Mutex::new(state) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn claims(&self) -> Vec<Claim> {
        self.state().claims.iter().copied().collect()
    }

    pub fn append(&self, claims: &[Claim]) {
        let state = &mut *self.state();
        let mut text = String::new();
        for &claim in claims {
            if state.claims.insert(claim) {
                text += &(line(claim) + "\n");
            }
        }
        let Ok(file) = &mut state.file else { return };
        if let Err(error) = file.write_all(text.as_bytes()) {
            // The position may take hours yet, so this is said at once as well as after it.
            let _ = writeln!(io::stderr(), "cannot write {}: {error}", self.path.display());
            state.file = Err(error);
        }
    }

    /// Fails if any write has failed.
    pub fn check(&self) -> Result<()> {
        let failure = |error| anyhow!("cannot write {}: {error}", self.path.display());
        self.state().file.as_ref().map(|_| ()).map_err(failure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claim(margin: i8) -> Claim {
        let position = "3,3,3,3,3,3/0/3,3,3,3,3,3/0 s".parse().unwrap();
        Claim { position, bound: Bound::AtLeast, margin, work: 1 }
    }

    #[test]
    fn new_claims_follow_the_last_whole_line() {
        let (folder, [old, new]) = (tempfile::tempdir().unwrap(), [0, 2].map(claim).map(line));
        let path = folder.path().join("bounds.tsv");
        for ending in ["", "\n", "\n3,3,3,3,3,3/0/3,3"] {
            fs::write(&path, format!("{old}{ending}")).unwrap();
            BoundsFile::open(&path).unwrap().append(&[claim(0), claim(2)]);
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("{old}\n{new}\n"));
        }
    }

    /// Only Windows fails in append mode, but on any system that mode ignores a seek.
    #[test]
    fn the_file_is_not_opened_for_appending() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bounds.tsv");
        fs::write(&path, "\n").unwrap();
        let mut file = BoundsFile::open(&path).unwrap().state.into_inner().unwrap().file.unwrap();
        file.rewind().and_then(|()| file.write_all(b" ")).unwrap();
        drop(file);
        assert_eq!(fs::read(&path).unwrap(), b" ");
    }
}
