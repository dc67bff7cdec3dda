//! Storage that lives in memory.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::platform::{Entry, Guard, Kind, Storage};

#[derive(Default)]
pub struct MemoryStorage {
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    /// Each file's key and bytes. The most recently changed file is at the end.
    files: Vec<(String, Vec<u8>)>,
    /// A claim holds for as long as its guard is alive.
    claims: Vec<(String, Weak<()>)>,
    names_given: u64,
    is_full: bool,
}

impl MemoryStorage {
    pub fn put(&self, key: &str, bytes: impl Into<Vec<u8>>) {
        let files = &mut self.contents().files;
        files.retain(|(other, _)| other != key);
        files.push((key.to_owned(), bytes.into()));
    }

    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        let files = &self.contents().files;
        let (_, bytes) = files.iter().find(|(other, _)| other == key)?;
        Some(bytes.clone())
    }

    /// While the storage is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn require(&self, key: &str) -> io::Result<Vec<u8>> {
        self.get(key).ok_or(ErrorKind::NotFound.into())
    }
}

impl Storage for MemoryStorage {
    fn describe(&self, key: &str) -> String {
        key.to_owned()
    }

    fn kind(&self, key: &str) -> io::Result<Kind> {
        if !self.list(key).is_empty() {
            return Ok(Kind::Folder);
        }
        let bytes = self.require(key)?.len() as u64;
        Ok(Kind::File { bytes })
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let start = match folder.trim_end_matches('/') {
            "" => String::new(),
            folder => format!("{folder}/"),
        };

        let mut entries = Vec::new();
        for (key, _) in self.contents().files.iter().rev() {
            let Some(rest) = key.strip_prefix(&start) else {
                continue;
            };
            let entry = Entry {
                name: rest.split('/').next().unwrap_or(rest).to_owned(),
                age: Duration::ZERO,
            };
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.require(key)?)))
    }

    fn write(&self, key: &str, contents: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut bytes = Vec::new();
        let written = match self.contents().is_full {
            true => Err(io::Error::from(ErrorKind::StorageFull).into()),
            false => contents(&mut bytes),
        };
        written.with_context(|| format!("cannot write {key}"))?;
        self.put(key, bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.put(to, self.require(from)?);
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.contents().files.retain(|(other, _)| other != key);
        Ok(())
    }

    fn keep_copy(&self, key: &str) -> Result<String> {
        let (mut copy, mut number) = (format!("{key}.original"), 1);
        while self.get(&copy).is_some() {
            number += 1;
            copy = format!("{key}.original-{number}");
        }

        let bytes = self.require(key)?;
        self.write(&copy, &|out| Ok(out.write_all(&bytes)?))?;
        Ok(copy.rsplit('/').next().unwrap_or(&copy).to_owned())
    }

    fn unique_name(&self) -> String {
        let mut contents = self.contents();
        contents.names_given += 1;
        format!("unique-{}", contents.names_given)
    }

    /// This does nothing. All the games in a test run on one thread, so no lock is needed.
    fn lock(&self, _key: &str) -> Result<Guard> {
        Ok(Box::new(()))
    }

    fn claim(&self, key: &str) -> Result<Guard> {
        let guard = Arc::new(());
        let claim = (key.to_owned(), Arc::downgrade(&guard));
        self.contents().claims.push(claim);
        Ok(Box::new(guard))
    }

    fn is_claimed(&self, key: &str) -> bool {
        let mut contents = self.contents();
        contents
            .claims
            .retain(|(_, guard)| guard.strong_count() > 0);
        contents.claims.iter().any(|(other, _)| other == key)
    }
}
