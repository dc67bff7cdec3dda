//! Micromouse numbers: a line of `x y north east south west` for each cell, with y from the bottom.

use std::io::{self, Write};

use parlour_core::{BitGrid, Direction, Point, Size};

use super::{ReadError, filled_lines};
use crate::maze::{check_size, tile_of};
use crate::{Maze, MazeError};

/// North, east, south and west.
const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// Whether a cell has each of its [`SIDES`].
pub(super) type Sides = [bool; 4];

pub(super) fn is_likely(source: &str) -> bool {
    let lines = filled_lines(source).map(|(_, line)| line);
    if lines.clone().next().and_then(parse_line).is_none() {
        return false;
    }

    // A few rows of six bits, or six integers, look the same unless they make a whole closed maze.
    let is_beyond_bits = |line: &str| line.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
    (lines.clone().nth(1).is_some() && lines.clone().any(is_beyond_bits))
        || parse(source).is_ok_and(|maze| is_closed(&maze))
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let mut entries = Vec::new();
    for (number, line) in filled_lines(source) {
        let (cell, sides) = parse_line(line).ok_or_else(|| {
            ReadError::at(
                number,
                "a line is `x y north east south west`, with 0 or 1 for each wall",
            )
        })?;
        entries.push((cell, number, sides));
    }

    let extent = |along: fn(Point) -> usize| {
        entries
            .iter()
            .map(|entry| along(entry.0) + 1)
            .max()
            .ok_or(ReadError::Empty)
    };
    let cells = Size::new(extent(|cell| cell.x)?, extent(|cell| cell.y)?);
    check_size(Size::new(2 * cells.width + 1, 2 * cells.height + 1))?;

    entries.sort_by_key(|&(cell, ..)| (cell.y, cell.x));
    if let Some(pair) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(ReadError::at(
            pair[1].1,
            format!("the cell {} is on line {} already", pair[1].0, pair[0].1),
        ));
    }
    let mut given = entries.iter().map(|entry| entry.0);
    if let Some(missing) = cells.points().find(|&cell| given.next() != Some(cell)) {
        return Err(ReadError::Malformed(format!(
            "it has no line for the cell {missing} of its {cells}; is it cut short?"
        )));
    }

    let maze = from_sides(cells, |cell| entries[cells.index_of(cell)].2)?;
    if torn_side(maze.walls()).is_some() {
        return Err(ReadError::Malformed(format!(
            "one outer wall of its {cells} cells is full of gaps; is it cut short?"
        )));
    }
    Ok(maze)
}

pub(super) fn write(writer: &mut impl Write, maze: &Maze, cells: Size) -> io::Result<()> {
    for x in 0..cells.width {
        for y in 0..cells.height {
            let [north, east, south, west] = sides_of(maze, Point::new(x, y)).map(u8::from);
            writeln!(writer, "{x} {y} {north} {east} {south} {west}")?;
        }
    }
    Ok(())
}

/// The maze whose cells, counted from the bottom left, have these sides. A wall stands if the cell on
/// either side says so.
pub(super) fn from_sides(
    cells: Size,
    sides_at: impl Fn(Point) -> Sides,
) -> Result<Maze, MazeError> {
    let size = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
    let mut walls = BitGrid::from_fn(size, |tile| tile.x % 2 == 0 && tile.y % 2 == 0);

    for cell in cells.points() {
        for (tile, _) in side_tiles(size, cell)
            .into_iter()
            .zip(sides_at(cell))
            .filter(|&(_, is_wall)| is_wall)
        {
            walls.set(tile, true);
        }
    }
    Ok(Maze::new(walls)?.into_micromouse())
}

/// The side along which a maze of cells looks torn: it has too many gaps for doors, and no other has any.
pub(super) fn torn_side(walls: &BitGrid) -> Option<Direction> {
    let Size { width, height } = walls.size();
    let gaps_in = |side| {
        let (length, tile_at): (usize, &dyn Fn(usize) -> Point) = match side {
            Direction::Up => (width, &|x| Point::new(x, 0)),
            Direction::Down => (width, &|x| Point::new(x, height - 1)),
            Direction::Left => (height, &|y| Point::new(0, y)),
            Direction::Right => (height, &|y| Point::new(width - 1, y)),
        };
        (
            side,
            (0..length).filter(|&at| !walls.get(tile_at(at))).count(),
            length / 2,
        )
    };

    let mut open_sides = SIDES
        .into_iter()
        .map(gaps_in)
        .filter(|&(_, gaps, _)| gaps > 0);
    match (open_sides.next(), open_sides.next()) {
        (Some((side, gaps, cells)), None) if gaps > 2 || (gaps == 2 && cells <= 5) => Some(side),
        _ => None,
    }
}

pub(super) fn sides_of(maze: &Maze, cell: Point) -> Sides {
    side_tiles(maze.size(), cell).map(|tile| maze.is_wall(tile))
}

fn side_tiles(size: Size, cell: Point) -> [Point; 4] {
    let middle = tile_of(Point::new(cell.x, size.height / 2 - 1 - cell.y));
    SIDES.map(|side| size.wrapping_step(middle, side))
}

fn parse_line(line: &str) -> Option<(Point, Sides)> {
    let mut words = line.split_whitespace();
    let mut coordinate = || {
        words
            .next()?
            .parse::<u32>()
            .ok()
            .map(|value| value as usize)
    };
    let cell = Point::new(coordinate()?, coordinate()?);

    let mut sides = [false; 4];
    for side in &mut sides {
        *side = words.next().filter(|word| matches!(*word, "0" | "1"))? == "1";
    }
    words.next().is_none().then_some((cell, sides))
}

fn is_closed(maze: &Maze) -> bool {
    let Size { width, height } = maze.size();
    let is_on_border =
        |tile: &Point| [0, width - 1].contains(&tile.x) || [0, height - 1].contains(&tile.y);
    maze.size()
        .points()
        .filter(is_on_border)
        .all(|tile| maze.is_wall(tile))
}
