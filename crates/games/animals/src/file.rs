//! Reads and writes tree files. A file lists the nodes in preorder (each question before its
//! branches), with `Q` before a question and `A` before an animal.

mod dialect;

use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::text::{self, MAX_LINE_BYTES, TextError, quote};

pub use self::dialect::Dialect;
use crate::progress::{Cancelled, Progress, unobserved};
use crate::{ShapeError, Tree, kind, table};

/// The most nodes in a tree file.
pub const MAX_NODES: usize = 10_000_000;

/// The largest file, in MiB. It leaves room for [`MAX_NODES`] lines of a hundred bytes.
pub(crate) const MAX_FILE_MIB: usize = 1024;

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
    /// In the two-line dialect, a line that should be `Q:` or `A:` is not.
    #[error("line {0}: make it Q: before a question or A: before an animal")]
    BadMarker(usize),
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
    /// There are more than [`MAX_NODES`] nodes.
    #[error("the tree has more than the limit of 10 million nodes")]
    TooManyNodes,
    /// The file is a table.
    #[error("this is a table, not a tree; convert it to a tree first")]
    Table,
    /// The file is some other kind of thing, such as XML or a picture.
    #[error(
        "this is {0}, which Animals does not read; a tree is plain text, with Q before each question and A before each animal"
    )]
    Foreign(&'static str),
    /// The observer stopped the work.
    #[error("it was cancelled")]
    Cancelled,
}

impl From<Cancelled> for ReadError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Why a tree could not be written. After any error but [`WriteError::Io`], nothing has been
/// written.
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
    /// The texts begin with colons or tabs, so the file would be mistaken for another [`Dialect`].
    #[error(
        "the tree would be read back as another dialect; begin its texts without a colon or a tab"
    )]
    Ambiguous,
    /// There are more than [`MAX_NODES`] nodes.
    #[error("the tree has more than the limit of 10 million nodes")]
    TooManyNodes,
}

/// Whether a blank line is an error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blanks {
    Refused,
    Forgiven,
}

impl Tree {
    /// Reads a tree file in any [`Dialect`].
    ///
    /// # Errors
    ///
    /// If `reader` fails, or its lines are not exactly one whole tree.
    pub fn read(reader: impl Read) -> Result<Self, ReadError> {
        Ok(Self::read_with_dialect(reader)?.0)
    }

    /// Reads a tree file, and also returns its dialect, so that it can be written back in the same
    /// way.
    ///
    /// # Errors
    ///
    /// As [`Tree::read`].
    pub fn read_with_dialect(reader: impl Read) -> Result<(Self, Dialect), ReadError> {
        Self::read_with(reader, unobserved)
    }

    /// As [`Tree::read_with_dialect`], but calls `observer` with the work done so far and its
    /// total. It can cancel by returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Tree::read`], or if it is cancelled.
    pub fn read_with(
        reader: impl Read,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<(Self, Dialect), ReadError> {
        let source = text::read(reader, MAX_FILE_MIB)?;

        parse(&source, Blanks::Refused, observer).map_err(|error| match kind::foreign(&source) {
            _ if is_like_a_tree(&source) => error,
            Some(kind) => ReadError::Foreign(kind),
            None if table::is_like_a_table(&source) => ReadError::Table,
            None => error,
        })
    }

    /// Writes a classic tree file.
    ///
    /// # Errors
    ///
    /// If `writer` fails, or [`Tree::read`] could not read the result back.
    pub fn write(&self, writer: impl Write) -> Result<(), WriteError> {
        self.write_in(Dialect::Classic, writer)
    }

    /// Writes a tree file in `dialect`.
    ///
    /// # Errors
    ///
    /// As [`Tree::write`].
    pub fn write_in(&self, dialect: Dialect, mut writer: impl Write) -> Result<(), WriteError> {
        self.summary()?;
        if self.len() > MAX_NODES {
            return Err(WriteError::TooManyNodes);
        }
        let texts = || self.preorder().map(|(node, _)| node.text());
        if let Some(text) = texts().find(|text| !is_one_line(text)) {
            return Err(WriteError::NotALine(text.to_owned()));
        }

        let has_bare_colons = texts().step_by(2).take(2).all(|text| text.trim() == ":");
        let all_start_with = |first| texts().all(|text| text.starts_with(first));
        let is_ambiguous = has_bare_colons || all_start_with(':') || all_start_with('\t');
        if dialect == Dialect::Classic && is_ambiguous {
            return Err(WriteError::Ambiguous);
        }

        let first = dialect.first_answer();
        let mut pending = Vec::from_iter(self.root());
        while let Some(node) = pending.pop() {
            dialect.write_node(&mut writer, node.is_leaf(), node.text())?;
            pending.extend(
                [node.child(!first), node.child(first)]
                    .into_iter()
                    .flatten(),
            );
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

/// Whether `source` is more likely a damaged tree than something else.
pub(crate) fn is_like_a_tree(source: &str) -> bool {
    let (nodes, others): (Vec<_>, Vec<_>) =
        first_lines(source).partition(|line| line.starts_with(['Q', 'A']));
    nodes.len() >= others.len() || matches!(source.trim_start().lines().next(), Some("Q:" | "A:"))
}

/// Whether most of the first lines are in [`Dialect::Tabbed`]. Such a file could otherwise be
/// mistaken for a table.
pub(crate) fn is_tabbed(source: &str) -> bool {
    let (nodes, others): (Vec<_>, Vec<_>) =
        first_lines(source).partition(|line| matches!(line.get(..2), Some("Q\t" | "A\t")));
    nodes.len() > others.len()
}

fn first_lines(source: &str) -> impl Iterator<Item = &str> {
    let filled = source.lines().filter(|line| !line.trim().is_empty());
    filled.take(20)
}

pub(crate) fn parse(
    source: &str,
    blanks: Blanks,
    observer: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<(Tree, Dialect), ReadError> {
    let lines = source.lines().map(str::trim_end);
    let filled = lines.clone().filter(|line| !line.is_empty());
    let dialect = Dialect::of(filled.clone());

    let lines_per_node = if dialect == Dialect::TwoLine { 2 } else { 1 };
    let line_count = filled.take(MAX_NODES * lines_per_node + 1).count();
    if line_count > MAX_NODES * lines_per_node {
        return Err(ReadError::TooManyNodes);
    }
    let mut progress = Progress::new(1, observer);

    let mut lines = (1..)
        .zip(lines)
        .filter(|(_, line)| blanks == Blanks::Refused || !line.is_empty());
    let mut tree = Tree::empty();
    // A stack of the places that still need a node. Each comes with the line of the question above
    // it.
    let mut places = vec![(None, 0)];

    while let Some((number, line)) = lines.next() {
        let (is_question, text) = match dialect {
            _ if line.is_empty() => return Err(ReadError::BlankLine(number)),
            Dialect::TwoLine => parse_pair((number, line), lines.next())?,
            _ => parse_line(line, number, dialect)?,
        };
        let (place, _) = places.pop().ok_or(ReadError::LeftOver(number))?;
        let node = tree.push(text.to_owned(), place);
        progress.at(tree.len() * lines_per_node, line_count)?;

        if is_question {
            let first = usize::from(dialect.first_answer());
            places.extend([1 - first, first].map(|side| (Some((node, side)), number)));
        }
    }

    match places.pop() {
        None => Ok((tree, dialect)),
        Some((None, _)) => Err(ReadError::Empty),
        Some((Some(_), question)) => Err(ReadError::EndsEarly {
            line: source.lines().count() + 1,
            question,
        }),
    }
}

/// Whether the line is a question, and its text.
fn parse_line(line: &str, number: usize, dialect: Dialect) -> Result<(bool, &str), ReadError> {
    let Some((prefix @ ("Q" | "A"), rest)) = line.split_at_checked(1) else {
        return Err(ReadError::BadPrefix(number));
    };
    let text = match dialect {
        Dialect::OneLine => rest.strip_prefix(':').unwrap_or(rest).trim_start(),
        Dialect::Tabbed => rest.trim_start(),
        _ => rest,
    };
    match text {
        "" => Err(ReadError::NoText(number)),
        _ => Ok((prefix == "Q", text)),
    }
}

/// Like [`parse_line`], but for the two-line dialect, where `Q:` or `A:` is on one line and the
/// text is on the next.
fn parse_pair<'a>(
    (number, marker): (usize, &str),
    next: Option<(usize, &'a str)>,
) -> Result<(bool, &'a str), ReadError> {
    match (marker, next) {
        ("Q:" | "A:", None | Some((_, ""))) => Err(ReadError::NoText(number + 1)),
        ("Q:" | "A:", Some((_, text))) => Ok((marker == "Q:", text)),
        _ => Err(ReadError::BadMarker(number)),
    }
}

fn is_one_line(text: &str) -> bool {
    let room_for_prefix = 2;
    !text.trim().is_empty()
        && text.len() + room_for_prefix <= MAX_LINE_BYTES
        && !text.contains(['\n', '\r'])
}
