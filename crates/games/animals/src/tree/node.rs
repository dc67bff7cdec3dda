//! References to one node, through which a tree can be read or changed.

use std::fmt;

use super::{Id, LEFT, RIGHT, Tree};

/// A node of a [`Tree`], from which the tree can be read.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: Id,
}

impl<'a> Node<'a> {
    pub(super) fn new(tree: &'a Tree, id: Id) -> Self {
        Self { tree, id }
    }

    pub(crate) fn id(self) -> Id {
        self.id
    }

    /// The question or the animal.
    pub fn text(self) -> &'a str {
        &self.tree.slot(self.id).text
    }

    /// The child for the answer no.
    pub fn left(self) -> Option<Self> {
        self.child(false)
    }

    /// The child for the answer yes.
    pub fn right(self) -> Option<Self> {
        self.child(true)
    }

    /// The child for `answer`.
    pub fn child(self, answer: bool) -> Option<Self> {
        let child = self.tree.slot(self.id).children[usize::from(answer)]?;
        Some(self.tree.get(child))
    }

    /// The node above, unless this is the root.
    pub fn parent(self) -> Option<Self> {
        Some(self.tree.get(self.tree.slot(self.id).parent?))
    }

    /// The top of the tree.
    pub fn root(self) -> Self {
        self.tree.root().unwrap_or(self)
    }

    /// Whether there are no children, which makes this an animal.
    pub fn is_leaf(self) -> bool {
        self.tree.slot(self.id).children == [None; 2]
    }

    /// Whether there is no parent.
    pub fn is_root(self) -> bool {
        self.parent().is_none()
    }

    /// Whether this is its parent's child for the answer no.
    pub fn is_left_child(self) -> bool {
        matches!(self.tree.place_of(self.id), Some((_, LEFT)))
    }

    /// Whether this is its parent's child for the answer yes.
    pub fn is_right_child(self) -> bool {
        matches!(self.tree.place_of(self.id), Some((_, RIGHT)))
    }

    /// The steps up to the root, which has depth 0.
    pub fn depth(self) -> usize {
        std::iter::successors(self.parent(), |node| node.parent()).count()
    }

    /// The answers that lead here from the root.
    pub fn answers(self) -> Vec<bool> {
        let path = std::iter::successors(Some(self), |node| node.parent());
        let below_root = path.filter(|node| !node.is_root());
        let mut answers: Vec<bool> = below_root.map(Self::is_right_child).collect();
        answers.reverse();
        answers
    }

    /// The animals at or below this node, from left to right.
    pub fn leaves(self) -> impl Iterator<Item = Self> {
        self.preorder()
            .map(|(node, _)| node)
            .filter(|node| node.is_leaf())
    }

    /// The steps down to the deepest leaf below. A leaf has height 0.
    pub fn height(self) -> usize {
        self.preorder().map(|(_, depth)| depth).max().unwrap_or(0)
    }

    /// This node and all below it, parents first and left before right, with their depth below it.
    pub fn preorder(self) -> impl Iterator<Item = (Self, usize)> {
        let mut pending = vec![(self, 0)];
        std::iter::from_fn(move || {
            let (node, depth) = pending.pop()?;
            let children = [node.right(), node.left()].into_iter().flatten();
            pending.extend(children.map(|child| (child, depth + 1)));
            Some((node, depth))
        })
    }
}

/// Nodes are equal when they are the same place in the same tree.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.text()).finish()
    }
}

/// A node of a [`Tree`], from which the tree can be changed.
#[derive(Debug)]
pub struct NodeMut<'a> {
    tree: &'a mut Tree,
    id: Id,
}

impl<'a> NodeMut<'a> {
    pub(super) fn new(tree: &'a mut Tree, id: Id) -> Self {
        Self { tree, id }
    }

    /// The same node, for reading.
    pub fn as_node(&self) -> Node<'_> {
        self.tree.get(self.id)
    }

    /// Moves to the left child.
    pub fn into_left(self) -> Option<Self> {
        let id = self.as_node().left()?.id;
        Some(Self { id, ..self })
    }

    /// Moves to the right child.
    pub fn into_right(self) -> Option<Self> {
        let id = self.as_node().right()?.id;
        Some(Self { id, ..self })
    }

    /// Moves to the parent.
    pub fn into_parent(self) -> Option<Self> {
        let id = self.as_node().parent()?.id;
        Some(Self { id, ..self })
    }

    /// Makes `subtree` the left one, and hands back the old one as a tree of its own.
    pub fn set_left(&mut self, subtree: Tree) -> Tree {
        self.replace(LEFT, subtree)
    }

    /// Makes `subtree` the right one, and hands back the old one as a tree of its own.
    pub fn set_right(&mut self, subtree: Tree) -> Tree {
        self.replace(RIGHT, subtree)
    }

    pub(super) fn replace(&mut self, side: usize, subtree: Tree) -> Tree {
        let (old, id) = self.tree.detach(self.id, side);
        self.id = self.tree.attach(id, side, subtree);
        old
    }
}
