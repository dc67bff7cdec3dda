//! Builds the Python package, with the site in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::{root, run};

const MATURIN: &str = "maturin>=1.16,<2";

#[derive(Args)]
pub struct Wheel {
    /// Build quickly, into a larger and slower package
    #[arg(long)]
    pub dev: bool,
    /// Use the site that is in target/web, and do not build it again
    #[arg(long)]
    pub keep_site: bool,
    /// On Linux, link with Zig, so that the wheel runs on systems as old as manylinux2014
    #[arg(long)]
    portable: bool,
    /// Also make a source package, which has the site in it and so needs only Rust to install
    #[arg(long)]
    sdist: bool,
}

impl Wheel {
    pub fn build(&self) -> Result<()> {
        let site = root().join("target/web");
        ensure!(
            site.join("index.html").exists(),
            "there is no site; run `cargo xtask web`"
        );
        let copy = root().join("frontends/python/parlour/site");
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }

        let programs = self.install_maturin()?;
        copy_folder(&site, &copy).context("cannot copy the site into the package")?;
        let built = self.run_maturin(&programs);
        // A copy that stayed would go stale, and get into packages that pip builds from here.
        fs::remove_dir_all(&copy)?;
        built
    }

    fn run_maturin(&self, programs: &Path) -> Result<()> {
        // maturin looks for Python, and for Zig within it, on the PATH.
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [programs.to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&path));
        let path = std::env::join_paths(folders)?;
        let maturin = |verb| {
            let mut command = Command::new(programs.join("maturin"));
            command.current_dir(root()).env("PATH", &path);
            command.args([verb, "--out", "target/wheels"]);
            command
        };

        let mut build = maturin("build");
        build.args(["--profile", if self.dev { "wheel-dev" } else { "release" }]);
        if self.portable && cfg!(target_os = "linux") {
            build.args(["--zig", "--compatibility", "manylinux2014"]);
        }
        run(&mut build)?;
        if self.sdist {
            run(&mut maturin("sdist"))?;
        }
        Ok(())
    }

    /// Installs maturin into an environment of its own, and returns that one's folder of programs.
    fn install_maturin(&self) -> Result<PathBuf> {
        let environment = root().join("target/maturin");
        let programs = environment.join(if cfg!(windows) { "Scripts" } else { "bin" });
        if !programs.exists() {
            let python = if cfg!(windows) { "python" } else { "python3" };
            run(Command::new(python).args(["-m", "venv"]).arg(&environment))
                .context("the wheel needs Python 3.10 or later, with its venv module")?;
        }

        let zig = (self.portable && cfg!(target_os = "linux")).then_some("ziglang");
        run(Command::new(programs.join("python"))
            .args([
                "-m",
                "pip",
                "install",
                "--quiet",
                "--disable-pip-version-check",
                MATURIN,
            ])
            .args(zig))?;
        Ok(programs)
    }
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
