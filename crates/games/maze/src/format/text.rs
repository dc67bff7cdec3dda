//! The `text` format: one character for each tile.

use parlour_core::text::quote;
use parlour_core::{BitGrid, Point, Size};

use super::ReadError;
use super::rows::pack;
use crate::maze::check_size;
use crate::{MAX_SIDE, Maze, Path};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Wall,
    Open,
    Path,
    Start,
    Goal,
}

impl Tile {
    fn from_char(character: char) -> Option<Self> {
        match character {
            '@' | '#' | '█' => Some(Self::Wall),
            ' ' => Some(Self::Open),
            '.' => Some(Self::Path),
            'S' => Some(Self::Start),
            'G' => Some(Self::Goal),
            _ => None,
        }
    }
}

/// Whether `source` is a drawing and not a list of numbers: its first line is all tiles, or it has
/// no digit at all.
pub(super) fn is_likely(source: &str) -> bool {
    let first_line = source
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .trim_end();
    first_line
        .chars()
        .all(|character| Tile::from_char(character).is_some())
        || !source.contains(|character: char| character.is_ascii_digit())
}

pub(super) fn parse_maze(source: &str) -> Result<Maze, ReadError> {
    let (mut start, mut goals) = (None, Vec::new());

    let walls = parse(source, |point, tile| {
        match tile {
            Tile::Start if start.is_some() => {
                return Err(ReadError::at(
                    point.y + 1,
                    "a second `S`; mark only one start",
                ));
            }
            Tile::Start => start = Some(point),
            Tile::Goal => goals.push(point),
            _ => {}
        }
        Ok(())
    })?;
    Ok(Maze::new(walls)?.with_marks(start, &goals)?)
}

pub(super) fn parse_path(source: &str) -> Result<Path, ReadError> {
    let mut dots = Vec::new();
    let walls = parse(source, |point, tile| {
        dots.extend((tile == Tile::Path).then_some(point));
        Ok(())
    })?;
    Ok(Path::of_tiles(walls.size(), dots.into_iter()))
}

/// Reads the walls. `on_tile` is called for every mark and dot, and may be called for other tiles
/// too.
fn parse(
    source: &str,
    mut on_tile: impl FnMut(Point, Tile) -> Result<(), ReadError>,
) -> Result<BitGrid, ReadError> {
    let rows: Vec<&str> = source
        .trim_end()
        .lines()
        .map(str::trim_end)
        .take(MAX_SIDE + 1)
        .collect();
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .ok_or(ReadError::Empty)?;
    let size = check_size(Size::new(width, rows.len()))?;

    let words_per_row = width.div_ceil(32);
    let mut words = vec![0; words_per_row * size.height];
    for (y, (row, words)) in rows
        .into_iter()
        .zip(words.chunks_mut(words_per_row))
        .enumerate()
    {
        // Walls and blanks are read 32 at a time, until some other character turns up.
        let mut done = 0;
        for (chunk, word) in row.as_bytes().as_chunks().0.iter().zip(&mut *words) {
            let walls = pack(chunk, |byte| (byte == b'@') | (byte == b'#'));
            if walls | pack(chunk, |byte| byte == b' ') != u32::MAX {
                break;
            }
            *word = walls;
            done += chunk.len();
        }

        for (x, character) in (done..).zip(row[done..].chars()) {
            let tile = Tile::from_char(character).ok_or_else(|| stray(y + 1, x + 1, character))?;
            words[x / 32] |= u32::from(tile == Tile::Wall) << (31 - x % 32);
            on_tile(Point::new(x, y), tile)?;
        }
    }
    Ok(BitGrid::from_words(size, words))
}

fn stray(line: usize, column: usize, character: char) -> ReadError {
    let problem = format!(
        "{} is not a tile; in column {column}, use `@` for a wall, a space for an open tile, \
         `.` for a path, `S` for the start or `G` for a goal",
        quote(&character.to_string())
    );
    ReadError::at(line, problem)
}
