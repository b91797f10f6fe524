use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// Tells the user what happens next.
pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

/// A folder, a search path and variables to run programs with.
#[derive(Clone)]
pub struct Shell {
    folder: PathBuf,
    path: Vec<PathBuf>,
    variables: BTreeMap<OsString, OsString>,
}

impl Shell {
    /// The user's own environment. Also makes the repository's root the current folder.
    pub fn new() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let folder = Path::new(&package).parent().context("xtask has no parent")?.to_owned();
        env::set_current_dir(&folder)?;
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let shell = Self { folder, path, variables: env::vars_os().collect() };
        // `cargo run` describes xtask in these, and build scripts that see them run again.
        Ok(shell
            .without(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")))
    }

    pub fn inside(mut self, folder: &str) -> Self {
        self.folder.push(folder);
        self
    }

    pub fn with(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.insert(name.into(), value.into());
        self
    }

    pub fn without(mut self, is_unwanted: impl Fn(&str) -> bool) -> Self {
        self.variables.retain(|name, _| !is_unwanted(&name.to_string_lossy()));
        self
    }

    /// Looks for programs in an installation's folders first.
    pub fn preferring(mut self, prefix: &Path) -> Self {
        let folders: &[&str] = if cfg!(windows) { &["bin", "Library/bin", ""] } else { &["bin"] };
        self.path.splice(..0, folders.iter().map(|folder| prefix.join(folder)));
        self
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), &self.folder).ok()
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Result<Command> {
        let file = self.find(program).with_context(|| format!("{program} is not installed"))?;
        let mut command = Command::new(file);
        command.args(arguments).current_dir(&self.folder).env_clear().envs(&self.variables);
        command.env("PATH", env::join_paths(&self.path)?);
        Ok(command)
    }

    /// Shows the command and its output.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        let (line, mut child) = self.spawn(program, arguments)?;
        succeeded(&line, child.wait()?)
    }

    /// For downloads, which hang where the network drops packets instead of refusing them.
    pub fn run_within(&self, limit: Duration, program: &str, arguments: &[&str]) -> Result<()> {
        let (line, mut child) = self.spawn(program, arguments)?;
        if let Some(status) = child.wait_timeout(limit)? {
            return succeeded(&line, status);
        }
        child.kill()?;
        child.wait()?;
        bail!("`{line}` did not finish in {} s", limit.as_secs())
    }

    fn spawn(&self, program: &str, arguments: &[&str]) -> Result<(String, Child)> {
        let line = format!("{program} {}", arguments.join(" "));
        eprintln!("$ {line}");
        let child = self.command(program, arguments)?.spawn();
        let child = child.with_context(|| format!("cannot start `{line}`"))?;
        Ok((line, child))
    }

    /// What the command prints, trimmed.
    pub fn read(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let output = self.command(program, arguments)?.stdin(Stdio::null()).output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{program} {}` failed: {errors}", arguments.join(" "));
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// The numbers of the program's version, or none if it does not run.
    pub fn version(&self, program: &str) -> Vec<u32> {
        version_numbers(&self.read(program, &["--version"]).unwrap_or_default())
    }
}

fn succeeded(line: &str, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// The first version in a text such as `trunk 0.21.14`.
pub fn version_numbers(text: &str) -> Vec<u32> {
    let from_digit = text.trim_start_matches(|character: char| !character.is_ascii_digit());
    let version =
        from_digit.split(|character: char| character != '.' && !character.is_ascii_digit());
    version.take(1).flat_map(|version| version.split('.')).map_while(|n| n.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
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
        let result = Shell::new().unwrap().run_within(Duration::ZERO, "sleep", &["600"]);
        assert_eq!(result.unwrap_err().to_string(), "`sleep 600` did not finish in 0 s");
    }
}
