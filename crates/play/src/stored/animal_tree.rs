//! The file that holds the tree for the classic Animals game.

use anyhow::Result;
use parlour_animals::{Dialect, Edit, Lesson, Tree};

use super::original::{Original, Saved};
use crate::platform::Location;
use crate::progress::{Observer, unobserved};

#[derive(Clone)]
pub struct TreeFile {
    file: Location,
}

impl TreeFile {
    pub const USUAL_NAME: &str = "animals.tree";

    pub fn new(file: Location) -> Self {
        Self { file }
    }

    pub(super) fn starter() -> Tree {
        Tree::leaf("elephant")
    }

    /// What to call the file in a message.
    pub fn name(&self) -> String {
        self.file.to_string()
    }

    /// Reads the tree. If there is no file, this returns a tree with one animal, the elephant.
    pub fn read(&self) -> Result<Tree> {
        self.read_with(unobserved)
    }

    pub fn read_with(&self, observer: impl Observer) -> Result<Tree> {
        if self.file.is_missing() {
            return Ok(Self::starter());
        }
        Ok(self
            .file
            .read(|reader| Tree::read_with(reader, observer))?
            .0)
    }

    /// Adds `lessons` to the file, and returns the new tree.
    ///
    /// The file is read again first, since another game may have taught it meanwhile. If there is
    /// no file, `known` is written instead. That is the caller's tree, which has the lessons
    /// already.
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

    /// Like [`Self::teach`], but makes an edit. Here `known` is the caller's tree from before the
    /// edit.
    pub fn edit(&self, edit: &Edit, known: &Tree) -> Result<Saved<Tree>> {
        let mut edited = known.clone();
        edited.edit(edit)?;
        self.change(&edited, unobserved, |tree| Ok(tree.edit(edit)?))
    }

    pub fn write_if_missing(&self, tree: &Tree) -> Result<()> {
        if self.file.is_missing() {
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
        let _lock = self.file.lock()?;

        let (tree, dialect) = if self.file.is_missing() {
            (if_missing.clone(), Dialect::Classic)
        } else {
            let (mut tree, dialect) = self.file.read(|reader| Tree::read_with(reader, observer))?;
            change(&mut tree)?;
            (tree, dialect)
        };
        let original = Original::keep_unless_utf8(&self.file)?;
        self.file.write(|out| tree.write_in(dialect, out))?;
        Ok(Saved {
            contents: tree,
            original,
        })
    }
}
