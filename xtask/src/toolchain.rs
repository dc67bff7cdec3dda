//! Finds or installs a Rust toolchain that can build for WebAssembly, or for other systems.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{root, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";

/// A value for `PATH` under which `cargo` can build for all of `targets`.
pub fn search_path(targets: &[&str]) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let name = format!("rust-{CONDA_VERSION}-{}", targets.join("-"));
    let second_toolchain = root().join("target").join(name);
    let programs = second_toolchain.join("bin");

    if targets.iter().copied().all(has_target) {
        return Ok(path);
    }
    if !programs.join("rustc").exists() {
        if run(installer("rustup").args(["target", "add"]).args(targets)).is_ok() {
            return Ok(path);
        }
        install_from_conda_forge(&second_toolchain, targets).with_context(|| {
            let names = targets.join(" ");
            format!("Rust lacks a target; `rustup target add {names}` installs it")
        })?;
    }
    let folders = [programs].into_iter().chain(env::split_paths(&path));
    Ok(env::join_paths(folders)?)
}

fn has_target(target: &str) -> bool {
    let answer = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", target])
        .output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// Where rustup cannot add the targets, conda-forge has a second toolchain that includes them.
fn install_from_conda_forge(folder: &Path, targets: &[&str]) -> Result<()> {
    let library = |target| format!("rust-std-{target}={CONDA_VERSION}");
    run(installer("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(folder)
        .arg(format!("rust={CONDA_VERSION}"))
        .args(targets.iter().map(library)))
}

/// An installer's chatter is kept out of standard output, where a script reads the `PATH`.
fn installer(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdout(io::stderr());
    command
}
