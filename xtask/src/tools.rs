//! Finds or installs the tools that build the site.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, app_strategy::choose_native_strategy};
use xshell::cmd;

use crate::{
    install::{self, cache},
    shell::{Shell, announce, run_within, version_numbers},
};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The command is only compiled for these, and not run.
pub const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
pub const RUSTUP_TIMEOUT: Duration = Duration::from_secs(90);
const TRUNK: &str = "0.21.14";
/// conda-forge has the wasm library for only a few versions, and each needs its own compiler.
const CONDA_RUST: &str = "1.96.0";
const BINARYEN: u32 = 121;

/// A shell with a compiler for wasm, Trunk, wasm-bindgen and wasm-opt.
pub fn for_web(user: &Shell) -> Result<Shell> {
    let shell = with_compiler(user)?.with_programs_from(&cache()?)?;
    // Trunk is told to stay offline when it has no tool to download, so the crates must be here.
    cmd!(shell, "cargo fetch").run()?;
    let shell = with_wasm_opt(with_trunk(shell)?)?;
    install_wasm_bindgen(&shell)?;
    hide_own_folders()?;
    Ok(shell.with_var("TRUNK_SKIP_VERSION_CHECK", "true"))
}

/// A panic's message has the path of its source file, and so the wasm would name the builder's
/// home. The flags go in a file, since Cargo would split a variable at each space in a path.
fn hide_own_folders() -> Result<()> {
    let home = env::home_dir().context("the home folder is unknown")?;
    let cargo = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    let flags = [(home, "~"), (cargo, "cargo")]
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
    // A list of strings is written the same way in JSON and in TOML.
    let config = format!("[target.{WASM}]\nrustflags = {}\n", serde_json::to_string(&flags)?);
    Ok(fs::write(".cargo/folders.toml", config)?)
}

fn builds_for(shell: &Shell, target: &str) -> bool {
    let library =
        cmd!(shell, "rustc --print target-libdir --target {target}").ignore_stderr().read();
    library.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// Gives the compiler of [`for_web`] one more target, from where that compiler came.
pub fn add_target(web: &Shell, target: &str) -> Result<()> {
    if builds_for(web, target) {
        return Ok(());
    }
    let prefix = cache()?.join("conda");
    match web.find("rustc").is_some_and(|rustc| rustc.starts_with(&prefix)) {
        true => install::from_conda(web, &prefix, &[format!("rust-std-{target}={CONDA_RUST}")]),
        false => run_within(RUSTUP_TIMEOUT, cmd!(web, "rustup target add {target}")),
    }
}

/// Prefers the user's own compiler, and falls back to one from conda-forge.
fn with_compiler(user: &Shell) -> Result<Shell> {
    if builds_for(user, WASM) {
        return Ok(user.clone());
    }
    let (prefix, target) = (cache()?.join("conda"), cache()?.join("target-conda"));
    // Under `cargo xtask`, these variables name the user's compiler and its libraries.
    let outer = ["CARGO", "RUSTC", "RUSTDOC", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"];
    let conda = user.clone().with_programs_from(&prefix)?;
    let conda = conda.without_vars(&outer).with_var("CARGO_TARGET_DIR", &target);

    if !builds_for(&conda, WASM) {
        announce(&format!("Installing Rust's {WASM} target with rustup"));
        match run_within(RUSTUP_TIMEOUT, cmd!(user, "rustup target add {WASM}")) {
            Ok(()) if builds_for(user, WASM) => return Ok(user.clone()),
            Ok(()) => eprintln!("The compiler in use is not rustup's."),
            Err(error) => eprintln!("{error}"),
        }
        let packages = [
            format!("rust={CONDA_RUST}"),
            format!("rust-std-{WASM}={CONDA_RUST}"),
            format!("trunk={TRUNK}"),
            format!("binaryen={BINARYEN}"),
        ];
        install::from_conda(user, &prefix, &packages).with_context(|| {
            format!("Rust's {WASM} target is missing. Get it with `rustup target add {WASM}`")
        })?;
    }
    forget_other_checkout(&conda, &target)?;
    Ok(conda)
}

/// Checkouts share the `target` folder, and Cargo detects changes by file times, so it could take
/// another checkout's build for this one's. The dependencies are kept, since they take the longest.
fn forget_other_checkout(shell: &Shell, target: &Path) -> Result<()> {
    let marker = target.join("checkout");
    let checkout = env::current_dir()?.display().to_string();
    if fs::read_to_string(&marker).is_ok_and(|last| last != checkout) {
        cmd!(shell, "cargo clean --workspace").run()?;
        for other in [WASM].into_iter().chain(OTHER_SYSTEMS) {
            cmd!(shell, "cargo clean --workspace --target {other}").run()?;
        }
        cmd!(shell, "cargo clean --workspace --target {WASM} --profile web").run()?;
    }
    fs::create_dir_all(target)?;
    Ok(fs::write(marker, checkout)?)
}

fn with_trunk(shell: Shell) -> Result<Shell> {
    let is_installed = |shell: &Shell| {
        let (found, wanted) = (shell.version("trunk"), version_numbers(TRUNK));
        found >= wanted && found.starts_with(&wanted[..2])
    };
    if let Ok(shell) = install::if_missing(&shell, &format!("trunk={TRUNK}"), is_installed) {
        return Ok(shell);
    }
    // Trunk's libdeflate asks GCC for `evex512`, which GCC 16 no longer knows, unless this macro
    // says that the feature is already on.
    let flags = format!("{} -D__EVEX512__", env::var("CFLAGS").unwrap_or_default());
    install::from_source(&shell.clone().with_var("CFLAGS", flags), "trunk", TRUNK, &["--locked"])?;
    Ok(shell)
}

fn with_wasm_opt(shell: Shell) -> Result<Shell> {
    let is_installed = |shell: &Shell| shell.version("wasm-opt") >= vec![BINARYEN];
    if let Ok(shell) = install::if_missing(&shell, &format!("binaryen={BINARYEN}"), is_installed) {
        return Ok(shell.with_var("TRUNK_OFFLINE", "true"));
    }
    announce(&format!(
        "Trunk downloads wasm-opt {BINARYEN}, once. Without internet, get it with \
         `micromamba install -c conda-forge binaryen={BINARYEN}`"
    ));
    // Trunk's hook needs wasm-opt too, and runs after Trunk has downloaded it to this folder.
    let trunk = choose_native_strategy(AppStrategyArgs {
        top_level_domain: "dev".into(),
        author: "trunkrs".into(),
        app_name: "trunk".into(),
    })?;
    let version = format!("version_{BINARYEN}");
    let shell = shell.with_programs_from(&trunk.in_cache_dir(format!("wasm-opt-{version}")))?;
    Ok(shell.with_var("TRUNK_TOOLS_WASM_OPT", version))
}

/// The command must have exactly the same version as the library.
fn install_wasm_bindgen(shell: &Shell) -> Result<()> {
    let id = cmd!(shell, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').context("Cargo.lock has no wasm-bindgen")?;
    if shell.version("wasm-bindgen") == version_numbers(version) {
        return Ok(());
    }
    install::from_source(shell, "wasm-bindgen-cli", version, &["--bin", "wasm-bindgen"])
}
