//! The build steps that Cargo cannot do by itself. Run them with `cargo xtask`.
#![expect(
    clippy::print_stderr,
    clippy::print_stdout,
    reason = "it is run by a person or by CI, who read to the end"
)]

mod pictures;
mod site;
mod toolchain;
mod wasm;
mod wheel;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Parlour's build steps
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the web site into target/web
    Web {
        /// Then serve it on this computer
        #[arg(long)]
        serve: bool,
        /// Build quickly, into a larger and slower site
        #[arg(long)]
        dev: bool,
    },
    /// Build only the parts of the site that come from Rust, for `npm run dev`
    Wasm {
        /// Build quickly, into larger and slower modules
        #[arg(long)]
        dev: bool,
        /// Build just this module
        #[arg(long, value_parser = wasm::MODULES)]
        only: Option<String>,
    },
    /// Build the Python package, with the site in it, into target/wheels
    Wheel(wheel::Wheel),
    /// Install Rust's targets if they are missing, and print a PATH that has them
    Toolchain {
        #[arg(default_value = toolchain::TARGET)]
        targets: Vec<String>,
    },
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Web { serve, dev } => {
                build_site(dev)?;
                if serve {
                    site::serve()?;
                }
            }
            Self::Wasm { dev, only } => generate(dev, only.as_deref())?,
            Self::Wheel(wheel) => {
                if !wheel.keep_site {
                    build_site(wheel.dev)?;
                }
                wheel.build()?;
            }
            Self::Toolchain { targets } => {
                let targets = Vec::from_iter(targets.iter().map(String::as_str));
                println!("{}", toolchain::search_path(&targets)?.display());
            }
        }
        Ok(())
    }
}

fn build_site(is_dev: bool) -> Result<()> {
    site::install_packages()?;
    generate(is_dev, None)?;
    site::build()
}

/// Makes everything that the site imports from its `generated` folder.
fn generate(is_dev: bool, only: Option<&str>) -> Result<()> {
    let folder = site::folder().join("generated");
    wasm::build(&folder, is_dev, only)?;

    let pictures = folder.join("pictures");
    if !is_dev || !pictures::are_in(&pictures) {
        pictures::paint(&pictures)?;
    }
    Ok(())
}

/// The top folder of the repository.
fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// Runs `command` to its end, and fails if it does.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
