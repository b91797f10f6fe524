use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

/// A folder of files. Their paths start at the folder, and use `/` on every system.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(path)).with_context(|| format!("cannot read {path}"))
    }

    pub fn read_text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.read(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let file = self.0.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&self.0))
            .and_then(|()| fs::write(&file, contents))
            .with_context(|| format!("cannot write {path}"))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
            .with_context(|| format!("cannot rename {from} to {to}"))
    }

    /// Replaces whatever is at `destination`.
    pub fn copy_to(&self, destination: PathBuf) -> Result<Self> {
        if destination.exists() {
            fs::remove_dir_all(&destination)?;
        }
        let copy = Self(destination);
        for path in self.files("")? {
            copy.write(&path, self.read(&path)?)?;
        }
        Ok(copy)
    }

    /// Every file below `folder`, which is empty or ends in `/`, in name order.
    pub fn files(&self, folder: &str) -> Result<Vec<String>> {
        let entries = fs::read_dir(self.0.join(folder));
        let mut files = Vec::new();
        for entry in entries.with_context(|| format!("cannot list {folder}"))? {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() {
                files.extend(self.files(&format!("{path}/"))?);
            } else {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }
}
