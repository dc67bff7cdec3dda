//! Netpbm's bitmaps: P4, a bit a tile, and P1, a digit a tile.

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
    let size = read_size(
        (&mut reader)
            .bytes()
            .map_while(Result::ok)
            .take(MAX_LINE_BYTES)
            .skip(2),
    )?;

    // Room is made as rows arrive, and not on the header's word.
    let mut words = Vec::new();
    let mut row = vec![0; 4 * size.width.div_ceil(32)];
    for y in 0..size.height {
        reader
            .read_exact(&mut row[..size.width.div_ceil(8)])
            .map_err(|error| match error.kind() {
                ErrorKind::UnexpectedEof => cut_short(y, size),
                _ => TextError::from(error).into(),
            })?;
        words.extend(
            row.as_chunks()
                .0
                .iter()
                .map(|&bytes| u32::from_be_bytes(bytes)),
        );
    }

    // Another picture may follow. Anything else means that the rows were not where the header put them.
    if reader
        .bytes()
        .map_while(Result::ok)
        .take(8)
        .find(|byte| !byte.is_ascii_whitespace())
        .is_some_and(|byte| byte != b'P')
    {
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
        for digit in line
            .chars()
            .take_while(|&symbol| symbol != '#')
            .filter(|symbol| !symbol.is_whitespace())
        {
            let bit = digit.to_digit(2).ok_or_else(|| {
                ReadError::at(
                    number,
                    format!("{} is not 0 or 1", quote(&digit.to_string())),
                )
            })?;
            if count == size.area() {
                return Err(ReadError::at(
                    number,
                    format!("there are more than the {size} tiles that the header gives"),
                ));
            }

            let column = count % size.width % 32;
            let word = if column == 0 {
                0
            } else {
                words.pop().unwrap_or(0)
            };
            words.push(word | bit << (31 - column));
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
    let mut number = || {
        let mut value: Option<usize> = None;
        loop {
            let byte = match bytes.next()? {
                b'#' => bytes.find(|byte| matches!(byte, b'\n' | b'\r'))?,
                byte => byte,
            };
            match (byte, value) {
                (b'0'..=b'9', _) => {
                    value = Some(
                        value
                            .unwrap_or(0)
                            .checked_mul(10)?
                            .checked_add(usize::from(byte - b'0'))?,
                    )
                }
                (_, None) if byte.is_ascii_whitespace() => {}
                _ => return value.filter(|_| byte.is_ascii_whitespace()),
            }
        }
    };

    match number().zip(number()) {
        Some((width, height)) => Ok(check_size(Size::new(width, height))?),
        None => Err(ReadError::Malformed(
            "its header does not give a width and a height".to_owned(),
        )),
    }
}

fn cut_short(rows: usize, size: Size) -> ReadError {
    ReadError::Malformed(format!(
        "it is cut short: it ends after {rows} of the {} rows that its header gives",
        size.height
    ))
}
