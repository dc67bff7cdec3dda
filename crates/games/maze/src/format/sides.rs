//! The micromouse formats list the four walls of each cell, and count cells from the bottom left.
//! This module converts between such lists and a grid of tiles.

use parlour_core::{BitGrid, Direction, Point, Size};

use crate::maze::{beside, check_size, tile_of};
use crate::{Maze, MazeError, ReadError};

/// North, east, south and west.
const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// Whether a cell has a wall on each of its [`SIDES`].
pub(crate) type Sides = [bool; 4];

/// A line of a file that gives the sides of one cell.
pub(crate) struct CellLine {
    pub line: usize,
    pub cell: Point,
    pub sides: Sides,
}

/// Sorts `lines` into reading order, and returns the maze's size in cells. It fails unless each
/// cell has exactly one line. `name` writes a cell as the file does, for the error message.
pub(crate) fn arrange(
    lines: &mut [CellLine],
    name: impl Fn(Point) -> String,
) -> Result<Size, ReadError> {
    let count = |along: fn(Point) -> usize| {
        let last = lines.iter().map(|line| along(line.cell)).max();
        last.map(|last| last.saturating_add(1))
            .ok_or(ReadError::Empty)
    };
    let cells = Size::new(count(|cell| cell.x)?, count(|cell| cell.y)?);
    let tiles_along = |cells: usize| cells.saturating_mul(2).saturating_add(1);
    check_size(Size::new(
        tiles_along(cells.width),
        tiles_along(cells.height),
    ))?;

    lines.sort_by_key(|line| (line.cell.y, line.cell.x));
    for [first, second] in lines.array_windows() {
        if first.cell == second.cell {
            let (cell, line) = (name(first.cell), first.line);
            let problem = format!("the cell {cell} is on line {line} already");
            return Err(ReadError::at(second.line, problem));
        }
    }

    let mut given = lines.iter().map(|line| line.cell);
    match cells.points().find(|&cell| given.next() != Some(cell)) {
        Some(missing) => Err(ReadError::Malformed(format!(
            "it has no line for the cell {} of its {cells}; is it cut short?",
            name(missing)
        ))),
        None => Ok(cells),
    }
}

/// Builds a maze from the walls of each cell. If two neighbours disagree about the wall between
/// them, the wall is built.
pub(crate) fn from_sides(
    cells: Size,
    sides_at: impl Fn(Point) -> Sides,
) -> Result<Maze, MazeError> {
    let size = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
    let mut walls = BitGrid::from_fn(size, |tile| tile.x % 2 == 0 && tile.y % 2 == 0);

    for cell in cells.points() {
        for (tile, is_wall) in side_tiles(size, cell).into_iter().zip(sides_at(cell)) {
            if is_wall {
                walls.set(tile, true);
            }
        }
    }
    Ok(Maze::new(walls)?.into_micromouse())
}

pub(super) fn sides_of(maze: &Maze, cell: Point) -> Sides {
    side_tiles(maze.size(), cell).map(|tile| maze.is_wall(tile))
}

/// Whether the outer wall has no gap.
pub(crate) fn is_closed(walls: &BitGrid) -> bool {
    SIDES.into_iter().all(|side| gaps_in(walls, side) == 0)
}

/// The side of the outer wall that seems to be missing, as when a file is cut short. It has too
/// many gaps for them to be doors, and no other side has any.
pub(crate) fn torn_side(walls: &BitGrid) -> Option<Direction> {
    let mut open_sides = SIDES.into_iter().filter(|&side| gaps_in(walls, side) > 0);
    let (Some(side), None) = (open_sides.next(), open_sides.next()) else {
        return None;
    };

    let cells_along = match side {
        Direction::Up | Direction::Down => walls.size().width / 2,
        Direction::Left | Direction::Right => walls.size().height / 2,
    };
    let max_doors = if cells_along <= 5 { 1 } else { 2 };
    (gaps_in(walls, side) > max_doors).then_some(side)
}

/// How many tiles are open in one side of the outer wall.
fn gaps_in(walls: &BitGrid, side: Direction) -> usize {
    let Size { width, height } = walls.size();
    let in_row = |y| (0..width).filter(|&x| !walls.get(Point::new(x, y))).count();
    let in_column = |x| {
        (0..height)
            .filter(|&y| !walls.get(Point::new(x, y)))
            .count()
    };

    match side {
        Direction::Up => in_row(0),
        Direction::Down => in_row(height - 1),
        Direction::Left => in_column(0),
        Direction::Right => in_column(width - 1),
    }
}

fn side_tiles(size: Size, cell: Point) -> [Point; 4] {
    let middle = tile_of(Point::new(cell.x, size.height / 2 - 1 - cell.y));
    SIDES.map(|side| beside(middle, side))
}
