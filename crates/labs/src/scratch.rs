//! Throwaway folders, and the sandboxes that students' programs get in them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, mem};

use anyhow::{Context, Result};
use parlour_sandbox::{Caps, Sandbox};

static FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn folders() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every student's program, and deletes every throwaway folder. Call it only just before
/// exiting, since any check that is under way then waits for ever. That way, none can blame a
/// student for a program that was killed.
pub fn abandon_work() {
    let folders = folders();
    parlour_sandbox::stop_all();
    for folder in folders.iter() {
        let _ = fs::remove_dir_all(folder);
    }
    mem::forget(folders);
}

/// A temporary folder, which is deleted when this is dropped.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));

        let mut folders = folders();
        let made = builder.prefix("parlour-").tempdir();
        let path = made
            .and_then(|folder| std::path::absolute(folder.keep()))
            .with_context(|| format!("cannot make a folder in {}", env::temp_dir().display()))?;
        folders.insert(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // What cannot be deleted is left for the system, which tidies its temporary files.
        let _ = fs::remove_dir_all(&self.0);
        folders().remove(&self.0);
    }
}

/// Whether students' programs are confined.
#[derive(Clone, Debug)]
pub enum Confinement {
    /// They are, and must not see these files and folders, wherever those are.
    Hiding(Vec<PathBuf>),
    Unconfined,
}

impl Confinement {
    pub fn sandbox(&self, folder: &Path) -> Sandbox {
        match self {
            Self::Hiding(paths) => Sandbox::new(folder).hiding(paths),
            Self::Unconfined => Sandbox::new(folder).unconfined(),
        }
    }

    /// A sandbox for a tool such as a compiler, which gets longer than a student's program.
    pub(crate) fn for_tools(&self, folder: &Path) -> Sandbox {
        let mut caps = Caps::default();
        caps.computing = Some(Duration::from_secs(60));
        caps.sleeping = Some(Duration::from_secs(30));
        self.sandbox(folder).with_caps(caps)
    }
}
