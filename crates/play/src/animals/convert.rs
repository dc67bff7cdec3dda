//! Turning a table into a tree, and a tree into a table.

use anyhow::{Context, Result, ensure};
use parlour_animals::{Knowledge, Table, Tree};

use crate::progress::Observer;

/// The most animals that a warning lists by name.
const MAX_NAMES: usize = 50;

/// Returns the tree, and a warning for each group of animals that no question separates.
pub fn as_tree(knowledge: Knowledge, observer: impl Observer) -> Result<(Tree, Vec<String>)> {
    let table = match knowledge {
        Knowledge::Tree(tree) => return Ok((tree, Vec::new())),
        Knowledge::Table(table) => table,
    };
    let (tree, alike) = table.to_tree_with(observer).context("it was cancelled")?;

    let warning = |names: &Vec<&str>| {
        let mut list = names[..names.len().min(MAX_NAMES)].join(", ");
        if names.len() > MAX_NAMES {
            list += &format!(" and {} more", names.len() - MAX_NAMES);
        }
        format!("no question separates {list}; the tree asks for them by name")
    };
    Ok((tree, alike.iter().map(warning).collect()))
}

pub fn as_table(knowledge: Knowledge) -> Result<Table> {
    match knowledge {
        Knowledge::Tree(tree) => {
            ensure!(
                tree.len() > 1,
                "a table needs a question, and this tree is one animal; teach it another"
            );
            Ok(Table::from_tree(&tree)?)
        }
        Knowledge::Table(table) => Ok(table),
    }
}
