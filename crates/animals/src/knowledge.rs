//! Telling a tree from a table by what the file holds.

use std::io::Read;

use parlour_core::text;

use crate::file::{self, Blanks};
use crate::{ReadError, Table, TableError, Tree, table};

/// A file of either kind.
#[derive(Clone, Debug)]
pub enum Knowledge {
    /// A tree, in any dialect.
    Tree(Tree),
    /// A table.
    Table(Table),
}

/// Why a file is refused, as the kind that it most looks like.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// As a tree.
    #[error(transparent)]
    Tree(#[from] ReadError),
    /// As a table.
    #[error(transparent)]
    Table(#[from] TableError),
}

impl Knowledge {
    /// Reads a table, or a tree in which blank lines are forgiven.
    ///
    /// # Errors
    ///
    /// If `reader` fails, or holds neither.
    pub fn read(reader: impl Read) -> Result<Self, KnowledgeError> {
        let source = text::read(reader, file::MAX_FILE_MIB).map_err(ReadError::from)?;

        match file::parse(&source, Blanks::Forgiven) {
            Ok((tree, _)) => Ok(Self::Tree(tree)),
            Err(error) if file::is_like_a_tree(&source) && !table::is_like_a_table(&source) => {
                Err(error.into())
            }
            Err(_) => Ok(Self::Table(Table::parse(&source)?)),
        }
    }
}
