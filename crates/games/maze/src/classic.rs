//! The mazes and paths of the classic bit-maze exercise, and the tour that prints them.

use std::fmt;

use crate::merge::FITS;
use crate::{Maze, Path, combinations};

/// A 32x32 maze, with one integer for each row.
pub const BIG_MAZE: [i32; 32] = [
    -1,
    -2146430423,
    -1109928277,
    -1525661045,
    -1602496045,
    -1358950569,
    -1451509759,
    -1927115297,
    -1578180479,
    -1354977603,
    -1476294999,
    -2084818261,
    -1163749757,
    -1964319689,
    -1341614619,
    -1750141691,
    -1256060947,
    -1515522751,
    -1204136611,
    -1955867371,
    -1190652827,
    -1553272339,
    -1100839163,
    -1999963019,
    -631368865,
    -1882138047,
    -1172944163,
    -1412279803,
    -1567107339,
    -164346691,
    -2138762879,
    -1,
];

/// A path through [`BIG_MAZE`].
pub const BIG_PATH: [i32; 32] = [
    0, 0, 0, 0, 12, 8, 56, 32, 8032, 4416, 134115648, 67354944, 67109184, 67109312, 133169152,
    1048576, 1835008, 262144, 262144, 262144, 458752, 65536, 65536, 65536, 65536, 983040, 67633152,
    67633152, 201850880, 164102144, 259522560, 0,
];

/// Four 8x8 mazes, as rows of 0 and 1.
pub const TILES: [[[u8; 8]; 8]; 4] = [
    [
        [1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 1, 0, 0, 1],
        [1, 0, 1, 0, 1, 1, 0, 1],
        [1, 0, 1, 0, 0, 0, 0, 1],
        [1, 0, 1, 1, 1, 1, 0, 1],
        [1, 0, 0, 0, 0, 0, 0, 1],
        [1, 0, 1, 0, 1, 0, 1, 1],
        [1, 1, 1, 1, 1, 1, 1, 1],
    ],
    [
        [1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 0, 1, 0, 1],
        [1, 0, 0, 1, 0, 1, 1, 1],
        [1, 1, 0, 0, 0, 0, 0, 1],
        [1, 1, 1, 1, 0, 1, 1, 1],
        [1, 0, 0, 0, 0, 1, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1],
    ],
    [
        [1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 1, 0, 0, 0, 1, 1],
        [1, 0, 1, 0, 1, 0, 0, 1],
        [1, 0, 1, 0, 1, 0, 1, 1],
        [1, 0, 1, 0, 1, 0, 1, 1],
        [1, 0, 1, 0, 1, 0, 1, 1],
        [1, 0, 0, 0, 1, 0, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1],
    ],
    [
        [1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 1, 0, 1, 0, 1, 1],
        [1, 0, 1, 0, 0, 0, 0, 1],
        [1, 0, 0, 0, 1, 1, 1, 1],
        [1, 1, 1, 0, 1, 0, 0, 1],
        [1, 0, 0, 0, 0, 0, 1, 1],
        [1, 1, 0, 1, 1, 0, 0, 1],
        [1, 1, 1, 1, 1, 1, 1, 1],
    ],
];

/// A 14x14 path that fits 8 of the 256 merges of the [`TILES`].
pub const MERGED_PATH: [i32; 14] = [
    0, 4096, 4096, 4096, 4096, 7936, 256, 256, 448, 112, 16, 28, 6, 0,
];

/// The exercise's whole output: the big maze, the same maze with its path, the four tiles, and then
/// every merge of them. Nothing is computed until the result is displayed.
pub fn tour() -> impl fmt::Display {
    fmt::from_fn(write_tour)
}

fn write_tour(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    const VALID: &str = "the built-in mazes are well formed";

    let big_maze = Maze::from_ints(&BIG_MAZE, 32).expect(VALID);
    let big_path = Path::from_ints(&BIG_PATH, 32).expect(VALID);
    writeln!(f, "{big_maze}")?;
    write!(f, "{}", big_maze.with_path(&big_path).expect(VALID))?;
    if big_maze.fits(&big_path).expect(VALID) {
        writeln!(f, "{FITS}")?;
    }

    let tiles = TILES.map(|rows| Maze::from_rows(&rows).expect(VALID));
    for (number, tile) in (1..).zip(&tiles) {
        write!(f, "\nMaze {number}\n{tile}")?;
    }

    let merged_path = Path::from_ints(&MERGED_PATH, 14).expect(VALID);
    for combination in combinations(&tiles, Some(&merged_path)).expect(VALID) {
        write!(f, "\n{combination}")?;
    }
    Ok(())
}
