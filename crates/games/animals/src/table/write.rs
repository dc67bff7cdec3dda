//! Writes a whole table as a new CSV file.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use parlour_core::text::inert_text;

use super::Table;

impl Table {
    /// Writes the table as CSV. Names and questions are marked where a spreadsheet would otherwise
    /// run them as formulas.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(b"animal")?;
        for question in &self.questions {
            write!(writer, ",{}", field(&inert_text(question))?)?;
        }

        for (animal, row) in self.animals.iter().zip(self.rows()) {
            write!(writer, "\n{}", field(&inert_text(animal))?)?;
            for cell in row {
                writer.write_all(b",")?;
                writer.write_all(cell.text('.').as_bytes())?;
            }
        }
        writeln!(writer)
    }
}

/// Writes a name or a question as one CSV cell. It is put in quotes if it contains a quote or any
/// delimiter, which could be mistaken for the end of the cell.
pub(super) fn field(text: &str) -> io::Result<String> {
    match text.contains([',', ';', '\t', '"']) {
        true => record([text.as_bytes()], b',', QuoteStyle::Always),
        false => Ok(text.to_owned()),
    }
}

pub(super) fn record<'a>(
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_after_a_semicolon_is_marked_and_reads_back() {
        let table: Table = "animal,Is it;=1?\ncat;=2,yes\ndog,no\n".parse().unwrap();
        let mut written = Vec::new();
        table.write(&mut written).unwrap();
        assert!(!String::from_utf8_lossy(&written).contains(";="));

        let read = Table::read(&written[..]).unwrap();
        assert_eq!(read.animals, ["cat;=2", "dog"]);
        assert_eq!(read.questions, ["Is it;=1?"]);
    }
}
