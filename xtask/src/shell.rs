//! Runs programs. `xshell::cmd!` works with this `Shell` as it does with xshell's own.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::Cmd;

/// Tells the user what happens next.
pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

/// Adds what xshell's shell lacks: a search path that can grow, and variables that are unset.
#[derive(Clone)]
pub struct Shell {
    inner: xshell::Shell,
    unset: Vec<OsString>,
}

impl Shell {
    /// The user's own environment. It also makes the repository's root the current folder.
    pub fn new() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        env::set_current_dir(Path::new(&package).parent().context("xtask has no parent")?)?;
        // `cargo run` describes xtask in these variables, and build scripts that see them run again.
        let describes_xtask = |name: &OsString| {
            let name = name.to_string_lossy();
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        };
        let unset = env::vars_os().map(|(name, _)| name).filter(describes_xtask).collect();
        Ok(Self { inner: xshell::Shell::new()?, unset })
    }

    pub fn in_folder(self, folder: &str) -> Self {
        self.inner.change_dir(folder);
        self
    }

    pub fn with_var(self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.inner.set_var(name, value);
        self
    }

    pub fn without_vars(mut self, names: &[&str]) -> Self {
        self.unset.extend(names.iter().map(OsString::from));
        self
    }

    /// Puts the programs of the installation at `prefix` first on the search path.
    pub fn with_programs_from(self, prefix: &Path) -> Result<Self> {
        let folders: &[&str] = if cfg!(windows) { &["bin", "Library/bin", ""] } else { &["bin"] };
        let added = folders.iter().map(|folder| prefix.join(folder));
        let path = self.inner.var_os("PATH").unwrap_or_default();
        Ok(self.with_var("PATH", env::join_paths(added.chain(env::split_paths(&path)))?))
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, self.inner.var_os("PATH"), self.inner.current_dir()).ok()
    }

    pub fn cmd(&self, program: &str) -> Cmd<'_> {
        // Windows would not find a script such as npm.cmd by its bare name.
        let file = if cfg!(windows) { self.find(program) } else { None };
        self.unset.iter().fold(self.inner.cmd(file.unwrap_or(program.into())), Cmd::env_remove)
    }

    /// The numbers of the program's version, or none if it does not run.
    pub fn version(&self, program: &str) -> Vec<u32> {
        let text = self.cmd(program).arg("--version").ignore_stderr().read();
        version_numbers(&text.unwrap_or_default())
    }
}

/// Runs a download, which would hang on a network that drops packets instead of refusing them.
pub fn run_within(limit: Duration, command: Cmd) -> Result<()> {
    let line = command.to_string();
    eprintln!("$ {line}");
    let mut child =
        Command::from(command).spawn().with_context(|| format!("cannot start `{line}`"))?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        bail!("`{line}` did not finish in {} s", limit.as_secs());
    };
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// The first version in a text such as `trunk 0.21.14`.
pub fn version_numbers(text: &str) -> Vec<u32> {
    let from_digit = text.trim_start_matches(|character: char| !character.is_ascii_digit());
    let version = from_digit.split([' ', '-', '\n']).next().unwrap_or_default();
    version.split('.').map_while(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use xshell::cmd;

    use super::*;

    #[test]
    fn versions_are_read_as_each_tool_prints_them() {
        assert_eq!(version_numbers("trunk 0.21.14"), [0, 21, 14]);
        assert_eq!(version_numbers("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(version_numbers("v20.20.2\n"), [20, 20, 2]);
        assert!(version_numbers("").is_empty());
    }

    #[cfg(unix)]
    #[test]
    fn a_command_that_hangs_is_stopped_and_named() {
        let shell = Shell::new().unwrap();
        let result = run_within(Duration::ZERO, cmd!(shell, "sleep 600"));
        assert_eq!(result.unwrap_err().to_string(), "`sleep 600` did not finish in 0 s");
    }

    #[cfg(unix)]
    #[test]
    fn a_variable_can_be_unset() {
        let shell =
            Shell::new().unwrap().with_var("A", "1").with_var("B", "2").without_vars(&["A"]);
        assert_eq!(cmd!(shell, "sh -c 'echo $A$B$CARGO_PKG_NAME'").read().unwrap(), "2");
    }
}
