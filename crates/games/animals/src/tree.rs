//! A binary tree of text.
//!
//! The nodes are stored in one vector and refer to each other by index. So a node can link to its
//! parent without `Rc`, and dropping even a very deep tree cannot overflow the stack.

mod node;
mod summary;

use std::fmt;

pub use self::node::{Node, NodeMut};
pub use self::summary::{ShapeError, Summary};

/// A node's index in its tree's vector. Detaching or attaching a subtree may change it.
pub(crate) type Id = u32;

/// The index of the left child, which is the answer no.
pub(crate) const LEFT: usize = 0;
/// The index of the right child, which is the answer yes.
pub(crate) const RIGHT: usize = 1;

#[derive(Clone)]
struct Slot {
    text: Box<str>,
    parent: Option<Id>,
    children: [Option<Id>; 2],
}

/// A binary tree in which each node holds only a text. A node with children is a question, and a
/// leaf is an animal.
///
/// ```
/// use parlour_animals::Tree;
///
/// let mut tree = Tree::node("Does it moo?", Tree::leaf("eel"), Tree::leaf("cow"));
/// let cow = tree.root().unwrap().right().unwrap();
/// assert!(cow.is_leaf() && cow.is_right_child());
/// assert_eq!(cow.parent().unwrap().text(), "Does it moo?");
///
/// let old = tree.root_mut().unwrap().set_left(Tree::leaf("cat"));
/// assert_eq!(old, Tree::leaf("eel"));
/// ```
#[derive(Clone, Default)]
pub struct Tree {
    slots: Vec<Slot>,
    root: Option<Id>,
}

impl Tree {
    /// The tree with no nodes.
    pub fn empty() -> Self {
        Self::default()
    }

    /// The tree with one node.
    pub fn leaf(text: impl Into<String>) -> Self {
        let mut tree = Self::empty();
        tree.push(text.into(), None);
        tree
    }

    /// Makes a tree with `text` at its root and these two subtrees, either of which may be empty.
    pub fn node(text: impl Into<String>, left: Self, right: Self) -> Self {
        let mut tree = Self::leaf(text);
        let root = tree.attach(0, LEFT, left);
        tree.attach(root, RIGHT, right);
        tree
    }

    /// Whether there are no nodes.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// The top node, unless the tree is empty.
    pub fn root(&self) -> Option<Node<'_>> {
        self.root.map(|id| self.get(id))
    }

    /// The top node, from which the tree can be changed.
    pub fn root_mut(&mut self) -> Option<NodeMut<'_>> {
        self.root.map(|id| NodeMut::new(self, id))
    }

    /// The steps from the root to the deepest leaf: -1 for an empty tree and 0 for a leaf.
    pub fn height(&self) -> isize {
        self.root().map_or(-1, |root| root.height().cast_signed())
    }

    /// Every node with its depth: each parent, then its left subtree, then its right.
    pub fn preorder(&self) -> impl Iterator<Item = (Node<'_>, usize)> {
        self.root().into_iter().flat_map(Node::preorder)
    }

    pub(crate) fn get(&self, id: Id) -> Node<'_> {
        Node::new(self, id)
    }

    /// Adds a leaf at `place`, which names a parent and an empty side of it. With no `place`, the
    /// leaf is the root.
    pub(crate) fn push(&mut self, text: String, place: Option<(Id, usize)>) -> Id {
        let id = self.next_id();
        self.slots.push(Slot {
            text: text.into(),
            parent: None,
            children: [None; 2],
        });
        self.link(id, place);
        id
    }

    /// Puts `question` where `leaf` is, with `animal` under it on `side` and `leaf` on the other.
    pub(crate) fn split(&mut self, leaf: Id, question: String, animal: String, side: usize) {
        let question = self.push(question, self.place_of(leaf));
        self.push(animal, Some((question, side)));
        self.link(leaf, Some((question, 1 - side)));
    }

    /// The node that `answers` lead to.
    pub fn node_at(&self, answers: &[bool]) -> Option<Node<'_>> {
        answers
            .iter()
            .try_fold(self.root()?, |node, &answer| node.child(answer))
    }

    pub(crate) fn rename(&mut self, id: Id, text: &str) {
        self.slot_mut(id).text = text.into();
    }

    /// Deletes a node's subtree, and its parent, whose place the other subtree takes.
    pub(crate) fn prune(&mut self, id: Id) {
        let Some((parent, side)) = self.place_of(id) else {
            return;
        };
        let (other, parent) = self.detach(parent, 1 - side);
        match self.place_of(parent) {
            Some((above, side)) => _ = NodeMut::new(self, above).replace(side, other),
            None => *self = other,
        }
    }

    fn slot(&self, id: Id) -> &Slot {
        &self.slots[id as usize]
    }

    fn slot_mut(&mut self, id: Id) -> &mut Slot {
        &mut self.slots[id as usize]
    }

    fn next_id(&self) -> Id {
        Id::try_from(self.slots.len()).expect("a tree has fewer than 2^32 nodes")
    }

    fn place_of(&self, id: Id) -> Option<(Id, usize)> {
        let parent = self.slot(id).parent?;
        let is_left = self.slot(parent).children[LEFT] == Some(id);
        Some((parent, if is_left { LEFT } else { RIGHT }))
    }

    fn link(&mut self, id: Id, place: Option<(Id, usize)>) {
        self.slot_mut(id).parent = place.map(|(parent, _)| parent);
        match place {
            Some((parent, side)) => self.slot_mut(parent).children[side] = Some(id),
            None => self.root = Some(id),
        }
    }

    /// Hangs `subtree` on the empty `side` of `parent`, and returns the parent's id afterwards.
    fn attach(&mut self, mut parent: Id, side: usize, mut subtree: Self) -> Id {
        let Some(mut child) = subtree.root else {
            return parent;
        };

        // The smaller tree's nodes are always the ones that move. So building a tree of n nodes
        // from the bottom up takes O(n log n) time, and not O(n²).
        if subtree.len() > self.len() {
            let offset = subtree.next_id();
            std::mem::swap(&mut self.slots, &mut subtree.slots);
            parent += offset;
            self.root = self.root.map(|root| root + offset);
        } else {
            child += self.next_id();
        }

        let offset = self.next_id();
        self.slots
            .extend(subtree.slots.into_iter().map(|slot| Slot {
                text: slot.text,
                parent: slot.parent.map(|id| id + offset),
                children: slot.children.map(|child| child.map(|id| id + offset)),
            }));
        self.link(child, Some((parent, side)));
        parent
    }

    /// Takes the subtree off `side` of `parent`. Returns it, and the parent's id afterwards.
    fn detach(&mut self, mut parent: Id, side: usize) -> (Self, Id) {
        let mut subtree = Self::empty();
        let mut vacated = Vec::new();
        let top = self.slot_mut(parent).children[side].take();
        let mut pending: Vec<_> = top.map(|id| (id, None)).into_iter().collect();

        while let Some((id, place)) = pending.pop() {
            let slot = self.slot_mut(id);
            let copy = subtree.push(std::mem::take(&mut slot.text).into(), place);
            for (side, child) in slot.children.into_iter().enumerate() {
                pending.extend(child.map(|child| (child, Some((copy, side)))));
            }
            vacated.push(id);
        }

        // Each gap is filled with the vector's last slot. The gaps are filled from the highest
        // index down, so that the slot which moves is never a gap itself.
        vacated.sort_unstable();
        for gap in vacated.into_iter().rev() {
            let last = self.next_id() - 1;
            if gap == last {
                self.slots.pop();
            } else {
                self.move_last_to(gap);
                parent = if parent == last { gap } else { parent };
            }
        }
        (subtree, parent)
    }

    fn move_last_to(&mut self, gap: Id) {
        let place = self.place_of(self.next_id() - 1);
        self.slots.swap_remove(gap as usize);
        self.link(gap, place);
        for child in self.slot(gap).children.into_iter().flatten() {
            self.slot_mut(child).parent = Some(gap);
        }
    }

    /// Each node's depth, side and text, in preorder. Equal trees have equal outlines, however
    /// their slots are arranged.
    fn outline(&self) -> impl Iterator<Item = (usize, bool, &str)> {
        self.preorder()
            .map(|(node, depth)| (depth, node.is_right_child(), node.text()))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.outline().eq(other.outline())
    }
}

impl Eq for Tree {}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.outline()).finish()
    }
}
