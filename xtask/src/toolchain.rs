//! Finds or installs a Rust toolchain that can build for WebAssembly.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{root, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";

/// A value for `PATH` under which `cargo` can build for [`TARGET`].
pub fn search_path() -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let second_toolchain = root().join(format!("target/wasm-rust-{CONDA_VERSION}"));
    let programs = second_toolchain.join("bin");

    if has_target() {
        return Ok(path);
    }
    if !programs.join("rustc").exists() {
        if run(installer("rustup").args(["target", "add", TARGET])).is_ok() {
            return Ok(path);
        }
        install_from_conda_forge(&second_toolchain).with_context(|| {
            format!("Rust's {TARGET} target is missing; `rustup target add {TARGET}` installs it")
        })?;
    }
    let folders = [programs].into_iter().chain(env::split_paths(&path));
    Ok(env::join_paths(folders)?)
}

fn has_target() -> bool {
    let answer = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// Where rustup cannot add the target, conda-forge has a second toolchain that includes it.
fn install_from_conda_forge(folder: &Path) -> Result<()> {
    run(installer("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(folder)
        .arg(format!("rust={CONDA_VERSION}"))
        .arg(format!("rust-std-{TARGET}={CONDA_VERSION}")))
}

/// An installer's chatter is kept out of standard output, where a script reads the `PATH`.
fn installer(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdout(io::stderr());
    command
}
