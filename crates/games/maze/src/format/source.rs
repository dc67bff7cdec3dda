//! Reads a file, works out its format from its content, and hands it to that format's parser.

use std::io::{self, Read};

use parlour_core::text::{self as decoder, TextError};

use super::array::Array;
use super::{Format, ReadError, bits, ints, maz, mouse, moving_ai, num, pbm, svg, text};
use crate::reading::is_cell_table;
use crate::{MAX_SIDE, Maze};

/// This is enough for the largest maze, with a few bytes for each tile.
const MAX_FILE_MIB: usize = 16 * 1024;
/// This is enough for the tallest maze, even with a blank line after each row.
const MAX_LINES: usize = 2 * MAX_SIDE + 16;

pub(crate) enum Source {
    Binary(Maze, Format),
    /// Text, and its format. `None` means an array of numbers, which may be `ints` or `bits`.
    Text(String, Option<Format>),
}

impl Source {
    pub fn read(mut reader: impl Read, format: Option<Format>) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        let enough_to_tell = maz::LENGTH as u64 + 1;
        (&mut reader)
            .take(enough_to_tell)
            .read_to_end(&mut start)
            .map_err(TextError::from)?;

        if format.map_or(maz::is_likely(&start), |format| format == Format::Maz) {
            return Ok(Self::Binary(maz::parse(&start)?, Format::Maz));
        }
        let whole = start.as_slice().chain(reader);
        if pbm::is_binary(&start) && matches!(format, None | Some(Format::Pbm)) {
            return Ok(Self::Binary(pbm::read_binary(whole)?, Format::Pbm));
        }

        let source = if has_a_line_a_row(&start) {
            read_rows(whole)?
        } else {
            decoder::read(whole, MAX_FILE_MIB)?
        };
        let format = format.or_else(|| guess(&source));
        Ok(Self::Text(source, format))
    }

    /// Parses the maze. If it is in `ints`, `width` overrides the width that the file gives.
    pub fn into_maze(self, width: Option<usize>) -> Result<Maze, ReadError> {
        match self {
            Self::Binary(maze, _) => Ok(maze),
            Self::Text(source, format) => parse(&source, format, width),
        }
    }
}

/// Whether a file that begins with `start` has one line for each row of its maze. PBM's P1, `num`
/// and C arrays may have many more.
fn has_a_line_a_row(start: &[u8]) -> bool {
    // An odd byte is dropped, since UTF-16 is recognised only in an even number of bytes.
    let start = decoder::decode(start[..start.len() / 2 * 2].to_vec());
    let has_a_line_a_cell = num::starts_with_a_cell(&start) || is_cell_table(&start);
    !(pbm::is_plain(&start) || has_a_line_a_cell || start.contains(['{', '[', '/']))
}

/// Reads text, but stops as soon as it has more lines than any maze.
fn read_rows(reader: impl Read) -> Result<String, ReadError> {
    let mut limited = LineLimit {
        reader,
        line_end: None,
        lines: 0,
        is_exceeded: false,
    };
    let source = decoder::read(&mut limited, MAX_FILE_MIB)?;

    if limited.is_exceeded {
        return Err(ReadError::Malformed(format!(
            "it has more rows than the limit of {MAX_SIDE} tiles a side"
        )));
    }
    Ok(source)
}

/// A reader that stops early if there is more text after [`MAX_LINES`] lines. Blank lines are
/// allowed there.
struct LineLimit<R> {
    reader: R,
    /// The byte that ended the first line. Only that byte is counted, so `\r\n` is one line end.
    line_end: Option<u8>,
    lines: usize,
    is_exceeded: bool,
}

impl<R: Read> Read for LineLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_exceeded {
            return Ok(0);
        }
        let length = self.reader.read(buffer)?;
        let bytes = &buffer[..length];
        self.is_exceeded = self.lines > MAX_LINES && bytes.iter().any(u8::is_ascii_graphic);

        if self.line_end.is_none() {
            self.line_end = bytes.iter().copied().find(|byte| b"\r\n".contains(byte));
        }
        if let Some(line_end) = self.line_end {
            self.lines += count(bytes, line_end);
        }
        Ok(length)
    }
}

fn count(bytes: &[u8], wanted: u8) -> usize {
    // The count for 128 bytes fits in a `u8`, which lets the compiler add many at once.
    let in_chunk =
        |chunk: &[u8]| -> u8 { chunk.iter().map(|&byte| u8::from(byte == wanted)).sum() };
    bytes.chunks(128).map(in_chunk).map(usize::from).sum()
}

fn guess(source: &str) -> Option<Format> {
    type Sign = fn(&str) -> bool;
    const SIGNS: [(Sign, Format); 6] = [
        (pbm::is_plain, Format::Pbm),
        (svg::is_likely, Format::Svg),
        (moving_ai::is_likely, Format::MovingAi),
        (mouse::is_likely, Format::Mouse),
        (num::is_likely, Format::Num),
        (text::is_likely, Format::Text),
    ];
    SIGNS
        .iter()
        .find(|(is_likely, _)| is_likely(source))
        .map(|&(_, format)| format)
}

pub(crate) fn parse(
    source: &str,
    format: Option<Format>,
    width: Option<usize>,
) -> Result<Maze, ReadError> {
    match format {
        Some(Format::Text) => text::parse_maze(source),
        Some(Format::Pbm) => pbm::parse_plain(source),
        Some(Format::MovingAi) => moving_ai::parse(source),
        Some(Format::Mouse) => mouse::parse(source),
        Some(Format::Num) => num::parse(source),
        Some(Format::Maz) => maz::parse(source.as_bytes()),
        Some(Format::Svg) => Err(ReadError::Malformed(
            "SVG is only written; save the drawing as a PNG".to_owned(),
        )),
        Some(Format::Bits) => bits::parse(&Array::new(source)?),
        None if let Some(what) = foreign_kind(source) => {
            Err(ReadError::Malformed(format!("it is {what}")))
        }
        Some(Format::Ints) | None => {
            let (array, stated_width) = (Array::new(source)?, ints::stated_width(source)?);
            if format.is_none() && stated_width.is_none() && bits::is_likely(&array) {
                return bits::parse(&array);
            }
            ints::parse(&array, width.or(stated_width))
        }
    }
}

/// What a file seems to be, if that is not a maze in any format.
fn foreign_kind(source: &str) -> Option<&'static str> {
    let is_binary = source
        .chars()
        .take(1024)
        .any(|symbol| symbol.is_ascii_control() && !symbol.is_whitespace());
    match source.split_whitespace().next()? {
        "version" => Some("a scenario, not a map; give the map, and this with --scen"),
        "P2" | "P3" | "P5" | "P6" => Some("a grey or colour Netpbm picture; save it as PBM or PNG"),
        _ if is_binary => Some("a binary file of a kind that cannot be read here"),
        _ => None,
    }
}
