//! Storage that lives in memory.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use crate::platform::{Entry, FlatStorage, Guard};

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
}

impl FlatStorage for MemoryStorage {
    fn files(&self) -> Vec<Entry> {
        let entry = |(key, _): &(String, Vec<u8>)| Entry {
            name: key.clone(),
            age: Duration::ZERO,
        };
        self.contents().files.iter().rev().map(entry).collect()
    }

    fn get(&self, key: &str) -> Option<Vec<u8>> {
        Self::get(self, key)
    }

    fn set(&self, key: &str, bytes: Vec<u8>) -> io::Result<()> {
        if self.contents().is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        self.put(key, bytes);
        Ok(())
    }

    fn delete(&self, key: &str) {
        self.contents().files.retain(|(other, _)| other != key);
    }

    fn new_name(&self) -> String {
        let mut contents = self.contents();
        contents.names_given += 1;
        format!("unique-{}", contents.names_given)
    }

    fn mark_in_use(&self, key: &str) -> Guard {
        let guard = Arc::new(());
        let claim = (key.to_owned(), Arc::downgrade(&guard));
        self.contents().claims.push(claim);
        Box::new(guard)
    }

    fn is_in_use(&self, key: &str) -> bool {
        let mut contents = self.contents();
        contents
            .claims
            .retain(|(_, guard)| guard.strong_count() > 0);
        contents.claims.iter().any(|(other, _)| other == key)
    }
}
