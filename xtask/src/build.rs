//! Builds the site and the native command.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::Args;

use crate::shell::{Shell, announce};

/// Where the site is built for `serve` and the tests, which leave dist/ alone.
pub const ROOT: &str = "target/sites/root";
const COMMAND: &str = "target/command";

/// Where the site will be served.
#[derive(Args)]
pub struct Address {
    /// The path of the site on its host
    #[arg(long, default_value = "/", value_parser = parse_base)]
    pub base: String,
    /// Such as https://example.org. Social previews need it to find their picture
    #[arg(long, value_parser = parse_origin)]
    origin: Option<String>,
}

impl Address {
    pub fn under(base: &str) -> Self {
        Self { base: base.to_owned(), origin: None }
    }

    pub fn origin(&self) -> &str {
        self.origin.as_deref().unwrap_or_default()
    }
}

fn is_plain(text: &str, punctuation: &str) -> bool {
    text.chars()
        .all(|character| character.is_ascii_alphanumeric() || punctuation.contains(character))
}

fn parse_base(text: &str) -> Result<String> {
    let segments: Vec<&str> = text.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_name = |segment: &&str| is_plain(segment, "-._~") && ![".", ".."].contains(segment);
    ensure!(
        segments.iter().all(is_name),
        "give a path such as /kalaha/, of letters a-z, digits and -._~ (the host goes in --origin)"
    );
    Ok(segments.iter().fold("/".to_owned(), |base, segment| base + segment + "/"))
}

fn parse_origin(text: &str) -> Result<String> {
    let origin = text.trim_end_matches('/');
    let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
    ensure!(
        host.is_some_and(|host| is_plain(host, "-.:")),
        "give a scheme and a host, such as https://example.org (the path goes in --base)"
    );
    Ok(origin.to_owned())
}

fn trunk(web: &Shell, folder: &str, address: &Address, options: &[&str]) -> Result<()> {
    announce(&format!("Building the site into {folder}. The first build takes some minutes"));
    fs::create_dir_all(folder)?;
    let build = ["build", "--release", "--dist", folder, "--public-url", &address.base];
    // Trunk refuses the usual `NO_COLOR=1`.
    let shell = web.clone().without(|name| name == "NO_COLOR");
    shell.with("KALAHA_ORIGIN", address.origin()).run("trunk", &[&build, options].concat())
}

pub fn build(web: &Shell, folder: &str, address: &Address) -> Result<()> {
    trunk(web, folder, address, &[])
}

pub fn build_root(web: &Shell) -> Result<()> {
    build(web, ROOT, &Address::under("/"))
}

/// A later version for the update tests. Without wasm-opt, its app and engine are other files.
pub fn build_next(web: &Shell, folder: &str) -> Result<()> {
    const TEMPLATE: &str = "next-version.html";
    let html = fs::read_to_string("index.html")?;
    fs::write(TEMPLATE, html.replace("data-wasm-opt=", r#"data-wasm-opt="0" data-was="#))?;
    let web = &web.clone().with("KALAHA_SKIP_WASM_OPT", "1");
    let built =
        trunk(web, folder, &Address::under("/"), &["--html-output", "index.html", TEMPLATE]);
    fs::remove_file(TEMPLATE)?;
    built
}

/// Uses the user's own compiler, which the command must build with.
pub fn build_command(own: &Shell) -> Result<()> {
    announce("Building the kalaha command");
    own.run("cargo", &["build", "--release", "--package", "kalaha-cli"])?;
    // The tests may run with another compiler's target folder, so they get a copy in a fixed place.
    let file = format!("kalaha{}", env::consts::EXE_SUFFIX);
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    fs::create_dir_all(COMMAND)?;
    fs::copy(target.join("release").join(&file), Path::new(COMMAND).join(file))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_gets_its_slashes() {
        for (text, base) in [("", "/"), ("/", "/"), ("kalaha", "/kalaha/"), ("/a/b/", "/a/b/")] {
            assert_eq!(parse_base(text).unwrap(), base);
        }
    }

    #[test]
    fn a_base_is_only_a_path() {
        for text in ["https://example.org/kalaha/", "./", "/a/../", "/a b/", "/a?b"] {
            assert!(parse_base(text).is_err(), "{text}");
        }
    }

    #[test]
    fn an_origin_has_a_scheme_and_no_path() {
        assert_eq!(parse_origin("https://example.org/").unwrap(), "https://example.org");
        for text in ["example.org", "https://", "https://example.org/kalaha/"] {
            assert!(parse_origin(text).is_err(), "{text}");
        }
    }
}
