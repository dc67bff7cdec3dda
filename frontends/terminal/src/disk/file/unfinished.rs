//! The hidden files that exist only during a save. They are kept in a list, so that they can all be
//! deleted if the program has to stop.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use atomic_write_file::AtomicWriteFile;

/// This mutex is held while a file is created or removed, so that the list agrees with the disk.
static UNFINISHED: Mutex<Unfinished> = Mutex::new(Unfinished {
    replacements: BTreeMap::new(),
    lock_files: Vec::new(),
});

struct Unfinished {
    /// Dropping an `AtomicWriteFile` deletes its hidden file.
    replacements: BTreeMap<u64, AtomicWriteFile>,
    lock_files: Vec<PathBuf>,
}

fn unfinished() -> MutexGuard<'static, Unfinished> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes the hidden files of every save that is under way. The old files stay as they were.
///
/// The program must end straight afterwards. This never releases the mutex, so any thread that
/// tries to save will wait for ever.
pub fn abandon_saves() {
    let mut unfinished = unfinished();
    unfinished.replacements.clear();
    for path in &unfinished.lock_files {
        let _ = fs::remove_file(path);
    }
    mem::forget(unfinished);
}

/// A hidden file that takes the place of another when it is committed, and is otherwise deleted.
pub struct Replacement {
    number: u64,
    pub file: File,
}

impl Replacement {
    pub fn open(path: &Path) -> io::Result<Self> {
        static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

        let mut unfinished = unfinished();
        let hidden = AtomicWriteFile::open(path)?;
        let file = hidden.as_file().try_clone()?;
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        unfinished.replacements.insert(number, hidden);
        Ok(Self { number, file })
    }

    pub fn commit(self) -> io::Result<()> {
        // Syncing is slow, so it is done before taking the mutex. Otherwise Ctrl-C would have to
        // wait for it.
        self.file.sync_all()?;

        let mut unfinished = unfinished();
        let hidden = unfinished.replacements.remove(&self.number);
        hidden.map_or(Ok(()), AtomicWriteFile::commit)
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        unfinished().replacements.remove(&self.number);
    }
}

/// A lock file that this program holds. Dropping it deletes the file, and then releases the lock.
pub struct LockFile {
    path: PathBuf,
    _file: File,
}

impl LockFile {
    pub fn new(path: PathBuf, file: File) -> Self {
        unfinished().lock_files.push(path.clone());
        Self { path, _file: file }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        let mut unfinished = unfinished();
        unfinished.lock_files.retain(|path| *path != self.path);
        // In a shared folder such as `/var/tmp`, only the file's owner may delete it. A file that
        // stays does no harm, because the next save uses it again.
        let _ = fs::remove_file(&self.path);
    }
}
