//! Implements the `Storage` trait of `parlour_play` with files on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use parlour_play::platform::{Entry, Guard, Kind, Location, Storage};

use super::file;

/// Returns the location of one of the program's own folders. The folder is created when something
/// is first saved in it.
pub fn own_folder(path: &Path) -> Location {
    Location::top_of(Arc::new(Disk {
        top: path.to_owned(),
        creates_folders: true,
    }))
}

/// Returns the location of a path that the user has given. A missing folder in it is probably a
/// typing mistake, so it is not created.
pub fn given_path(path: &Path) -> Location {
    Location::top_of(Arc::new(Disk {
        top: path.to_owned(),
        creates_folders: false,
    }))
}

/// The path of `key` under `top`, spelled with this system's separator.
pub fn path_in(top: &Path, key: &str) -> PathBuf {
    // If `top` is empty, the key is a path that the user has typed, and may be an absolute one.
    if top.as_os_str().is_empty() {
        return key.into();
    }
    let mut path = top.to_owned();
    path.extend(key.split('/').filter(|part| !part.is_empty()));
    path
}

struct Disk {
    top: PathBuf,
    creates_folders: bool,
}

impl Disk {
    fn path(&self, key: &str) -> PathBuf {
        path_in(&self.top, key)
    }

    /// The path of a file that is about to be written or locked.
    fn prepared_path(&self, key: &str) -> Result<PathBuf> {
        let path = self.path(key);
        if self.creates_folders {
            file::create_folder_of(&path)?;
        }
        Ok(path)
    }
}

impl Storage for Disk {
    fn describe(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }

    fn kind(&self, key: &str) -> io::Result<Kind> {
        Ok(match fs::metadata(self.path(key))? {
            found if found.is_file() => Kind::File { bytes: found.len() },
            found if found.is_dir() => Kind::Folder,
            _ => Kind::Other,
        })
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let time_and_name = |entry: fs::DirEntry| {
            let time = entry.metadata().ok()?.modified().ok()?;
            Some((time, entry.file_name().into_string().ok()?))
        };
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut found: Vec<_> = entries.flatten().filter_map(time_and_name).collect();
        found.sort();

        let entry = |(time, name): (SystemTime, String)| Entry {
            name,
            age: time.elapsed().unwrap_or_default(),
        };
        found.into_iter().rev().map(entry).collect()
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self.path(key))?))
    }

    fn write(&self, key: &str, contents: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
        file::write(&self.prepared_path(key)?, contents)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from), self.path(to))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        let path = self.path(key);
        let removed = fs::remove_file(&path);
        // A claim's lock file exists only if the key is claimed, or if a crash has left it behind.
        let _ = fs::remove_file(claim_path(&path));
        removed
    }

    fn keep_copy(&self, key: &str) -> Result<String> {
        let copy = file::keep_copy(&self.path(key))?;
        Ok(copy.file_name().unwrap_or_default().display().to_string())
    }

    fn unique_name(&self) -> String {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        format!("{}-{}", since_epoch.as_micros(), process::id())
    }

    fn lock(&self, key: &str) -> Result<Guard> {
        Ok(Box::new(file::lock(&self.prepared_path(key)?)?))
    }

    fn claim(&self, key: &str) -> Result<Guard> {
        let path = claim_path(&self.prepared_path(key)?);
        let lock = File::create(&path).ok().filter(|file| file.lock().is_ok());
        Ok(Box::new(Claim { path, lock }))
    }

    fn is_claimed(&self, key: &str) -> bool {
        File::open(claim_path(&self.path(key)))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// A lock on an empty file beside the claimed one. The system releases it if the program crashes.
struct Claim {
    path: PathBuf,
    /// It is `None` on a file system that has no locks.
    lock: Option<File>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock = None;
        // If the file cannot be removed, it does no harm, since it is unlocked.
        let _ = fs::remove_file(&self.path);
    }
}

fn claim_path(claimed: &Path) -> PathBuf {
    claimed.with_extension("lock")
}

#[cfg(test)]
mod tests;
