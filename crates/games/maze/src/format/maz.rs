//! Micromouse binary: a byte at `x * 16 + y` for each cell, with north 1, east 2, south 4 and west
//! 8.

use parlour_core::{Point, Size};

use super::ReadError;
use super::sides::{from_sides, sides_of};
use crate::{Maze, MazeError};

const CELLS: Size = Size::new(16, 16);
pub(super) const LENGTH: usize = CELLS.area();

/// Whether the bytes are all under 16, and are not just blank lines. A file of the wrong length
/// counts too, so that its error can say what the length should be.
pub(super) fn is_likely(start: &[u8]) -> bool {
    let is_blank = start
        .iter()
        .all(|byte| matches!(byte, 0 | b'\t' | b'\n' | b'\r'));
    start.iter().all(|&byte| byte < 16) && (start.len() == LENGTH || !is_blank)
}

pub(super) fn parse(bytes: &[u8]) -> Result<Maze, ReadError> {
    if bytes.len() != LENGTH {
        let found = if bytes.len() < LENGTH {
            bytes.len().to_string()
        } else {
            "more".to_owned()
        };
        return Err(ReadError::Malformed(format!(
            "a maz file has exactly {LENGTH} bytes, but this has {found}"
        )));
    }
    if let Some(offset) = bytes.iter().position(|&byte| byte >= 16) {
        return Err(ReadError::Malformed(format!(
            "byte {offset} is {}, but a maz file's are all under 16",
            bytes[offset]
        )));
    }
    Ok(from_sides(CELLS, |cell| {
        [1, 2, 4, 8].map(|bit| bytes[cell.x * 16 + cell.y] & bit != 0)
    })?)
}

pub(super) fn to_bytes(maze: &Maze) -> Result<[u8; LENGTH], MazeError> {
    let cells = maze.cells()?;
    if cells != CELLS {
        return Err(MazeError::NotContestSized(cells));
    }

    Ok(std::array::from_fn(|index| {
        let sides = sides_of(maze, Point::new(index / 16, index % 16));
        sides
            .iter()
            .rfold(0, |byte, &is_wall| byte << 1 | u8::from(is_wall))
    }))
}
