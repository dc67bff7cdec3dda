//! Storage that has no folders of its own, such as a browser's.

use std::collections::HashSet;
use std::io::{self, Cursor, ErrorKind, Read, Write};

use anyhow::{Context, Result};

use super::{Entry, Guard, Kind, Storage};

/// A map from keys to bytes, which serves as a [`Storage`]. A folder exists for as long as some key
/// begins with its name.
///
/// It has no locks, so it suits only a front end in which nothing else runs during a command.
pub trait FlatStorage: Send + Sync {
    /// Every file under its whole key, with the most recently changed first.
    fn files(&self) -> Vec<Entry>;

    fn get(&self, key: &str) -> Option<Vec<u8>>;

    /// On an error the file stays as it was.
    fn set(&self, key: &str, bytes: Vec<u8>) -> io::Result<()>;

    fn delete(&self, key: &str);

    /// See [`Storage::unique_name`].
    fn new_name(&self) -> String;

    /// See [`Storage::claim`].
    fn mark_in_use(&self, key: &str) -> Guard;

    fn is_in_use(&self, key: &str) -> bool;
}

fn require(storage: &impl FlatStorage, key: &str) -> io::Result<Vec<u8>> {
    let missing = || io::Error::new(ErrorKind::NotFound, "there is no such file");
    storage.get(key).ok_or_else(missing)
}

impl<T: FlatStorage> Storage for T {
    fn describe(&self, key: &str) -> String {
        key.to_owned()
    }

    fn kind(&self, key: &str) -> io::Result<Kind> {
        match require(self, key) {
            Ok(bytes) => Ok(Kind::File {
                bytes: bytes.len() as u64,
            }),
            Err(error) if self.list(key).is_empty() => Err(error),
            Err(_) => Ok(Kind::Folder),
        }
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let start = match folder.trim_end_matches('/') {
            "" => String::new(),
            folder => format!("{folder}/"),
        };

        let mut seen = HashSet::new();
        let in_folder = |file: Entry| {
            let name = file
                .name
                .strip_prefix(&start)?
                .split('/')
                .next()?
                .to_owned();
            seen.insert(name.clone()).then_some(Entry { name, ..file })
        };
        self.files().into_iter().filter_map(in_folder).collect()
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(require(self, key)?)))
    }

    fn write(&self, key: &str, contents: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut bytes = Vec::new();
        contents(&mut bytes)
            .and_then(|()| Ok(self.set(key, bytes)?))
            .with_context(|| format!("cannot write {key}"))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.set(to, require(self, from)?)?;
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.delete(key);
        Ok(())
    }

    fn keep_copy(&self, key: &str) -> Result<String> {
        let (mut copy, mut number) = (format!("{key}.original"), 1);
        while self.get(&copy).is_some() {
            number += 1;
            copy = format!("{key}.original-{number}");
        }

        let bytes = require(self, key)?;
        self.write(&copy, &|out| Ok(out.write_all(&bytes)?))?;
        Ok(copy.rsplit('/').next().unwrap_or(&copy).to_owned())
    }

    fn unique_name(&self) -> String {
        self.new_name()
    }

    fn lock(&self, _key: &str) -> Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, key: &str) -> Result<Guard> {
        Ok(self.mark_in_use(key))
    }

    fn is_claimed(&self, key: &str) -> bool {
        self.is_in_use(key)
    }
}
