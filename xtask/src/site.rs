//! Runs npm to build the site, and Parlour to serve it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{root, run};

pub fn folder() -> PathBuf {
    root().join("frontends/web/site")
}

/// Installs the packages that the lock file lists, unless that has been done since it changed.
pub fn install_packages() -> Result<()> {
    ensure!(
        npm().arg("--version").output().is_ok(),
        "the site needs Node.js 20.19 or later, with npm; get it from https://nodejs.org"
    );

    let changed = |file| folder().join(file).metadata()?.modified();
    let installed = changed("node_modules/.package-lock.json").ok();
    if installed < Some(changed("package-lock.json")?) {
        run(npm().args(["ci", "--no-audit", "--no-fund", "--loglevel", "error"]))?;
    }
    Ok(())
}

pub fn build() -> Result<()> {
    run(npm().args(["run", "--silent", "build"]))?;
    eprintln!("The site is in target/web.");
    Ok(())
}

pub fn serve() -> Result<()> {
    run(Command::new("cargo")
        .current_dir(root())
        .args(["run", "--release", "--package", "parlour"])
        .args(["--", "web", "--dir", "target/web"]))
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}
