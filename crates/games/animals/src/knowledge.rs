//! Reads a file that may be a tree or a table, and works out which it is from its contents.

use std::io::Read;
use std::ops::ControlFlow;

use parlour_core::text;

use crate::file::{self, Blanks};
use crate::progress::{Progress, unobserved};
use crate::{ReadError, Table, TableError, Tree, kind, table};

/// The contents of a file, which may be a tree or a table.
#[derive(Clone, Debug)]
pub enum Knowledge {
    /// A tree, in any dialect.
    Tree(Tree),
    /// A table.
    Table(Table),
}

/// Why a file is refused. The error is for the kind of file that it looks most like.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// It looks like a tree, but is not a valid one.
    #[error(transparent)]
    Tree(#[from] ReadError),
    /// It looks like a table, but is not a valid one.
    #[error(transparent)]
    Table(#[from] TableError),
    /// It is plain text that looks like neither.
    #[error(
        "no usable column for a table, and no lines that begin with Q or A for a tree; this is some other kind of text"
    )]
    Neither,
    /// It is some other kind of file, such as XML or a workbook.
    #[error(
        "this is {0}, which Animals does not read; give a table saved as CSV, or a tree of Q and A lines"
    )]
    Foreign(&'static str),
}

impl Knowledge {
    /// Reads a table or a tree. Unlike [`Tree::read`], it skips blank lines in a tree.
    ///
    /// # Errors
    ///
    /// If `reader` fails, or holds neither.
    pub fn read(reader: impl Read) -> Result<Self, KnowledgeError> {
        Self::read_with(reader, unobserved)
    }

    /// As [`Knowledge::read`], but calls `observer` with the work done so far and its total. It can
    /// cancel by returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Knowledge::read`], or if it is cancelled.
    pub fn read_with(
        reader: impl Read,
        mut observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, KnowledgeError> {
        let source = text::read(reader, file::MAX_FILE_MIB).map_err(ReadError::from)?;

        match file::parse(&source, Blanks::Forgiven, &mut observer) {
            Ok((tree, _)) => return Ok(Self::Tree(tree)),
            Err(error) if kind::is_tree(&source) || matches!(error, ReadError::Cancelled) => {
                return Err(error.into());
            }
            Err(_) => {}
        }

        match Table::parse(&source, &mut Progress::new(table::PASSES, observer)) {
            Ok(table) => Ok(Self::Table(table)),
            Err(TableError::Foreign(kind)) => Err(KnowledgeError::Foreign(kind)),
            Err(TableError::NoQuestions) if !table::is_like_a_table(&source) => {
                Err(KnowledgeError::Neither)
            }
            Err(error) => Err(error.into()),
        }
    }
}
