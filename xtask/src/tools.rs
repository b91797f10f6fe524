//! Finds or installs what builds the site. Everything but rustup's target goes into the user's
//! cache folder, where the next checkout finds it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, BaseStrategy, app_strategy::choose_native_strategy};

use crate::shell::{Shell, announce, version_numbers};

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// conda-forge has the wasm library for few versions, and it only fits the same compiler.
const CONDA_RUST: &str = "1.96.0";
const BINARYEN: u32 = 121;
pub const RUSTUP_PATIENCE: Duration = Duration::from_secs(90);

fn cache() -> Result<PathBuf> {
    let folders =
        etcetera::choose_base_strategy().context("there is no home folder for the tools")?;
    Ok(folders.cache_dir().join("kalaha"))
}

/// A shell with a compiler for wasm, Trunk, wasm-bindgen and wasm-opt.
pub fn for_web(own: &Shell) -> Result<Shell> {
    let shell = compiler(own)?.preferring(&cache()?);
    // Trunk builds offline when it has no tool to download.
    shell.run("cargo", &["fetch"])?;
    let shell = wasm_opt(trunk(shell)?)?;
    wasm_bindgen(&shell)?;
    Ok(shell.with("TRUNK_SKIP_VERSION_CHECK", "true"))
}

fn builds_wasm(shell: &Shell) -> bool {
    let library = shell.read("rustc", &["--print", "target-libdir", "--target", WASM]);
    library.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn compiler(own: &Shell) -> Result<Shell> {
    if builds_wasm(own) {
        return Ok(own.clone());
    }
    let target = cache()?.join("target-conda");
    // Under `cargo xtask`, these name the outer compiler and its libraries.
    let outer = ["CARGO", "RUSTC", "RUSTDOC", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"];
    let conda = (own.clone().preferring(&cache()?.join("conda")))
        .without(|name| outer.contains(&name))
        .with("CARGO_TARGET_DIR", &target);

    if !builds_wasm(&conda) {
        announce(&format!("Installing Rust's {WASM} target with rustup"));
        match own.run_within(RUSTUP_PATIENCE, "rustup", &["target", "add", WASM]) {
            Ok(()) if builds_wasm(own) => return Ok(own.clone()),
            Ok(()) => eprintln!("The compiler in use is not rustup's."),
            Err(error) => eprintln!("{error}"),
        }
        let packages = [
            format!("rust={CONDA_RUST}"),
            format!("rust-std-{WASM}={CONDA_RUST}"),
            format!("trunk={TRUNK}"),
            format!("binaryen={BINARYEN}"),
        ];
        from_conda(own, "conda", &packages.each_ref().map(String::as_str)).with_context(|| {
            format!("Rust's {WASM} target is missing. Get it with `rustup target add {WASM}`")
        })?;
    }
    claim_target_folder(&conda, &target)?;
    Ok(conda)
}

/// Cargo tells changes by their time, so it would take another checkout's build for this one's.
/// The dependencies, which take the time, stay.
fn claim_target_folder(shell: &Shell, target: &Path) -> Result<()> {
    let marker = target.join("checkout");
    let checkout = env::current_dir()?.display().to_string();
    if fs::read_to_string(&marker).is_ok_and(|last| last != checkout) {
        shell.run("cargo", &["clean", "--workspace"])?;
        shell.run("cargo", &["clean", "--workspace", "--target", WASM])?;
        shell.run("cargo", &["clean", "--workspace", "--target", WASM, "--profile", "web"])?;
    }
    fs::create_dir_all(target)?;
    Ok(fs::write(marker, checkout)?)
}

fn from_conda(shell: &Shell, name: &str, packages: &[&str]) -> Result<()> {
    let manager = (["micromamba", "mamba", "conda"].into_iter())
        .find(|manager| shell.find(manager).is_some())
        .context("conda-forge has it too, but micromamba is not installed")?;
    let prefix = cache()?.join(name).display().to_string();
    announce(&format!("Installing {} from conda-forge into {prefix}", packages.join(", ")));
    let create =
        ["create", "--yes", "--prefix", &prefix, "--override-channels", "-c", "conda-forge"];
    shell.run(manager, &[&create, packages].concat())
}

/// A shell in which `is_there` holds, by way of a conda-forge package if need be.
pub fn or_conda(shell: &Shell, package: &str, is_there: impl Fn(&Shell) -> bool) -> Result<Shell> {
    if is_there(shell) {
        return Ok(shell.clone());
    }
    let name = format!("conda-{}", package.replace('=', "-"));
    let extended = shell.clone().preferring(&cache()?.join(&name));
    if !is_there(&extended) {
        from_conda(shell, &name, &[package])?;
    }
    Ok(extended)
}

/// Builds without optimising, which takes a quarter of the time.
fn from_source(shell: &Shell, package: &str, version: &str, options: &[&str]) -> Result<()> {
    let root = cache()?.display().to_string();
    announce(&format!("Building {package} {version} into {root}. This takes a few minutes, once"));
    let install = ["install", package, "--version", version, "--root", &root, "--force"];
    let quickly = ["--debug", "--config", "profile.dev.debug=false"];
    let shell = shell.clone().without(|name| name == "CARGO_TARGET_DIR");
    (shell.run("cargo", &[&install[..], &quickly, options].concat()))
        .with_context(|| without_building(package, version))
}

fn without_building(package: &str, version: &str) -> String {
    format!(
        "{package} did not build here. Put a ready-made {version} on the PATH: get it with \
         `cargo binstall {package}@{version}`, or from its releases on GitHub"
    )
}

/// Trunk locks a libdeflate that asks GCC for `evex512`, which GCC 16 no longer knows, unless this
/// macro says that the feature is already on.
fn c_flags_for_trunk(own: Option<&str>) -> String {
    own.into_iter().chain(["-D__EVEX512__"]).collect::<Vec<_>>().join(" ")
}

fn trunk(shell: Shell) -> Result<Shell> {
    let fits = |shell: &Shell| {
        let (found, wanted) = (shell.version("trunk"), version_numbers(TRUNK));
        found >= wanted && found.starts_with(&wanted[..2])
    };
    or_conda(&shell, &format!("trunk={TRUNK}"), fits).or_else(|_| {
        let flags = c_flags_for_trunk(env::var("CFLAGS").ok().as_deref());
        from_source(&shell.clone().with("CFLAGS", flags), "trunk", TRUNK, &["--locked"])?;
        Ok(shell)
    })
}

fn wasm_opt(shell: Shell) -> Result<Shell> {
    let fits = |shell: &Shell| shell.version("wasm-opt") >= vec![BINARYEN];
    Ok(match or_conda(&shell, &format!("binaryen={BINARYEN}"), fits) {
        Ok(shell) => shell.with("TRUNK_OFFLINE", "true"),
        Err(_) => {
            announce(&format!(
                "Trunk downloads wasm-opt {BINARYEN}, once. Without internet, get it with \
                 `micromamba install -c conda-forge binaryen={BINARYEN}`"
            ));
            // Trunk has it by the time that its hook needs it too.
            let downloads = choose_native_strategy(AppStrategyArgs {
                top_level_domain: "dev".into(),
                author: "trunkrs".into(),
                app_name: "trunk".into(),
            })?;
            let version = format!("version_{BINARYEN}");
            let shell = shell.preferring(&downloads.in_cache_dir(format!("wasm-opt-{version}")));
            shell.with("TRUNK_TOOLS_WASM_OPT", version)
        }
    })
}

/// The command must be of the very version of the library.
fn wasm_bindgen(shell: &Shell) -> Result<()> {
    let id = shell.read("cargo", &["pkgid", "wasm-bindgen"])?;
    let (_, version) = id.rsplit_once('@').context("Cargo.lock has no wasm-bindgen")?;
    if shell.version("wasm-bindgen") == version_numbers(version) {
        return Ok(());
    }
    from_source(shell, "wasm-bindgen-cli", version, &["--bin", "wasm-bindgen"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_own_c_flags_are_kept() {
        assert_eq!(c_flags_for_trunk(Some("-O1")), "-O1 -D__EVEX512__");
        assert_eq!(c_flags_for_trunk(None), "-D__EVEX512__");
    }

    #[test]
    fn a_failed_build_is_not_suggested_again() {
        let advice = without_building("trunk", TRUNK);
        assert!(advice.contains(&format!("binstall trunk@{TRUNK}")));
        assert!(!advice.contains("cargo install"));
    }
}
