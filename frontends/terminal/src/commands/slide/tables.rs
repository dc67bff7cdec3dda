//! `parlour slide tables`

use std::ops::ControlFlow;

use anyhow::Result;
use clap::Subcommand;
use parlour_slide::{Board, Solver, TableKind, TableSet};
use serde::Serialize;

use crate::commands::jobs::Jobs;
use crate::commands::progress::Progress;
use crate::commands::{Status, one_of, streams};
use crate::disk::{Folders, TableCache};
use crate::ui::text;

pub const EXAMPLES: &str = "Examples:
  parlour slide tables build large
  parlour slide tables list
  parlour slide tables clear";

#[derive(Subcommand)]
#[command(disable_help_subcommand = true)]
pub enum Verb {
    /// Build a set of 4x4 tables, unless a sound one is cached
    #[command(after_help = EXAMPLES)]
    Build {
        /// Small is 3 MB. Large is 196 MB, and needs 600 MB of memory to build.
        #[arg(default_value = "small", value_parser = one_of(TableSet::ALL, TableSet::name))]
        set: TableSet,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Check and list the cached tables
    #[command(after_help = EXAMPLES)]
    List {
        /// Print a JSON object for each set
        #[arg(long)]
        json: bool,
    },
    /// Delete the cached tables
    #[command(after_help = EXAMPLES)]
    Clear,
}

#[derive(Serialize)]
struct Listing {
    size: String,
    tables: &'static str,
    bytes: u64,
    sound: bool,
    file: String,
    blank: [usize; 2],
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        let cache = Folders::locate()?.tables();
        match self {
            Self::Build { set, jobs } => jobs.pool()?.install(|| build_and_save(&cache, set))?,
            Self::List { json } => list(&cache, json)?,
            Self::Clear => {
                let count = text::counted(cache.clear()?, "file");
                streams::print_line(format_args!("Deleted {count}"))?;
            }
        }
        Ok(Status::Success)
    }
}

/// Loads a solver from the cache, or builds its tables. The solver works without the cache, so a
/// problem with the cache gives only a warning.
pub fn solver(kind: TableKind) -> Result<Solver> {
    let cache = Folders::locate().map(|folders| folders.tables());
    if let Some(solver) = cache.as_ref().ok().and_then(|cache| load(cache, kind)) {
        return Ok(solver);
    }

    let solver = build(kind)?;
    if let Err(error) = cache.and_then(|cache| save(&cache, &solver)) {
        streams::note(format_args!(
            "warning: the tables are not cached: {error:#}"
        ));
    }
    Ok(solver)
}

fn load(cache: &TableCache, kind: TableKind) -> Option<Solver> {
    cache.load(kind).unwrap_or_else(|error| {
        streams::note(format_args!("warning: {error:#}; building them again"));
        None
    })
}

fn build(kind: TableKind) -> Result<Solver> {
    let progress = Progress::new("Building tables", 1);
    Ok(Solver::build_for(kind, |done, total| {
        progress.set(done, total);
        ControlFlow::Continue(())
    })?)
}

fn save(cache: &TableCache, solver: &Solver) -> Result<()> {
    let progress = Progress::new("Saving tables", 1);
    cache.save(solver, |done, total| progress.set(done, total))
}

fn build_and_save(cache: &TableCache, set: TableSet) -> Result<()> {
    let kind = TableKind::for_goal(&Board::goal(TableCache::CLASSIC_SIZE)?, set);
    if load(cache, kind).is_none() {
        save(cache, &build(kind)?)?;
    }
    let path = cache.path(kind);
    streams::print_line(format_args!(
        "The {} tables are in {}",
        set.name(),
        path.display()
    ))
}

fn list(cache: &TableCache, json: bool) -> Result<()> {
    let entries = cache.entries();
    if entries.is_empty() {
        streams::note(
            "no tables are cached; `slide solve` builds the small ones when it needs them",
        );
    }

    for entry in entries {
        let (kind, bytes) = (entry.kind, entry.bytes);
        let size = kind.size();
        let listing = Listing {
            size: size.to_string(),
            tables: kind.set().name(),
            bytes,
            sound: cache.load(kind).is_ok(),
            file: cache.path(kind).display().to_string(),
            blank: [kind.blank().x, kind.blank().y],
        };
        if json {
            streams::print_json(&listing)?;
        } else {
            streams::print_line(format_args!(
                "{size} {}  {:5.1} MB  {:7}  {}",
                listing.tables,
                bytes as f64 / 1e6,
                if listing.sound { "sound" } else { "damaged" },
                listing.file
            ))?;
        }
    }
    Ok(())
}
