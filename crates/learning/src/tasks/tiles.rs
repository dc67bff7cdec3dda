//! What the three games in a maze have in common.

use anyhow::{Result, ensure};
use parlour_core::{Point, Size};
use parlour_maze::Maze;

use crate::canvas::{self, Canvas, Zoom, middle};

/// A picture of a larger maze would take hundreds of megabytes.
const MAX_SIDE: usize = 1025;

pub fn check_size(tiles: Size) -> Result<()> {
    ensure!(
        tiles.width.max(tiles.height) <= MAX_SIDE,
        "the maze is {tiles} tiles, but an environment's limit is {MAX_SIDE} on a side"
    );
    Ok(())
}

/// The tiles of a maze of `cells`.
pub fn of_cells(cells: Size) -> Size {
    let tiles = |side: usize| side.saturating_mul(2).saturating_add(1);
    Size::new(tiles(cells.width), tiles(cells.height))
}

/// The row and the column of `tile`, as shares of the maze's height and width.
pub fn shares(tile: Point, size: Size) -> [f32; 2] {
    [
        tile.y as f32 / size.height as f32,
        tile.x as f32 / size.width as f32,
    ]
}

pub fn write_walls(maze: &Maze, plane: &mut [u8]) {
    for tile in maze.walls().ones() {
        plane[maze.size().index_of(tile)] = 1;
    }
}

/// Draws the walls, the `goals` in green, and the walker.
pub fn draw(maze: &Maze, goals: &[Point], walker: Point, zoom: Zoom) -> Canvas {
    let mut canvas = Canvas::new(maze.size(), zoom.cell_pixels(maze.size()));
    maze.walls()
        .ones()
        .for_each(|tile| canvas.cell(tile, canvas::SLATE));
    goals
        .iter()
        .for_each(|&tile| canvas.cell(tile, canvas::GREEN));
    canvas.disc(middle(walker), 0.44, canvas::GOLD);
    canvas
}

/// The maze as text, with `G` for each of `goals` and `symbol` for the walker.
pub fn text(maze: &Maze, goals: &[Point], walker: Point, symbol: char) -> String {
    let symbol_at = |tile| match tile {
        _ if tile == walker => symbol,
        _ if goals.contains(&tile) => 'G',
        _ if maze.is_wall(tile) => '#',
        _ => ' ',
    };
    let row = |y| String::from_iter((0..maze.size().width).map(|x| symbol_at(Point::new(x, y))));
    Vec::from_iter((0..maze.size().height).map(row)).join("\n")
}
