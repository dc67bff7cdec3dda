//! NumPy's `.npy` arrays.

use std::io::{self, BufReader, Read};

use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};
use parlour_core::Size;

use super::grid::{Alphabet, Grid, Symbol};
use crate::ReadError;
use crate::maze::check_size;

pub(super) const SIGNATURE: &[u8] = b"\x93NUMPY";

/// The longest header that is accepted. An ordinary grid's header takes only 128 bytes.
const MAX_HEADER_BYTES: u64 = 1024;

pub(super) fn read(mut reader: impl Read) -> Result<Grid, ReadError> {
    let mut start = Vec::new();
    (&mut reader)
        .take(MAX_HEADER_BYTES)
        .read_to_end(&mut start)
        .map_err(damaged)?;
    check_header(&start)?;
    let file = NpyFile::new(BufReader::new(start.as_slice().chain(reader))).map_err(damaged)?;

    let mut sides = file.shape().to_vec();
    if sides.len() > 2 {
        sides.retain(|&side| side != 1);
    }
    let [height, width] = sides[..] else {
        return Err(ReadError::Malformed(format!(
            "it is an array of shape {:?}, but a maze has just rows and columns",
            file.shape()
        )));
    };
    let [width, height] = [width, height].map(|side| usize::try_from(side).unwrap_or(usize::MAX));
    let size = check_size(Size::new(width, height))?;
    let order = file.order();

    let mut alphabet = Alphabet::new();
    let DType::Plain(kind) = file.dtype() else {
        return Err(not_plain());
    };
    let tiles = match (kind.type_char(), kind.size_field()) {
        (TypeChar::Bool, _) => symbols::<bool>(file, &mut alphabet),
        (TypeChar::Int, 1) => symbols::<i8>(file, &mut alphabet),
        (TypeChar::Int, 2) => symbols::<i16>(file, &mut alphabet),
        (TypeChar::Int, 4) => symbols::<i32>(file, &mut alphabet),
        (TypeChar::Int, 8) => symbols::<i64>(file, &mut alphabet),
        (TypeChar::Uint, 1) => symbols::<u8>(file, &mut alphabet),
        (TypeChar::Uint, 2) => symbols::<u16>(file, &mut alphabet),
        (TypeChar::Uint, 4) => symbols::<u32>(file, &mut alphabet),
        (TypeChar::Uint, 8) => symbols::<u64>(file, &mut alphabet),
        (TypeChar::Float, 4) => symbols::<f32>(file, &mut alphabet),
        (TypeChar::Float, 8) => symbols::<f64>(file, &mut alphabet),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, 1..=32) => {
            symbols::<String>(file, &mut alphabet)
        }
        _ => Err(not_plain()),
    }?;

    let tiles = match order {
        Order::C => tiles,
        Order::Fortran => size
            .points()
            .map(|tile| tiles[tile.x * height + tile.y])
            .collect(),
    };
    Grid::new(size, tiles, alphabet)
}

/// Rejects a header that no plain grid would have, before `npyz` sees it. That library allocates
/// whatever length a header claims, recurses on its brackets, and multiplies its numbers without
/// checking for overflow.
fn check_header(start: &[u8]) -> Result<(), ReadError> {
    let (length, text) = match start[SIGNATURE.len()..] {
        [1, _, a, b, ref text @ ..] => (u32::from_le_bytes([a, b, 0, 0]), text),
        [_, _, a, b, c, d, ref text @ ..] => (u32::from_le_bytes([a, b, c, d]), text),
        _ => return Err(damaged(io::ErrorKind::UnexpectedEof.into())),
    };
    let text = text
        .get(..length as usize)
        .ok_or_else(|| damaged(io::ErrorKind::UnexpectedEof.into()))?;

    let brackets = text.iter().filter(|byte| b"([{".contains(byte)).count();
    let digits = text.iter().filter(|byte| byte.is_ascii_digit()).count();
    if brackets > 2 || digits > 16 {
        return Err(not_plain());
    }
    Ok(())
}

fn symbols<T: Deserialize + PartialEq + ToString>(
    file: NpyFile<impl Read>,
    alphabet: &mut Alphabet,
) -> Result<Vec<Symbol>, ReadError> {
    // Turning a value into text is slow, so it is done once for each different value.
    let mut known: Vec<(T, Symbol)> = Vec::new();
    let mut tiles = Vec::new();

    for value in file.data::<T>().map_err(|_| not_plain())? {
        let value = value.map_err(damaged)?;
        let symbol = match known.iter().find(|(other, _)| *other == value) {
            Some(&(_, symbol)) => symbol,
            None => {
                let symbol = alphabet.symbol(&value.to_string())?;
                // NaN is not equal to itself, so without this check it would be added again every
                // time.
                if known.iter().all(|&(_, other)| other != symbol) {
                    known.push((value, symbol));
                }
                symbol
            }
        };
        tiles.push(symbol);
    }
    Ok(tiles)
}

fn damaged(error: io::Error) -> ReadError {
    ReadError::Malformed(match error.kind() {
        io::ErrorKind::UnexpectedEof => "it is a NumPy array that is cut short".to_owned(),
        _ => "it is a NumPy array that is damaged".to_owned(),
    })
}

fn not_plain() -> ReadError {
    ReadError::Malformed(
        "it is a NumPy array, of a type that cannot be read; save it with astype(int)".to_owned(),
    )
}
