//! Finds a maze's rows in Python, JSON, C and the like, without knowing any one of those languages.

use std::ops::Range;

use super::grid::Grid;
use super::line::{Line, lines_of};
use super::table::is_symbol;
use super::wrapping::several_mazes;
use crate::ReadError;

/// Text with brackets nested deeper than this is not taken for code.
const MAX_DEPTH: usize = 32;

pub(super) enum Rows<'a> {
    /// Lists of symbols, as in `[[1, 0], [0, 1]]`.
    Listed(Box<Grid>),
    /// Lines that were in quotes, as in `["# #", "#S#"]`.
    Quoted(Vec<Line<'a>>),
}

pub(super) struct Code<'a> {
    pub rows: Rows<'a>,
    /// What comes before and after the rows.
    pub notes: [&'a str; 2],
}

/// The rows that `source` has in brackets or quotes, if it has any.
pub(super) fn find(source: &str) -> Result<Option<Code<'_>>, ReadError> {
    if let Some(code) = long_string(source) {
        return Ok(Some(code));
    }
    if source.starts_with("[[") && source.contains("\n ...\n") {
        return Err(ReadError::Malformed(
            "NumPy has left out its middle, and printed `...`; save it with numpy.save or numpy.savetxt".to_owned(),
        ));
    }
    if !source.contains(['[', '{', '(', '"', '\'']) {
        return Ok(None);
    }
    let Some(scan) = Scan::of(source) else {
        return Ok(None);
    };

    let around = |span: Range<usize>| [&source[..span.start], &source[span.end..]];
    let is_the_maze = |rows: usize, span: &Range<usize>| {
        rows >= 3 || (rows == 2 && 3 * span.len() > source.len())
    };
    let cut_short = || {
        let problem = "a closing bracket is missing; was the file cut short?";
        ReadError::at(source.lines().count(), problem)
    };

    let mut tables = scan.tables;
    tables.sort_by_key(|table| std::cmp::Reverse(table.weight()));
    if let Some(table) = tables.first()
        && is_the_maze(table.rows.len(), &table.span())
    {
        if scan.is_unclosed {
            return Err(cut_short());
        }
        if let Some(other) = tables.get(1).filter(|other| other.is_large()) {
            let lines = [table, other].map(|table| table.rows[0].line);
            return Err(several_mazes(
                lines[0].min(lines[1]),
                lines[0].max(lines[1]),
            ));
        }
        let rows = table.rows.iter();
        let grid = Grid::from_rows(rows.map(|row| (row.line, row.items.iter().copied())))?;
        return Ok(Some(Code {
            rows: Rows::Listed(Box::new(grid)),
            notes: around(table.span()),
        }));
    }

    if !is_the_maze(scan.quoted.len(), &scan.quoted_span) {
        return Ok(None);
    }
    if scan.is_unclosed {
        return Err(cut_short());
    }
    Ok(Some(Code {
        rows: Rows::Quoted(scan.quoted),
        notes: around(scan.quoted_span),
    }))
}

/// A string of many lines, as Python and JavaScript write one, or a fenced block of Markdown.
fn long_string(source: &str) -> Option<Code<'_>> {
    ["\"\"\"", "'''", "```", "`"].into_iter().find_map(|quote| {
        let pieces: Vec<&str> = source.splitn(4, quote).collect();
        let [before, inside, after] = pieces[..] else {
            return None;
        };

        let mut lines = lines_of(inside);
        let skipped = before.matches('\n').count();
        lines.iter_mut().for_each(|line| line.number += skipped);
        let starts_its_line = before
            .trim_end_matches([' ', 'r'])
            .ends_with(['\n', '=', '(']);

        (lines.len() >= 3
            && (starts_its_line || before.is_empty())
            && 2 * inside.len() > source.len())
        .then_some(Code {
            rows: Rows::Quoted(lines),
            notes: [before, after],
        })
    })
}

struct Row<'a> {
    line: usize,
    span: Range<usize>,
    bracket: char,
    items: Vec<&'a str>,
}

/// Rows that are all directly inside the same pair of brackets, or all outside any brackets.
#[derive(Default)]
struct Table<'a> {
    rows: Vec<Row<'a>>,
}

impl Table<'_> {
    fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.items.len());
        widths.max().unwrap_or(0)
    }

    /// How likely it is to be the maze. A list of pairs ranks low however long it is, since that is
    /// probably a route.
    fn weight(&self) -> (bool, usize) {
        (self.is_large(), self.width() * self.rows.len())
    }

    fn is_large(&self) -> bool {
        self.width() >= 3 && self.rows.len() >= 3
    }

    fn span(&self) -> Range<usize> {
        self.rows[0].span.start..self.rows[self.rows.len() - 1].span.end
    }
}

/// A pair of brackets that is being read.
#[derive(Default)]
struct Group<'a> {
    bracket: char,
    start: usize,
    /// The items directly inside these brackets. Each line break or semicolon starts a new row.
    rows: Vec<Row<'a>>,
    is_row_ended: bool,
    /// The rows of the groups directly inside it.
    inner: Table<'a>,
    has_inner: bool,
}

#[derive(Default)]
struct Scan<'a> {
    tables: Vec<Table<'a>>,
    quoted: Vec<Line<'a>>,
    quoted_span: Range<usize>,
    is_unclosed: bool,
}

impl<'a> Scan<'a> {
    fn of(source: &'a str) -> Option<Self> {
        let mut scan = Self::default();
        let mut groups = vec![Group::default()];
        let (mut at, mut line) = (0, 1);

        while let Some(next) = source[at..].chars().next() {
            let rest = &source[at..];
            let depth = groups.len() - 1;
            let group = groups.last_mut()?;
            let mut length = next.len_utf8();

            match next {
                '[' | '{' | '(' if depth == MAX_DEPTH => return None,
                '[' | '{' | '(' => {
                    group.has_inner = true;
                    groups.push(Group {
                        bracket: next,
                        start: at,
                        ..Group::default()
                    });
                }
                ']' | '}' | ')' if depth > 0 => {
                    let closed = groups.pop()?;
                    scan.close(closed, groups.last_mut()?, at + 1);
                }
                '\n' | ';' => group.is_row_ended = true,
                '/' if rest.starts_with("//") => length = rest.find('\n').unwrap_or(rest.len()),
                '/' if rest.starts_with("/*") => length = rest.find("*/")? + 2,
                '"' | '\'' if let Some(text) = string_at(rest, next) => {
                    length = text.len() + 2;
                    group.add(text, line, at..at + length);
                    scan.add_string(text, &rest[length..], line, at..at + length);
                }
                _ if ends_item(next) => {}
                _ => {
                    length = rest.find(ends_item).unwrap_or(rest.len());
                    if depth > 0 {
                        group.add(&rest[..length], line, at..at + length);
                    }
                }
            }
            line += rest[..length].matches('\n').count();
            at += length;
        }

        scan.is_unclosed = groups.len() > 1;
        for group in groups {
            scan.add_table(group.inner, group.bracket == char::default());
        }
        Some(scan)
    }

    fn close(&mut self, mut group: Group<'a>, outer: &mut Group<'a>, end: usize) {
        if group.has_inner {
            return self.add_table(group.inner, false);
        }
        let mut rows = group.rows.iter();
        if !rows.all(|row| row.items.iter().all(|item| is_symbol(item))) {
            return;
        }

        // A list that covers several lines can mean two things. On its own, each of its lines is a
        // row. Inside a list of lists, it is one long row that has been wrapped. It is too early to
        // tell which, so both are recorded.
        let items = group
            .rows
            .iter()
            .flat_map(|row| &row.items)
            .copied()
            .collect();
        let line = group.rows.first().map_or(0, |row| row.line);
        outer.inner.rows.push(Row {
            line,
            span: group.start..end,
            bracket: group.bracket,
            items,
        });
        if group.rows.len() > 1 && outer.inner.rows.iter().rev().nth(1).is_none_or(is_small) {
            let rows = std::mem::take(&mut group.rows);
            self.add_table(Table { rows }, false);
        }
    }

    /// Records a table, without short lists that are not rows, such as the size in `int maze[9][9]`
    /// or a position such as `(1, 1)`.
    fn add_table(&mut self, mut table: Table<'a>, is_outermost: bool) {
        let widest = table.rows.iter().max_by_key(|row| row.items.len());
        let Some((width, bracket)) = widest.map(|row| (row.items.len(), row.bracket)) else {
            return;
        };
        table.rows.retain(|row| {
            let is_aside = is_small(row) && row.items.len() < width;
            !(is_aside && (is_outermost || row.bracket != bracket))
        });
        if width >= 2 && table.rows.len() >= 2 {
            // A wrapped first row may have been recorded as a table of its own. It is part of this
            // table, so that record is removed.
            let span = table.span();
            while self
                .tables
                .last()
                .is_some_and(|last| span.contains(&last.span().start))
            {
                self.tables.pop();
            }
            self.tables.push(table);
        }
    }

    fn add_string(&mut self, text: &'a str, after: &str, number: usize, span: Range<usize>) {
        let is_key = after.starts_with(':');
        if text.chars().count() < 3 || is_key {
            return;
        }
        if self.quoted.is_empty() {
            self.quoted_span.start = span.start;
        }
        self.quoted_span.end = span.end;

        let lines = text.split_terminator("\\n");
        self.quoted.extend(lines.map(|text| Line { number, text }));
    }
}

impl<'a> Group<'a> {
    fn add(&mut self, item: &'a str, line: usize, span: Range<usize>) {
        match self.rows.last_mut() {
            Some(row) if !self.is_row_ended => {
                row.items.push(item);
                row.span.end = span.end;
            }
            _ => self.rows.push(Row {
                line,
                span,
                bracket: self.bracket,
                items: vec![item],
            }),
        }
        self.is_row_ended = false;
    }
}

fn is_small(row: &Row) -> bool {
    row.items.len() <= 2
}

fn ends_item(character: char) -> bool {
    character.is_whitespace() || ",;[]{}()\"'".contains(character)
}

/// The contents of the string that `text` starts with. It is `None` if the quote is not closed on
/// the same line, as with an apostrophe in a comment.
fn string_at(text: &str, quote: char) -> Option<&str> {
    let end = text[1..].find([quote, '\n'])?;
    text[1 + end..].starts_with(quote).then(|| &text[1..=end])
}
