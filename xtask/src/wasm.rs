//! Builds the bridge as WebAssembly modules, each with its JavaScript and its TypeScript types.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{root, run};

/// Each module's name, by which the site imports it. It is also a feature of the bridge.
pub const MODULES: [&str; 8] = [
    "engine", "solver", "print", "animals", "maze", "pacman", "robots", "slide",
];

/// Builds every module, or `only` the one with that name.
pub fn build(folder: &Path, is_dev: bool, only: Option<&str>) -> Result<()> {
    fs::create_dir_all(folder)?;
    let is_wanted = |name: &&str| only.is_none_or(|only| only == *name);

    for name in MODULES.into_iter().filter(is_wanted) {
        if is_dev && !["engine", "solver", "print"].contains(&name) {
            stand_in_for(name, folder)?;
            continue;
        }
        Bindgen::new()
            .input_path(compile(name, is_dev)?)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .remove_name_section(!is_dev)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(folder)?;
    }
    Ok(())
}

/// Returns the path of the WebAssembly. Each module is compiled by itself, so that none gains the
/// features that another asks for.
fn compile(name: &str, is_dev: bool) -> Result<PathBuf> {
    let profile = if is_dev { "web-dev" } else { "web-release" };
    let target_folder = root().join("target");

    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(root())
        .env("PATH", toolchain::search_path(&[toolchain::TARGET])?)
        .args(["build", "--locked", "--package", "parlour-web"])
        .args(["--example", name])
        .args(["--no-default-features", "--features", name])
        .args(["--profile", profile, "--target", TARGET, "--target-dir"])
        .arg(&target_folder);
    if !is_dev {
        // Every browser that can show the site has vector instructions, which speed up pictures.
        let flags = flags_that_hide_paths() + "\x1f-Ctarget-feature=+simd128";
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
    }
    run(&mut cargo)?;

    let file = format!("{TARGET}/{profile}/examples/{name}.wasm");
    Ok(target_folder.join(file))
}

/// To save time, the module with every game stands in for the one called `name`.
fn stand_in_for(name: &str, folder: &Path) -> Result<()> {
    const EXPORTS: &str = "export * from './engine.js';\nexport { default } from './engine.js';\n";
    for ending in ["js", "d.ts"] {
        fs::write(folder.join(format!("{name}.{ending}")), EXPORTS)?;
    }
    Ok(())
}

/// A panic's message names its source file, which must not give away the builder's folders.
fn flags_that_hide_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| home.join("registry/src").read_dir().ok());
    let registries = registries.into_iter().flatten().flatten();

    let folders = registries.map(|entry| entry.path()).chain([root()]);
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    flags.collect::<Vec<_>>().join("\x1f")
}
