//! A file or a folder in some storage.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Entry, Guard, Kind, Storage};

/// A [`Storage`] together with a key in it. Its `Display` form is the name to use in messages to
/// the player.
#[derive(Clone)]
pub struct Location {
    storage: Arc<dyn Storage>,
    key: String,
}

impl Location {
    /// The top-level folder of `storage`.
    pub fn top_of(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            key: String::new(),
        }
    }

    /// The thing called `name` in this folder.
    pub fn join(&self, name: &str) -> Self {
        let key = match self.key.as_str() {
            "" => name.to_owned(),
            folder => format!("{folder}/{name}"),
        };
        Self {
            storage: Arc::clone(&self.storage),
            key,
        }
    }

    /// A location for a new `.json` file in this folder. No other call gets the same name.
    pub(crate) fn unique_json_file(&self) -> Self {
        self.unique_file(".json")
    }

    /// Like [`Self::unique_json_file`], for a name with any `ending`.
    pub(crate) fn unique_file(&self, ending: &str) -> Self {
        self.join(&(self.storage.unique_name() + ending))
    }

    /// Whether this is a file, a folder or something else. It is `None` if it is missing or cannot
    /// be examined.
    pub(crate) fn kind(&self) -> Option<Kind> {
        self.storage.kind(&self.key).ok()
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.kind(), Some(Kind::File { .. }))
    }

    /// Whether there is certainly nothing here. A file that merely cannot be read is not missing.
    pub fn is_missing(&self) -> bool {
        let kind = self.storage.kind(&self.key);
        kind.is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }

    /// Lists this folder, with the most recently changed entry first.
    pub fn list(&self) -> Vec<Entry> {
        self.storage.list(&self.key)
    }

    /// Like [`Self::list`], but lists only the `.json` files.
    pub(crate) fn json_files(&self) -> impl Iterator<Item = Entry> + use<> {
        let is_json = |entry: &Entry| entry.name.ends_with(".json") && entry.name != ".json";
        self.list().into_iter().filter(is_json)
    }

    /// Opens the file and reads it with `parse`. Any error includes the file's name.
    pub fn read<T, E>(&self, parse: impl FnOnce(&mut dyn Read) -> Result<T, E>) -> Result<T>
    where
        E: Into<anyhow::Error>,
    {
        let opened = self.storage.open(&self.key);
        let mut reader = opened.with_context(|| format!("cannot read {self}"))?;
        parse(&mut reader)
            .map_err(E::into)
            .with_context(|| self.to_string())
    }

    /// Everything that the file holds.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read(|reader| reader.read_to_end(&mut bytes))?;
        Ok(bytes)
    }

    /// Replaces the whole file with what `contents` writes. On an error the file stays as it was.
    pub fn write<E>(&self, contents: impl Fn(&mut dyn Write) -> Result<(), E>) -> Result<()>
    where
        E: Into<anyhow::Error>,
    {
        self.storage
            .write(&self.key, &|out| contents(out).map_err(E::into))
    }

    /// Renames the file to `other`, which must be in the same storage.
    pub(crate) fn rename_to(&self, other: &Self) -> io::Result<()> {
        self.storage.rename(&self.key, &other.key)
    }

    pub(crate) fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.key)
    }

    pub(crate) fn keep_copy(&self) -> Result<String> {
        self.storage.keep_copy(&self.key)
    }

    pub(crate) fn lock(&self) -> Result<Guard> {
        self.storage.lock(&self.key)
    }

    pub(crate) fn claim(&self) -> Result<Guard> {
        self.storage.claim(&self.key)
    }

    pub(crate) fn is_claimed(&self) -> bool {
        self.storage.is_claimed(&self.key)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.storage, &other.storage) && self.key == other.key
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.storage.describe(&self.key))
    }
}
