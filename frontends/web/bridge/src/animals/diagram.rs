//! The part of a tree that is drawn.

use std::collections::HashMap;

use parlour_play::animals::outline::{Nearby, Outline};
use serde::Serialize;
use tsify::Tsify;

/// One question or animal. A question comes before its branches, and no comes before yes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// This stays the same when a lesson moves the node down, so that the page can slide it there.
    key: String,
    text: String,
    /// What the browser's `touch` command calls it.
    place: usize,
    /// The index of its parent in the list. The top of the diagram has none.
    parent: Option<usize>,
    /// The answer that leads to it. The top of the whole tree has none.
    answer: Option<bool>,
    depth: usize,
    animals: usize,
    is_question: bool,
    /// Whether its branches are drawn.
    is_open: bool,
    is_on_path: bool,
    is_chosen: bool,
}

pub fn nodes_of(outline: &Outline) -> Vec<TreeNode> {
    let mut times_seen = HashMap::<&str, usize>::new();
    let mut nodes = Vec::new();

    for nearby in outline.nearby() {
        let Nearby { row, place, .. } = nearby;
        let times = times_seen.entry(&row.text).or_default();
        *times += 1;
        nodes.push(TreeNode {
            key: format!("{times} {}", row.text),
            text: row.text.to_string(),
            place,
            parent: nearby.parent,
            answer: row.parent.map(|(_, answer)| answer),
            depth: row.depth,
            animals: row.animals,
            is_question: row.is_question(),
            is_open: nearby.is_open,
            is_on_path: nearby.is_on_path,
            is_chosen: place == outline.cursor(),
        });
    }
    nodes
}
