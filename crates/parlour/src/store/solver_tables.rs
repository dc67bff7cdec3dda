//! The cache of the 15-puzzle solver's tables.
//!
//! It needs no lock. Two programs that build at once make the same bytes, and each renames a whole
//! file into place.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use memmap2::{Mmap, MmapOptions};
use parlour_core::Size;
use parlour_slide::{Solver, TableSet};

use super::file;

/// Tables for fewer cells are built sooner than anyone would notice.
const FEWEST_CELLS: usize = 13;

#[derive(Clone)]
pub struct TableCache {
    folder: PathBuf,
}

/// A file in the cache, which may be damaged.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub size: Size,
    pub set: TableSet,
    pub bytes: u64,
}

impl TableCache {
    /// The size whose tables `slide tables build` makes.
    pub const CLASSIC: Size = Size::new(4, 4);

    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, size: Size, set: TableSet) -> PathBuf {
        self.folder.join(format!("{size}-{}.tables", set.name()))
    }

    /// A solver, if its tables are cached. It is an error if they are there but not sound.
    pub fn load(&self, size: Size, set: TableSet) -> Result<Option<Solver>> {
        let path = self.path(size, set);
        if !path.exists() {
            return Ok(None);
        }

        let attempt = || {
            ensure!(path.is_file(), "it is not a file");
            let tables = map(&File::open(&path)?)?;
            Ok(Some(Solver::from_tables(size, set, tables)?))
        };
        attempt().with_context(|| path.display().to_string())
    }

    /// Caches `solver`'s tables, if that is worth it.
    pub fn keep(&self, solver: &Solver) -> Result<()> {
        if solver.size().area() < FEWEST_CELLS {
            return Ok(());
        }
        let path = self.path(solver.size(), solver.table_set());
        file::write_own(&path, |out| out.write_all(solver.tables()))
    }

    pub fn entries(&self) -> Vec<Entry> {
        let sides = 2..=Solver::MAX_CELLS / 2;
        let mut entries = Vec::new();

        for width in sides.clone() {
            for size in sides.clone().map(|height| Size::new(width, height)) {
                for &set in TableSet::ALL {
                    if let Ok(metadata) = fs::metadata(self.path(size, set)) {
                        let bytes = metadata.len();
                        entries.push(Entry { size, set, bytes });
                    }
                }
            }
        }
        entries
    }

    /// Deletes all tables, half-written ones too, and returns how many files that was.
    pub fn clear(&self) -> Result<usize> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut count = 0;
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().contains(".tables"))
        {
            let path = entry.path();
            fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))?;
            count += 1;
        }
        Ok(count)
    }
}

#[expect(
    unsafe_code,
    reason = "reading the large tables would take longer than most searches"
)]
fn map(file: &File) -> std::io::Result<Mmap> {
    // SAFETY: The bytes must not change while they are mapped. This program never writes to a table
    // in place: it renames a new file over it or deletes it, and the mapping keeps the old one.
    unsafe { MmapOptions::new().map(file) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_come_back_until_they_are_damaged_or_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache::new(folder.path().join("new"));
        let (size, set) = (Size::new(7, 2), TableSet::Small);
        assert!(cache.load(size, set).unwrap().is_none());

        let solver = Solver::new(size).unwrap();
        cache.keep(&solver).unwrap();
        assert!(cache.load(size, set).unwrap().unwrap().tables() == solver.tables());
        let bytes = solver.tables().len() as u64;
        assert_eq!(cache.entries(), [Entry { size, set, bytes }]);

        for damaged in [&solver.tables()[..1000], &[]] {
            fs::write(cache.path(size, set), damaged).unwrap();
            assert!(cache.load(size, set).is_err());
        }

        fs::write(cache.folder.join(".7x2-small.tables.Xa81"), "half").unwrap();
        fs::write(cache.folder.join("notes.txt"), "not ours").unwrap();
        assert_eq!(cache.clear().unwrap(), 2);
        assert_eq!(fs::read_dir(&cache.folder).unwrap().count(), 1);
    }
}
