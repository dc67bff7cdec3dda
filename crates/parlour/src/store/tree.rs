//! The file that holds what Animals knows.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_animals::{Lesson, Tree};

use super::file;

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
        if file::is_missing(&self.path) {
            return Ok(Tree::leaf("elephant"));
        }
        file::read(&self.path, |reader| Tree::read(reader))
    }

    /// Adds `lessons` to the file as it is now, since another game may have taught it meanwhile, and
    /// returns the result. If there is no file it gets `known`, which has had the lessons already.
    pub fn teach(&self, lessons: &[Lesson], known: &Tree) -> Result<Tree> {
        let _lock = self.lock()?;

        let tree = if file::is_missing(&self.path) {
            known.clone()
        } else {
            let mut tree = self.read()?;
            lessons.iter().for_each(|lesson| tree.learn(lesson));
            tree
        };
        file::write(&self.path, |out| tree.write(out))?;
        Ok(tree)
    }

    pub fn write_if_missing(&self, tree: &Tree) -> Result<()> {
        if file::is_missing(&self.path) {
            self.teach(&[], tree)?;
        }
        Ok(())
    }

    fn lock(&self) -> Result<File> {
        if self.is_in_own_folder {
            file::create_folder_of(&self.path)?;
        }
        file::lock(&self.path)
    }
}
