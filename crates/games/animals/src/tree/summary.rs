//! Checking and measuring a tree.

use parlour_core::text::quote;

use super::Tree;

/// Why a tree cannot be played or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There are no nodes.
    #[error("the tree is empty; it needs at least one animal")]
    Empty,
    /// The node with this text has only one child.
    #[error("{} has one child; a question needs two and an animal none", quote(.0))]
    OneChild(String),
}

/// A tree's size and depth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Summary {
    /// The number of leaves.
    pub animals: usize,
    /// The number of inner nodes.
    pub questions: usize,
    /// The most questions before a guess.
    pub height: usize,
    /// The questions before a guess, averaged over the animals.
    pub mean_depth: f64,
}

impl Tree {
    /// Checks that the tree can be played, and measures its size and depth.
    ///
    /// # Errors
    ///
    /// If it is empty, or a node has one child.
    pub fn summary(&self) -> Result<Summary, ShapeError> {
        let mut animals = 0;
        let mut height = 0;
        let mut total_depth = 0;

        for (node, depth) in self.preorder() {
            if node.is_leaf() {
                animals += 1;
                height = height.max(depth);
                total_depth += depth as u64;
            } else if node.left().is_none() || node.right().is_none() {
                return Err(ShapeError::OneChild(node.text().to_owned()));
            }
        }

        if animals == 0 {
            return Err(ShapeError::Empty);
        }
        Ok(Summary {
            animals,
            questions: self.len() - animals,
            height,
            mean_depth: total_depth as f64 / animals as f64,
        })
    }
}
