//! Netpbm's bitmaps. P4 has one bit for each tile, and P1 has one digit.

use std::io::{BufReader, ErrorKind, Read};

use parlour_core::text::{MAX_LINE_BYTES, TextError, quote};
use parlour_core::{BitGrid, Size};

use super::ReadError;
use crate::Maze;
use crate::maze::check_size;

pub(super) fn is_binary(start: &[u8]) -> bool {
    matches!(start, [b'P', b'4', after, ..] if after.is_ascii_whitespace() || *after == b'#')
}

pub(super) fn is_plain(source: &str) -> bool {
    source
        .strip_prefix("P1")
        .is_some_and(|rest| rest.starts_with(|after: char| after.is_whitespace() || after == '#'))
}

pub(super) fn read_binary(reader: impl Read) -> Result<Maze, ReadError> {
    let mut reader = BufReader::new(reader);
    let header = reader.by_ref().bytes().map_while(Result::ok);
    let size = read_size(header.take(MAX_LINE_BYTES).skip("P4".len()))?;

    // The list grows as rows are read. Allocating it all at once could use up the memory, since a
    // damaged header could claim a huge size.
    let mut words = Vec::new();
    let mut row = vec![0; 4 * size.width.div_ceil(32)];
    for y in 0..size.height {
        reader
            .read_exact(&mut row[..size.width.div_ceil(8)])
            .map_err(|error| match error.kind() {
                ErrorKind::UnexpectedEof => cut_short(y, size),
                _ => TextError::from(error).into(),
            })?;
        let (row_words, _) = row.as_chunks();
        words.extend(row_words.iter().map(|&bytes| u32::from_be_bytes(bytes)));
    }

    // The format allows another picture to follow. Anything else means that the header's size is
    // wrong.
    let mut after = reader.bytes().map_while(Result::ok).take(8);
    let next = after.find(|byte| !byte.is_ascii_whitespace());
    if next.is_some_and(|byte| byte != b'P') {
        return Err(ReadError::Malformed(format!(
            "it has more bytes than the {size} tiles that its header gives"
        )));
    }
    Ok(Maze::new(BitGrid::from_words(size, words))?)
}

pub(super) fn parse_plain(source: &str) -> Result<Maze, ReadError> {
    if !is_plain(source) {
        return Err(ReadError::at(1, "a PBM file starts with P1 or P4"));
    }
    let mut rest = source.as_bytes()[2..].iter();
    let size = read_size(rest.by_ref().copied())?;
    let body = &source[source.len() - rest.len()..];
    let first_line = 1 + source[..source.len() - body.len()].matches('\n').count();

    let mut words: Vec<u32> = Vec::new();
    let mut count = 0;
    for (number, line) in (first_line..).zip(body.lines()) {
        let (digits, _comment) = line.split_once('#').unwrap_or((line, ""));

        for digit in digits.chars().filter(|symbol| !symbol.is_whitespace()) {
            let Some(bit) = digit.to_digit(2) else {
                let problem = format!("{} is not 0 or 1", quote(&digit.to_string()));
                return Err(ReadError::at(number, problem));
            };
            if count == size.area() {
                let problem = format!("there are more than the {size} tiles that the header gives");
                return Err(ReadError::at(number, problem));
            }

            let column = count % size.width % 32;
            match words.last_mut() {
                Some(word) if column > 0 => *word |= bit << (31 - column),
                _ => words.push(bit << 31),
            }
            count += 1;
        }
    }

    if count < size.area() {
        return Err(cut_short(count / size.width, size));
    }
    Ok(Maze::new(BitGrid::from_words(size, words))?)
}

/// Reads the width and the height, and the one space after them.
fn read_size(mut bytes: impl Iterator<Item = u8>) -> Result<Size, ReadError> {
    match (read_number(&mut bytes), read_number(&mut bytes)) {
        (Some(width), Some(height)) => Ok(check_size(Size::new(width, height))?),
        _ => Err(ReadError::Malformed(
            "its header does not give a width and a height".to_owned(),
        )),
    }
}

/// Reads a number of the header, and the one space after it. A comment counts as a space.
fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<usize> {
    let mut value: Option<usize> = None;
    loop {
        let byte = match bytes.next()? {
            b'#' => bytes.find(|byte| matches!(byte, b'\n' | b'\r'))?,
            byte => byte,
        };

        if byte.is_ascii_digit() {
            let tens = value.unwrap_or(0).saturating_mul(10);
            value = Some(tens.saturating_add(usize::from(byte - b'0')));
        } else if !byte.is_ascii_whitespace() {
            return None;
        } else if value.is_some() {
            return value;
        }
    }
}

fn cut_short(rows: usize, size: Size) -> ReadError {
    ReadError::Malformed(format!(
        "it is cut short: it ends after {rows} of the {} rows that its header gives",
        size.height
    ))
}
