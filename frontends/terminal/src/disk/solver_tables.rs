//! The cache of the 15-puzzle solver's tables.
//!
//! It needs no lock. Two programs that build at once make the same bytes, and each renames a whole
//! file into place.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use memmap2::{Mmap, MmapOptions};
use parlour_core::Size;
use parlour_slide::{Board, Solver, TableKind, TableSet};

use super::file;

/// Tables for fewer cells are not cached, because building them takes no noticeable time.
const MIN_CACHED_CELLS: usize = 13;
const BYTES_PER_REPORT: usize = 1 << 22;

#[derive(Clone)]
pub struct TableCache {
    folder: PathBuf,
}

/// A file in the cache, which may be damaged.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: TableKind,
    pub bytes: u64,
}

impl TableCache {
    /// The size whose tables `slide tables build` makes.
    pub const CLASSIC_SIZE: Size = Size::new(4, 4);

    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, kind: TableKind) -> PathBuf {
        let (size, set, blank) = (kind.size(), kind.set().name(), kind.blank());
        let name = if size.index_of(blank) == size.area() - 1 {
            format!("{size}-{set}.tables")
        } else {
            format!("{size}-{set}-blank-{}-{}.tables", blank.x, blank.y)
        };
        self.folder.join(name)
    }

    /// Loads a solver, or returns `None` if its tables are not cached. Damaged tables are an error.
    pub fn load(&self, kind: TableKind) -> Result<Option<Solver>> {
        let path = self.path(kind);
        if !path.exists() {
            return Ok(None);
        }

        let attempt = || {
            ensure!(path.is_file(), "it is not a file");
            let tables = map(&File::open(&path)?)?;
            Ok(Some(Solver::from_tables_for(kind, tables)?))
        };
        attempt().with_context(|| path.display().to_string())
    }

    /// Saves `solver`'s tables, unless they are too small to be worth caching. `observer` is called
    /// with the number of bytes written so far, and the total.
    pub fn save(&self, solver: &Solver, mut observer: impl FnMut(usize, usize)) -> Result<()> {
        if solver.size().area() < MIN_CACHED_CELLS {
            return Ok(());
        }
        let tables = solver.tables();
        file::write_own(&self.path(solver.table_kind()), |out| {
            for (index, part) in tables.chunks(BYTES_PER_REPORT).enumerate() {
                observer(index * BYTES_PER_REPORT, tables.len());
                out.write_all(part)?;
            }
            anyhow::Ok(())
        })
    }

    pub fn entries(&self) -> Vec<Entry> {
        let entry = |kind| {
            let bytes = fs::metadata(self.path(kind)).ok()?.len();
            Some(Entry { kind, bytes })
        };
        all_kinds().into_iter().filter_map(entry).collect()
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

/// Lists every kind of tables that can exist, without repeats.
fn all_kinds() -> Vec<TableKind> {
    let sides = 2..=Solver::MAX_CELLS / 2;
    let sizes = sides
        .clone()
        .flat_map(|width| sides.clone().map(move |height| Size::new(width, height)));
    let mut kinds = Vec::new();

    for size in sizes.filter(|size| size.area() <= Solver::MAX_CELLS) {
        // Each pass of the loop moves the goal's blank one cell earlier.
        let mut tiles: Vec<usize> = (1..size.area()).chain([0]).collect();
        for _ in 0..size.area() {
            let goal = Board::from_tiles(size, &tiles).expect("each tile is there once");
            for kind in TableSet::ALL
                .iter()
                .map(|&set| TableKind::for_goal(&goal, set))
            {
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                }
            }
            tiles.rotate_left(1);
        }
    }
    kinds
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
        let size = Size::new(7, 2);
        let kind = TableKind::for_goal(&Board::goal(size).unwrap(), TableSet::Small);
        assert!(cache.load(kind).unwrap().is_none());

        let solver = Solver::new(size).unwrap();
        cache.save(&solver, |_, _| {}).unwrap();
        assert!(cache.load(kind).unwrap().unwrap().tables() == solver.tables());
        let bytes = solver.tables().len() as u64;
        assert_eq!(cache.entries(), [Entry { kind, bytes }]);

        for damaged in [&solver.tables()[..1000], &[]] {
            fs::write(cache.path(kind), damaged).unwrap();
            assert!(cache.load(kind).is_err());
        }

        fs::write(cache.folder.join(".7x2-small.tables.Xa81"), "half").unwrap();
        fs::write(cache.folder.join("notes.txt"), "not ours").unwrap();
        assert_eq!(cache.clear().unwrap(), 2);
        assert_eq!(fs::read_dir(&cache.folder).unwrap().count(), 1);
    }
}
