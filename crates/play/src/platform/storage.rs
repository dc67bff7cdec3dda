//! Somewhere to keep files, such as a folder on a disk.

use std::any::Any;
use std::io::{self, Read, Write};
use std::time::Duration;

use anyhow::Result;

/// What a key holds.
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

/// A lock or a claim, which lasts until this is dropped.
pub type Guard = Box<dyn Any>;

/// Files that are named by keys such as `pacman/scores.json`. The empty key names the top.
///
/// Several running copies of Parlour may share one storage. The games use it through a
/// [`Location`](super::Location). An [`anyhow::Error`] from any method names the file.
pub trait Storage: Send + Sync {
    /// What to call `key` in a message to the player.
    fn describe(&self, key: &str) -> String;

    /// What `key` holds. If it certainly holds nothing, the error is [`io::ErrorKind::NotFound`].
    fn kind(&self, key: &str) -> io::Result<Kind>;

    /// What the folder holds, with the latest changed first. A missing folder holds nothing.
    fn list(&self, folder: &str) -> Vec<Entry>;

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>>;

    /// Replaces the whole file with what `contents` writes. On an error the file stays as it was.
    fn write(&self, key: &str, contents: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// Copies the file to the first free name of `NAME.original`, `NAME.original-2` and so on, and
    /// returns that name without its folder.
    fn keep_copy(&self, key: &str) -> Result<String>;

    /// A name that no other call is given, in this running copy or in another.
    fn unique_name(&self) -> String;

    /// Waits until no other running copy has locked `key`, and locks it.
    fn lock(&self, key: &str) -> Result<Guard>;

    /// Marks `key` as being in use, without making anybody wait. A crash takes the mark away.
    fn claim(&self, key: &str) -> Result<Guard>;

    fn is_claimed(&self, key: &str) -> bool;
}
