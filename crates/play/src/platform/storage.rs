//! Somewhere to keep files, such as a folder on a disk.

use std::any::Any;
use std::io::{self, Read, Write};
use std::time::Duration;

use anyhow::Result;

/// The kind of thing that is stored under a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File {
        bytes: u64,
    },
    Folder,
    /// Something like a pipe or a device.
    Other,
}

/// One thing in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// How long ago it was last changed.
    pub age: Duration,
}

/// Holds a lock or a claim on a file. Dropping the guard releases it.
pub type Guard = Box<dyn Any>;

/// A store of files, which are named by keys such as `pacman/scores.json`. The empty key names the
/// top-level folder.
///
/// Several running copies of Parlour may share one storage. The games use it through a
/// [`Location`](super::Location). An [`anyhow::Error`] from any method names the file.
pub trait Storage: Send + Sync {
    /// What to call `key` in a message to the player.
    fn describe(&self, key: &str) -> String;

    /// The kind of thing that is stored under `key`. If there is certainly nothing, the error is
    /// [`io::ErrorKind::NotFound`].
    fn kind(&self, key: &str) -> io::Result<Kind>;

    /// Lists the folder, with the most recently changed entry first. A missing folder gives an
    /// empty list.
    fn list(&self, folder: &str) -> Vec<Entry>;

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>>;

    /// Replaces the whole file with what `contents` writes. On an error the file stays as it was.
    fn write(&self, key: &str, contents: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// Copies the file to the first free name of `NAME.original`, `NAME.original-2` and so on, and
    /// returns that name without its folder.
    fn keep_copy(&self, key: &str) -> Result<String>;

    /// Makes a name that no other call returns, even in another running copy of Parlour.
    fn unique_name(&self) -> String;

    /// Waits until no other running copy of Parlour has `key` locked, and then locks it.
    fn lock(&self, key: &str) -> Result<Guard>;

    /// Marks `key` as being in use. Unlike a lock, this makes nobody wait. The mark disappears if
    /// the program crashes.
    fn claim(&self, key: &str) -> Result<Guard>;

    fn is_claimed(&self, key: &str) -> bool;
}
