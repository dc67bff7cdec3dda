//! Serde reads a maze or a route into one of these types first. It is then checked, so that a
//! damaged file cannot produce an invalid `Maze` or `Route`.

use parlour_core::{BitGrid, Direction, Point, Size};
use serde::Deserialize;

use crate::maze::check_size;
use crate::{Maze, MazeError, Route};

#[derive(Deserialize)]
#[serde(rename = "Maze")]
pub(crate) struct UncheckedMaze {
    walls: BitGrid,
    start: Option<Point>,
    #[serde(default)]
    goals: Vec<Point>,
    #[serde(default)]
    is_micromouse: bool,
}

impl TryFrom<UncheckedMaze> for Maze {
    type Error = MazeError;

    fn try_from(read: UncheckedMaze) -> Result<Self, MazeError> {
        let maze = Self::new(read.walls)?.with_marks(read.start, &read.goals)?;
        if !read.is_micromouse {
            return Ok(maze);
        }

        // A micromouse maze is always made of cells.
        maze.cells()?;
        Ok(maze.into_micromouse())
    }
}

#[derive(Deserialize)]
#[serde(rename = "Route")]
pub(crate) struct UncheckedRoute {
    size: Size,
    start: Point,
    moves: Vec<Direction>,
}

impl TryFrom<UncheckedRoute> for Route {
    type Error = String;

    fn try_from(UncheckedRoute { size, start, moves }: UncheckedRoute) -> Result<Self, String> {
        check_size(size).map_err(|error| error.to_string())?;

        let goal = moves
            .iter()
            .try_fold(start, |tile, &way| size.step(tile, way));
        if !size.contains(start) || goal.is_none() {
            return Err(format!("the route leaves its maze, which is {size}"));
        }
        Ok(Self::new(size, start, moves))
    }
}
