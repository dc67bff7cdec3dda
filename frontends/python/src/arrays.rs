//! Carries grids and pictures to and from NumPy.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArray3, PyArrayDyn, PyReadonlyArray2};
use parlour_core::{BitGrid, Point, Size};
use parlour_learning::canvas::Canvas;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::error::{Result, require};

/// Eight bytes that are each 0 or 1, times this, have all eight bits in the top byte.
const GATHER_BITS: u64 = 0x8040_2010_0804_0201;

/// The grid of an array in C order, whose bytes are each 0 or 1.
pub fn to_grid(array: &PyReadonlyArray2<'_, u8>) -> Result<BitGrid> {
    let size = Size::new(array.shape()[1], array.shape()[0]);
    require(size.area() > 0, || "the maze is empty".to_owned())?;

    let pack = |tiles: &[u8; 32]| {
        let eights = tiles.as_chunks::<8>().0;
        u32::from_be_bytes(std::array::from_fn(|index| {
            (u64::from_le_bytes(eights[index]).wrapping_mul(GATHER_BITS) >> 56) as u8
        }))
    };
    let mut words = Vec::with_capacity(size.width.div_ceil(32) * size.height);
    for row in array.as_slice()?.chunks_exact(size.width) {
        let (whole, rest) = row.as_chunks::<32>();
        words.extend(whole.iter().map(pack));
        if !rest.is_empty() {
            let mut padded = [0; 32];
            padded[..rest.len()].copy_from_slice(rest);
            words.push(pack(&padded));
        }
    }
    Ok(BitGrid::from_words(size, words))
}

pub fn from_grid<'py>(py: Python<'py>, grid: &BitGrid) -> Result<Bound<'py, PyArray2<bool>>> {
    /// The tiles of each byte, from its highest bit down.
    static TILES: [[bool; 8]; 256] = {
        let (mut tiles, mut index) = ([[false; 8]; 256], 0);
        while index < 256 * 8 {
            tiles[index / 8][index % 8] = (index / 8) >> (7 - index % 8) & 1 == 1;
            index += 1;
        }
        tiles
    };

    let size = grid.size();
    let mut tiles = room_for(size.area() + 32)?;
    for y in 0..size.height {
        for word in grid.row(y) {
            tiles.extend_from_slice(
                word.to_be_bytes()
                    .map(|byte| TILES[usize::from(byte)])
                    .as_flattened(),
            );
        }
        tiles.truncate((y + 1) * size.width);
    }
    Ok(tiles.into_pyarray(py).reshape([size.height, size.width])?)
}

/// An empty list with room for `count` items. Too little memory is an exception, and not a crash.
pub fn room_for<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    match items.try_reserve_exact(count) {
        Ok(()) => Ok(items),
        Err(_) => Err(PyMemoryError::new_err(
            "there is not enough memory for the result",
        )),
    }
}

/// An array with a row for each of `points`, which holds its row and its column.
pub fn from_points(
    py: Python<'_>,
    points: impl Iterator<Item = Point>,
) -> PyResult<Bound<'_, PyArray2<i64>>> {
    let pairs: Vec<[i64; 2]> = points
        .map(|point| [point.y as i64, point.x as i64])
        .collect();
    let count = pairs.len();
    pairs.into_flattened().into_pyarray(py).reshape([count, 2])
}

/// Gives `values` a `shape`, with `count` put in front of it if there is one.
pub fn shaped<'py, T: Element>(
    values: Bound<'py, PyArray1<T>>,
    count: Option<usize>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    match (count, shape) {
        (None, [_]) => Ok(values.to_dyn().clone()),
        _ => values.reshape(Vec::from_iter(
            count.into_iter().chain(shape.iter().copied()),
        )),
    }
}

pub fn from_canvas<'py>(py: Python<'py>, canvas: &Canvas) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let size = canvas.size();
    canvas
        .to_rgb()
        .into_pyarray(py)
        .reshape([size.height, size.width, 3])
}
