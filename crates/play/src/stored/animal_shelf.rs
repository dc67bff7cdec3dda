//! The trees and tables that the player has opened in a front end that cannot keep them where they
//! were, such as a web page. Each is a copy in the data folder, apart from the player's own.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use parlour_animals::{Knowledge, Tree};
use parlour_core::text::{printable, quote};

use super::{TableFile, TreeFile, layout};
use crate::platform::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimalFileKind {
    Tree,
    Table,
}

pub struct AnimalShelf {
    top: Location,
}

impl AnimalShelf {
    pub(super) fn new(top: Location) -> Self {
        Self { top }
    }

    /// Keeps a copy of a file, and returns its kind and its name on the shelf.
    ///
    /// Nothing is ever replaced. If a different file has that name already, `zoo.csv` becomes
    /// `zoo 2.csv`.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<(AnimalFileKind, String)> {
        let name = printable(name).replace(['/', '\\'], "-");
        ensure!(!name.trim_matches('.').is_empty(), "the file has no name");
        let (kind, contents) = playable(bytes).with_context(|| name.clone())?;

        for name in layout::numbered(&name) {
            let file = self.folder_of(kind).join(&name);
            if file.is_missing() {
                file.write(|out| out.write_all(&contents))?;
            }
            if file.bytes()? == *contents {
                return Ok((kind, name));
            }
        }
        unreachable!("the numbered names never end")
    }

    /// The names of the files of one kind, in alphabetical order.
    pub fn names(&self, kind: AnimalFileKind) -> Vec<String> {
        let entries = self.folder_of(kind).list();
        let mut names: Vec<String> = entries.into_iter().map(|entry| entry.name).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn tree(&self, name: &str) -> Result<TreeFile> {
        Ok(TreeFile::new(self.find(AnimalFileKind::Tree, name)?))
    }

    pub fn table(&self, name: &str, learns: bool) -> Result<TableFile> {
        Ok(TableFile::new(
            self.find(AnimalFileKind::Table, name)?,
            learns,
        ))
    }

    pub fn remove(&self, kind: AnimalFileKind, name: &str) -> Result<()> {
        Ok(self.find(kind, name)?.remove()?)
    }

    fn find(&self, kind: AnimalFileKind, name: &str) -> Result<Location> {
        ensure!(
            self.names(kind).iter().any(|known| known == name),
            "no file called {} has been opened here; a link carries only a file's name",
            quote(name)
        );
        Ok(self.folder_of(kind).join(name))
    }

    fn folder_of(&self, kind: AnimalFileKind) -> Location {
        self.top.join(match kind {
            AnimalFileKind::Tree => layout::OPENED_TREES,
            AnimalFileKind::Table => layout::OPENED_TABLES,
        })
    }
}

/// Tells a tree from a table, and gives the bytes to store for it.
pub(super) fn playable(bytes: &[u8]) -> Result<(AnimalFileKind, Cow<'_, [u8]>)> {
    Ok(match Knowledge::read(bytes)? {
        Knowledge::Table(_) => (AnimalFileKind::Table, bytes.into()),
        Knowledge::Tree(_) if Tree::read(bytes).is_ok() => (AnimalFileKind::Tree, bytes.into()),
        // The game refuses blank lines, so a tree that has them is written afresh.
        Knowledge::Tree(tree) => {
            let mut written = Vec::new();
            tree.write(&mut written)?;
            (AnimalFileKind::Tree, written.into())
        }
    })
}
