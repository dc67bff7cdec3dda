//! The tree file: the nodes in preorder, a line each, with `Q` before a question and `A` before an
//! animal.

use std::io::{self, Read, Write};
use std::str::FromStr;

use parlour_core::text::{self, MAX_LINE_BYTES, TextError, quote};

use crate::tree::{LEFT, RIGHT};
use crate::{ShapeError, Tree};

/// The most nodes in a tree file.
pub const MAX_NODES: usize = 10_000_000;

/// Room for [`MAX_NODES`] lines of a hundred bytes.
const MAX_FILE_MIB: usize = 1024;

/// Why a tree file is refused. Lines count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// There are no lines.
    #[error("line 1: the file is empty; the shortest tree is one animal, such as `Aelephant`")]
    Empty,
    /// A line is blank.
    #[error("line {0}: a blank line; delete it")]
    BlankLine(usize),
    /// A line begins with neither `Q` nor `A`.
    #[error("line {0}: begin it with Q for a question or A for an animal")]
    BadPrefix(usize),
    /// A line has nothing after its prefix.
    #[error("line {0}: the question or the animal's name is missing")]
    NoText(usize),
    /// The file ends while a question still lacks an answer.
    #[error("line {line}: the tree ends early; add the answers to the question on line {question}")]
    EndsEarly {
        /// The line after the last.
        line: usize,
        /// The line of the question.
        question: usize,
    },
    /// A line follows the end of the tree.
    #[error("line {0}: the tree is already complete; delete this line, or add a question above")]
    LeftOver(usize),
    /// There are more than [`MAX_NODES`] lines.
    #[error("the tree has more than the limit of 10 million nodes")]
    TooManyNodes,
}

/// Why a tree could not be written. Only after [`WriteError::Io`] has anything gone out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The tree is empty or has a node with one child.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// This text is blank, too long, or more than one line.
    #[error("{} cannot be written as one line", quote(.0))]
    NotALine(String),
    /// There are more than [`MAX_NODES`] nodes.
    #[error("the tree has more than the limit of 10 million nodes")]
    TooManyNodes,
}

impl Tree {
    /// Reads a tree file.
    ///
    /// # Errors
    ///
    /// If `reader` fails, or its lines are not exactly one whole tree.
    pub fn read(reader: impl Read) -> Result<Self, ReadError> {
        let source = text::read(reader, MAX_FILE_MIB)?;
        if source.lines().nth(MAX_NODES).is_some() {
            return Err(ReadError::TooManyNodes);
        }

        let mut tree = Self::empty();
        // The places still to be filled, the next on top. `None` is the root's.
        let mut places = vec![None];

        for (number, line) in (1..).zip(source.lines()) {
            let (is_question, text) = parse_line(line, number)?;
            let place = places.pop().ok_or(ReadError::LeftOver(number))?;
            let node = tree.push(text.to_owned(), place);
            if is_question {
                places.extend([Some((node, RIGHT)), Some((node, LEFT))]);
            }
        }

        match places.pop() {
            None => Ok(tree),
            Some(None) => Err(ReadError::Empty),
            // Nodes were numbered in the order of their lines.
            Some(Some((question, _))) => Err(ReadError::EndsEarly {
                line: tree.len() + 1,
                question: question as usize + 1,
            }),
        }
    }

    /// Writes a tree file.
    ///
    /// # Errors
    ///
    /// If `writer` fails, or [`Tree::read`] could not read the result back.
    pub fn write(&self, mut writer: impl Write) -> Result<(), WriteError> {
        self.summary()?;
        if self.len() > MAX_NODES {
            return Err(WriteError::TooManyNodes);
        }
        let mut texts = self.preorder().map(|(node, _)| node.text());
        if let Some(text) = texts.find(|text| !is_one_line(text)) {
            return Err(WriteError::NotALine(text.to_owned()));
        }

        for (node, _) in self.preorder() {
            let prefix = if node.is_leaf() { 'A' } else { 'Q' };
            writeln!(writer, "{prefix}{}", node.text())?;
        }
        Ok(())
    }
}

impl FromStr for Tree {
    type Err = ReadError;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        Self::read(source.as_bytes())
    }
}

/// Whether the line is a question, and its text.
fn parse_line(line: &str, number: usize) -> Result<(bool, &str), ReadError> {
    let line = line.trim_end();
    match line.split_at_checked(1) {
        Some(("Q" | "A", "")) => Err(ReadError::NoText(number)),
        Some((prefix @ ("Q" | "A"), text)) => Ok((prefix == "Q", text)),
        _ if line.is_empty() => Err(ReadError::BlankLine(number)),
        _ => Err(ReadError::BadPrefix(number)),
    }
}

fn is_one_line(text: &str) -> bool {
    !text.trim().is_empty() && text.len() < MAX_LINE_BYTES && !text.contains(['\n', '\r'])
}
