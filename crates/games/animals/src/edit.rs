//! Renames and deletes the nodes of a tree.

use parlour_core::text::quote;

use crate::grammar::one_line;
use crate::tree::Id;
use crate::{Node, Tree};

/// A renaming or a deletion.
///
/// Like a [`Lesson`](crate::Lesson), it finds its node by the answers that lead there and by its
/// text. So it can be applied to a copy of the tree that has changed in the meantime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    answers: Vec<bool>,
    text: String,
    change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Change {
    Rename(String),
    /// `animals` is how many animals the branch had when the player chose to delete it. If the
    /// number has changed, the edit is refused, so that newly added animals are not lost.
    Delete {
        animals: usize,
    },
}

/// Why an [`Edit`] was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node with this text has moved or changed since the edit was made.
    #[error("the tree has changed at {} since it was read; look again", quote(.0))]
    Changed(String),
    /// The edit would delete the whole tree.
    #[error("that is the whole tree, which needs at least one animal")]
    WholeTree,
    /// The new text is blank.
    #[error("a question or a name cannot be blank")]
    Blank,
}

impl Edit {
    /// Gives `node` another text.
    pub fn rename(node: Node<'_>, text: &str) -> Self {
        Self::new(node, Change::Rename(one_line(text)))
    }

    /// Deletes `node` and everything below it. Its parent question is no longer needed, so the
    /// parent's other branch takes its place.
    pub fn delete(node: Node<'_>) -> Self {
        let animals = node.leaves().count();
        Self::new(node, Change::Delete { animals })
    }

    fn new(node: Node<'_>, change: Change) -> Self {
        Self {
            answers: node.answers(),
            text: node.text().to_owned(),
            change,
        }
    }

    fn place_in(&self, tree: &Tree) -> Option<Id> {
        let node = tree.node_at(&self.answers)?;
        let is_same = match self.change {
            Change::Rename(_) => true,
            Change::Delete { animals } => node.leaves().count() == animals,
        };
        (is_same && node.text() == self.text).then(|| node.id())
    }
}

impl Tree {
    /// Makes an edit.
    ///
    /// # Errors
    ///
    /// If its node has changed, the new text is blank, or no animal would be left. The tree then
    /// stays as it was.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), EditError> {
        let id = edit
            .place_in(self)
            .ok_or_else(|| EditError::Changed(edit.text.clone()))?;

        match &edit.change {
            Change::Rename(text) if text.is_empty() => return Err(EditError::Blank),
            Change::Rename(text) => self.rename(id, text),
            Change::Delete { .. } if edit.answers.is_empty() => return Err(EditError::WholeTree),
            Change::Delete { .. } => self.prune(id),
        }
        Ok(())
    }
}
