//! Saving lessons into a table's file, with as little change as possible to the sheet that its
//! owner made.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use parlour_core::text;

use super::amendment::Amendment;
use super::read::PASSES;
use super::sheet::Sheet;
use super::{Findings, Table, TableError};
use crate::file::MAX_FILE_MIB;
use crate::progress::{Progress, unobserved};

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Table {
    /// Copies the CSV in `reader` to `writer` with `findings` added, and returns the new table.
    ///
    /// The title, the delimiter, the line ends and every cell that has not changed stay as they
    /// are. Existing ticks are never changed, and neither are values such as `brown`. A new animal
    /// goes after the last one. If a row of totals counts the yeses, it is brought up to date. The
    /// copy is UTF-8.
    ///
    /// # Errors
    ///
    /// As [`Table::read`], or if `writer` fails, or the copy would not read back with the same
    /// animals.
    pub fn amend(
        reader: impl Read,
        findings: &[Findings],
        writer: impl Write,
    ) -> Result<Self, TableError> {
        Self::amend_with(reader, findings, writer, unobserved)
    }

    /// As [`Table::amend`], but calls `observer` with the work done so far and its total. It can
    /// cancel by returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Table::amend`], or if it is cancelled, in which case nothing has been written.
    pub fn amend_with(
        reader: impl Read,
        findings: &[Findings],
        writer: impl Write,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, TableError> {
        Self::rewrite(reader, writer, observer, |table| {
            findings.iter().for_each(|findings| table.learn(findings));
        })
    }

    /// Copies the CSV with a `change`, which may alter cells, and add rows and columns at the end.
    pub(super) fn rewrite(
        reader: impl Read,
        mut writer: impl Write,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
        change: impl FnOnce(&mut Self),
    ) -> Result<Self, TableError> {
        // The table is read, copied, and read again.
        let progress = &mut Progress::new(PASSES + 1 + PASSES, observer);
        let mut original = CopyingReader {
            reader,
            bytes: Vec::new(),
        };
        let source = text::read(&mut original, MAX_FILE_MIB)?;
        let sheet = Sheet::new(&source)?;
        let (before, places) = Self::from_sheet(&sheet, progress)?;

        let mut after = before.clone();
        change(&mut after);

        let amended = Amendment::new(&sheet, &places, &before, &after).applied(progress)?;
        let table = match Self::parse(&amended, progress) {
            Ok(table)
                if table.animals == after.animals
                    && table.keeps_shared_answers(&before, &after) =>
            {
                table
            }
            Err(error @ (TableError::Cancelled | TableError::TooManyCells)) => return Err(error),
            _ => return Err(TableError::Ambiguous),
        };

        // A byte order mark at the start tells a spreadsheet program that the file is UTF-8.
        // Without it, the program would use the file's old encoding, or the system's.
        let needs_mark = match str::from_utf8(&original.bytes) {
            Ok(text) if text.is_ascii() => !amended.is_ascii(),
            Ok(text) => text.starts_with(BYTE_ORDER_MARK),
            Err(_) => true,
        };
        if needs_mark {
            writer.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        match original.bytes.contains(&b'\r') {
            true => writer.write_all(amended.replace('\n', "\r\n").as_bytes())?,
            false => writer.write_all(amended.as_bytes())?,
        }
        Ok(table)
    }

    /// Whether this table still has every answer that is the same in `before` and `after`.
    fn keeps_shared_answers(&self, before: &Self, after: &Self) -> bool {
        let places = HashMap::<_, _>::from_iter(self.questions.iter().zip(0..));
        let places = Vec::from_iter(before.questions.iter().map(|text| places.get(text)));

        let mut rows = before.rows().zip(after.rows()).zip(self.rows());
        rows.all(|((old, taught), new)| {
            let mut cells = old.iter().zip(taught).zip(&places);
            cells.all(|((old, taught), place)| {
                let is_left_alone = old.known().is_some() && old == taught;
                !is_left_alone || place.is_none_or(|&place: &usize| new[place] == *old)
            })
        })
    }
}

/// Keeps a copy of what is read.
struct CopyingReader<R> {
    reader: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for CopyingReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}
