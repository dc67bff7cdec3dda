//! Writing a table afresh, and changing one within the sheet that its owner made.

use std::collections::HashMap;
use std::io::{self, Read, Write};

use csv::{QuoteStyle, WriterBuilder};
use parlour_core::text::{self, inert_cell};

use super::read::{Column, label};
use super::sheet::{Row, Sheet};
use super::{Cell, Findings, Table, TableError};
use crate::file::MAX_FILE_MIB;
use crate::grammar::name_key;

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Table {
    /// Writes CSV, in which no name or question can pass for a formula.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(b"animal")?;
        for question in &self.questions {
            write!(writer, ",{}", field(&inert_cell(question))?)?;
        }

        for (animal, row) in self.animals.iter().zip(self.rows()) {
            write!(writer, "\n{}", field(&inert_cell(animal))?)?;
            for cell in row {
                writer.write_all(b",")?;
                writer.write_all(cell.text('.').as_bytes())?;
            }
        }
        writeln!(writer)
    }

    /// Copies the CSV in `reader` to `writer` with `findings` learned, and returns the new table.
    ///
    /// The title, the delimiter, the line ends and every cell that has not changed stay as they
    /// are. So do a column of ticks and a filled cell in a column of other values. The copy is UTF-8.
    ///
    /// # Errors
    ///
    /// As [`Table::read`], or if `writer` fails, or the copy would not read back with the same animals.
    pub fn amend(
        reader: impl Read,
        findings: &[Findings],
        mut writer: impl Write,
    ) -> Result<Self, TableError> {
        let mut original = Recorder {
            reader,
            bytes: Vec::new(),
        };
        let source = text::read(&mut original, MAX_FILE_MIB)?;
        let sheet = Sheet::new(&source)?;
        let (before, columns) = Self::from_sheet(&sheet)?;

        let mut after = before.clone();
        findings.iter().for_each(|findings| after.learn(findings));

        let has_decimal_commas = sheet.delimiter == b';' && !source.contains("0.");
        let amendment = Amendment {
            sheet: &sheet,
            columns,
            before,
            after,
            decimal_mark: if has_decimal_commas { ',' } else { '.' },
        };
        let amended = amendment.applied_to(&source)?;
        let table = Self::parse(&amended)?;
        if table.animals != amendment.after.animals {
            return Err(TableError::Ambiguous);
        }

        // Without a mark, a spreadsheet would go on taking the file for its former encoding.
        let needs_mark = str::from_utf8(&original.bytes)
            .ok()
            .is_none_or(|text| text.starts_with(BYTE_ORDER_MARK));
        if needs_mark {
            writer.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        match original.bytes.contains(&b'\r') {
            true => writer.write_all(amended.replace('\n', "\r\n").as_bytes())?,
            false => writer.write_all(amended.as_bytes())?,
        }
        Ok(table)
    }
}

/// Keeps a copy of what is read.
struct Recorder<R> {
    reader: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

struct Amendment<'a> {
    sheet: &'a Sheet<'a>,
    columns: Vec<Column>,
    before: Table,
    after: Table,
    decimal_mark: char,
}

impl Amendment<'_> {
    fn applied_to(&self, source: &str) -> io::Result<String> {
        let header = &self.sheet.header;
        let mut out = source[..header.span.end].to_owned();
        for question in &self.after.questions[self.before.questions.len()..] {
            out.push(self.sheet.delimiter.into());
            out += &field(&inert_cell(question))?;
        }

        let names = self.before.animals.iter().enumerate();
        let animals: HashMap<_, _> = names
            .map(|(animal, name)| (name_key(name), animal))
            .collect();
        let mut copied_to = header.span.end;

        for row in self.sheet.body() {
            out += &source[copied_to..row.span.start];
            copied_to = row.span.end;
            let animal = animals[&name_key(&label(row.cell(0)))];

            if self.is_changed(animal) {
                out += &self.line(animal, Some(&row))?;
            } else {
                out += &source[row.span.clone()];
                let missing = self.width().saturating_sub(row.cells.len());
                out.extend(std::iter::repeat_n(
                    char::from(self.sheet.delimiter),
                    missing,
                ));
            }
        }
        for animal in self.before.animals.len()..self.after.animals.len() {
            out.push('\n');
            out += &self.line(animal, None)?;
        }

        out += source[copied_to..].trim_end_matches('\n');
        Ok(out + "\n")
    }

    /// The cells that every row needs for the new questions, if there are any.
    fn width(&self) -> usize {
        match self.after.questions.len() - self.before.questions.len() {
            0 => 0,
            added => self.columns.len() + added,
        }
    }

    /// The new cell, if it is not what the file says.
    fn change(&self, animal: usize, question: usize) -> Option<Cell> {
        let cell = self.after.row(animal)[question];
        (cell.known() != self.before.percent(animal, question)).then_some(cell)
    }

    fn is_changed(&self, animal: usize) -> bool {
        (0..self.after.questions.len()).any(|question| self.change(animal, question).is_some())
    }

    /// The animal's `row` with its changes, or else a new row.
    fn line(&self, animal: usize, row: Option<&Row>) -> io::Result<String> {
        let old = |column| row.and_then(|row| row.cells.get(column)).unwrap_or("");
        let answer = |question| Some(self.change(animal, question)?.text(self.decimal_mark));

        let mut cells = vec![match row {
            Some(_) => old(0).into(),
            None => inert_cell(&self.after.animals[animal]),
        }];
        for (index, column) in self.columns.iter().enumerate().skip(1) {
            let new = match column {
                Column::Question(question) => answer(*question),
                Column::Ticks(question) if row.is_none() => {
                    (self.change(animal, *question) == Some(Cell::of(true))).then_some("x".into())
                }
                Column::Values(questions) if old(index).trim().is_empty() => {
                    let is_yes = |question| self.change(animal, question) == Some(Cell::of(true));
                    let chosen = questions.iter().filter(|&(_, &question)| is_yes(question));
                    chosen.map(|(value, _)| value.as_str().into()).min()
                }
                _ => None,
            };
            cells.push(new.unwrap_or(old(index).into()));
        }
        let added = self.before.questions.len()..self.after.questions.len();
        cells.extend(added.map(|question| answer(question).unwrap_or_default()));

        let cells = cells.iter().map(|cell| cell.as_bytes());
        record(cells, self.sheet.delimiter, QuoteStyle::Necessary)
    }
}

/// A label as a cell. Any delimiter in it is quoted, or it might be taken for the file's own.
fn field(text: &str) -> io::Result<String> {
    match text.contains([',', ';', '\t', '"']) {
        true => record([text.as_bytes()], b',', QuoteStyle::Always),
        false => Ok(text.to_owned()),
    }
}

fn record<'a>(
    cells: impl IntoIterator<Item = &'a [u8]>,
    delimiter: u8,
    style: QuoteStyle,
) -> io::Result<String> {
    let mut line = Vec::new();
    WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(style)
        .from_writer(&mut line)
        .write_record(cells)?;
    line.pop();
    String::from_utf8(line).map_err(io::Error::other)
}
