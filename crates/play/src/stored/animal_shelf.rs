//! The trees and tables that the player has opened in a front end that cannot keep them where they
//! were, such as a web page. Each is a copy in the data folder, apart from the player's own.

use anyhow::{Context, Result, ensure};
use parlour_animals::{Knowledge, Tree};
use parlour_core::text::{printable, quote};

use super::{TableFile, TreeFile};
use crate::platform::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Tree,
    Table,
}

pub struct AnimalShelf {
    folder: Location,
}

impl AnimalShelf {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder }
    }

    /// Keeps a copy of a file, and returns its kind and its name on the shelf.
    ///
    /// Nothing is ever replaced. If a different file has that name already, `zoo.csv` becomes
    /// `zoo-2.csv`.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<(FileKind, String)> {
        let name = printable(name).replace(['/', '\\'], "-");
        let mut contents = bytes.to_vec();
        let kind = match Knowledge::read(bytes).with_context(|| name.clone())? {
            Knowledge::Table(_) => FileKind::Table,
            Knowledge::Tree(tree) => {
                // The game refuses blank lines, so a tree that has them is written afresh.
                if Tree::read(bytes).is_err() {
                    contents.clear();
                    tree.write(&mut contents)?;
                }
                FileKind::Tree
            }
        };

        let mut number = 1;
        loop {
            let name = numbered(&name, number);
            let file = self.folder_of(kind).join(&name);
            if file.is_missing() {
                file.write(|out| out.write_all(&contents))?;
            } else if file.bytes().ok().as_ref() != Some(&contents) {
                number += 1;
                continue;
            }
            return Ok((kind, name));
        }
    }

    /// The names of the files of one kind, in alphabetical order.
    pub fn names(&self, kind: FileKind) -> Vec<String> {
        let entries = self.folder_of(kind).list();
        let mut names: Vec<String> = entries.into_iter().map(|entry| entry.name).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn tree(&self, name: &str) -> Result<TreeFile> {
        Ok(TreeFile::new(self.find(FileKind::Tree, name)?))
    }

    pub fn table(&self, name: &str, learns: bool) -> Result<TableFile> {
        Ok(TableFile::new(self.find(FileKind::Table, name)?, learns))
    }

    pub fn remove(&self, kind: FileKind, name: &str) -> Result<()> {
        Ok(self.find(kind, name)?.remove()?)
    }

    fn find(&self, kind: FileKind, name: &str) -> Result<Location> {
        ensure!(
            self.names(kind).iter().any(|known| known == name),
            "no file called {} has been opened here; a link carries only a file's name",
            quote(name)
        );
        Ok(self.folder_of(kind).join(name))
    }

    fn folder_of(&self, kind: FileKind) -> Location {
        self.folder.join(match kind {
            FileKind::Tree => "trees",
            FileKind::Table => "tables",
        })
    }
}

fn numbered(name: &str, number: usize) -> String {
    match name.rsplit_once('.') {
        _ if number == 1 && !name.trim_matches('.').is_empty() => name.to_owned(),
        Some((stem, extension)) => format!("{stem}-{number}.{extension}"),
        None => format!("{name}-{number}"),
    }
}
