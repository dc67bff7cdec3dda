//! Builds the bridges as WebAssembly, with their JavaScript and their TypeScript types.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{root, run};

/// Each bridge's package, and the name by which the site imports it.
pub const MODULES: &[(&str, &str)] = &[("parlour-web", "engine"), ("parlour-web-solver", "solver")];

/// Builds every module, or `only` the one with that name.
pub fn build(folder: &Path, is_dev: bool, only: Option<&str>) -> Result<()> {
    let profile = if is_dev { "web-dev" } else { "web-release" };
    let target_folder = root().join("target");
    let search_path = toolchain::search_path()?;

    // Each is built by itself, so that none gains the features that another asks for.
    for (package, name) in MODULES {
        if only.is_some_and(|only| only != *name) {
            continue;
        }
        let mut cargo = Command::new("cargo");
        cargo
            .current_dir(root())
            .env("PATH", &search_path)
            .args(["build", "--locked", "--package", package])
            .args(["--profile", profile, "--target", TARGET, "--target-dir"])
            .arg(&target_folder);
        if !is_dev {
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_that_hide_paths());
        }
        run(&mut cargo)?;

        let file = package.replace('-', "_") + ".wasm";
        Bindgen::new()
            .input_path(target_folder.join(TARGET).join(profile).join(file))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .generate(folder)?;
    }
    Ok(())
}

/// A panic's message names its source file, which must not give away the builder's folders.
fn flags_that_hide_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let registries = cargo_home.and_then(|home| home.join("registry/src").read_dir().ok());
    let registries = registries.into_iter().flatten().flatten();

    let folders = registries.map(|entry| entry.path()).chain([root()]);
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    flags.collect::<Vec<_>>().join("\x1f")
}
