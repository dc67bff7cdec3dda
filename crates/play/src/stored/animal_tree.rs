//! The file that holds what Animals knows.

use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_animals::{Dialect, Edit, Lesson, Tree};

use super::file;
use super::observer::{Observer, unobserved};
use super::original::{Original, Saved};

#[derive(Clone)]
pub struct TreeFile {
    path: PathBuf,
    /// Whether its folder is the program's to create.
    is_in_own_folder: bool,
}

impl TreeFile {
    pub const USUAL_NAME: &str = "animals.tree";

    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            is_in_own_folder: false,
        }
    }

    pub(super) fn in_own_folder(path: PathBuf) -> Self {
        Self {
            path,
            is_in_own_folder: true,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The tree in the file, or only the elephant if there is no file.
    pub fn read(&self) -> Result<Tree> {
        self.read_with(unobserved)
    }

    pub fn read_with(&self, observer: impl Observer) -> Result<Tree> {
        if file::is_missing(&self.path) {
            return Ok(Tree::leaf("elephant"));
        }
        Ok(file::read(&self.path, |reader| Tree::read_with(reader, observer))?.0)
    }

    /// Adds `lessons` to the file as it is now, since another game may have taught it meanwhile, and
    /// returns the result. If there is no file it gets `known`, which has had the lessons already.
    pub fn teach(
        &self,
        lessons: &[Lesson],
        known: &Tree,
        observer: impl Observer,
    ) -> Result<Saved<Tree>> {
        self.change(known, observer, |tree| {
            lessons.iter().for_each(|lesson| tree.learn(lesson));
            Ok(())
        })
    }

    /// As [`Self::teach`], for an edit that `known` has not had.
    pub fn edit(&self, edit: &Edit, known: &Tree) -> Result<Saved<Tree>> {
        let mut edited = known.clone();
        edited.edit(edit)?;
        self.change(&edited, unobserved, |tree| Ok(tree.edit(edit)?))
    }

    pub fn write_if_missing(&self, tree: &Tree) -> Result<()> {
        if file::is_missing(&self.path) {
            self.teach(&[], tree, unobserved)?;
        }
        Ok(())
    }

    fn change(
        &self,
        if_missing: &Tree,
        observer: impl Observer,
        change: impl FnOnce(&mut Tree) -> Result<()>,
    ) -> Result<Saved<Tree>> {
        if self.is_in_own_folder {
            file::create_folder_of(&self.path)?;
        }
        let _lock = file::lock(&self.path)?;

        let (tree, dialect) = if file::is_missing(&self.path) {
            (if_missing.clone(), Dialect::Classic)
        } else {
            let (mut tree, dialect) =
                file::read(&self.path, |reader| Tree::read_with(reader, observer))?;
            change(&mut tree)?;
            (tree, dialect)
        };
        let original = Original::keep_unless_utf8(&self.path)?;
        file::write(&self.path, |out| tree.write_in(dialect, out))?;
        Ok(Saved {
            contents: tree,
            original,
        })
    }
}
