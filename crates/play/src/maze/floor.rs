//! Where a walker can stand in a maze, and how the passages join those places.

use parlour_core::{Direction, Point};
use parlour_maze::Maze;
use serde::Serialize;

/// A position that may be between the middles of tiles, such as that of a finger. Whole numbers are
/// the middles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

impl Place {
    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl From<Point> for Place {
    fn from(tile: Point) -> Self {
        Self {
            x: tile.x as f32,
            y: tile.y as f32,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Floor<'a> {
    pub maze: &'a Maze,
    /// Whether the walls are thin, so that nobody stands in the doorway between two cells.
    pub has_cells: bool,
}

impl<'a> Floor<'a> {
    /// Whether a walker may stop on `tile`. A door in the outer wall counts, since it may be an end.
    pub fn is_stop(self, tile: Point) -> bool {
        let is_cell = tile.x % 2 == 1 && tile.y % 2 == 1;
        self.maze.is_open(tile)
            && (!self.has_cells || is_cell || self.maze.size().is_on_border(tile))
    }

    /// The tile that a finger at `place` points to. It may be a wall.
    pub fn tile_at(self, place: Place) -> Point {
        let along = |at: f32, tiles: usize| {
            let last = tiles - 1;
            match self.has_cells && at > 0.0 && at < last as f32 {
                true => (at / 2.0) as usize * 2 + 1,
                false => (at.round() as usize).min(last),
            }
        };
        let size = self.maze.size();
        Point::new(along(place.x, size.width), along(place.y, size.height))
    }

    /// The open tiles in a straight line from `from`, which is left out.
    pub fn straight(self, from: Point, way: Direction) -> impl Iterator<Item = Point> + 'a {
        std::iter::successors(Some(from), move |&tile| self.maze.step(tile, way)).skip(1)
    }

    /// The tiles from `from` to the next stop in that direction. It is empty at a wall.
    pub fn stride(self, from: Point, way: Direction) -> Vec<Point> {
        let mut tiles = Vec::new();
        for tile in self.straight(from, way) {
            tiles.push(tile);
            if self.is_stop(tile) {
                break;
            }
        }
        tiles
    }

    /// The tiles of the passage that leaves `from` in that direction, round its corners, as far as
    /// a junction or a dead end. A passage that is a ring goes on for ever.
    pub fn passage(self, from: Point, way: Direction) -> impl Iterator<Item = Point> + 'a {
        let first = self.maze.step(from, way).map(|tile| (from, tile));
        let steps = std::iter::successors(first, move |&(before, here)| {
            let mut onward = self.maze.neighbours(here).filter(|&next| next != before);
            match (onward.next(), onward.next()) {
                (Some(only), None) => Some((here, only)),
                _ => None,
            }
        });
        steps.map(|(_, here)| here)
    }
}
