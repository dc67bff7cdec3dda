//! A maze that was found in a picture, with the position of each of its tiles in that picture.

use std::fmt;
use std::io::Write;

use image::RgbImage;
use parlour_core::Point;
use parlour_maze::{Maze, MazeError};

use crate::ends::Ends;
use crate::geometry::Place;
use crate::reading::{Layout, Reading};
use crate::{OverlayFormat, Picture, PictureError, find, overlay, threshold};

/// How to read the maze in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct FindOptions {
    /// Swaps wall and floor. For example, a maze that would be read with dark walls gets light
    /// ones.
    pub invert: bool,
}

/// The maze in a picture, with the picture itself.
#[derive(Clone)]
pub struct FoundMaze {
    picture: RgbImage,
    reading: Reading,
    maze: Maze,
    read_as: String,
}

impl FoundMaze {
    pub(crate) fn new(picture: Picture, options: FindOptions) -> Result<Self, PictureError> {
        let picture = threshold::opaque(picture.pixels);
        let reading = find::find(&picture, options.invert)?;

        let mut maze = Maze::new(reading.walls.clone())?;
        if let Ends::Shown { start, goal } = &reading.ends {
            maze = maze.with_marks(Some(start.tile), &[goal.tile])?;
        }
        Ok(Self {
            picture,
            read_as: reading.describe(),
            reading,
            maze,
        })
    }

    /// The maze, marked with any ends that the picture shows.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Returns the maze, and frees the memory that the picture used.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// One line on how the picture was read, such as "a picture of 12x9 cells, dark walls, from the
    /// green mark to the red mark". The wording may change.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// Returns the start and the goals. A route may end at any one of the goals. If `start` or
    /// `goal` is given, that tile replaces the end that the picture shows.
    ///
    /// Use this and not [`Maze::ends`], which would guess at ends that the picture does not show.
    ///
    /// # Errors
    ///
    /// If an end is neither given nor shown, or one that is given is not an open tile.
    pub fn ends(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
    ) -> Result<(Point, Vec<Point>), PictureError> {
        let [start, goal] = [start, goal].map(|end| end.map(|tile| self.moved_into_door(tile)));
        let distance = |one: Point, other: Point| Place::from(one).distance(other.into());
        let is_near = |one, other| match self.reading.layout {
            Layout::Outline => distance(one, other) <= self.reading.passage,
            _ => one == other,
        };

        // If the given start is at the picture's goal, the picture's start becomes the goal, and
        // the other way round.
        let (start, goal) = match (&self.reading.ends, start, goal) {
            (_, Some(_), Some(_)) | (Ends::Usual { .. }, ..) => (start, goal),
            (
                Ends::Shown {
                    start: first,
                    goal: last,
                },
                ..,
            ) => {
                let is_turned = start.is_some_and(|start| is_near(start, last.tile))
                    || goal.is_some_and(|goal| is_near(goal, first.tile));
                let (first, last) = if is_turned {
                    (last, first)
                } else {
                    (first, last)
                };
                (start.or(Some(first.tile)), goal.or(Some(last.tile)))
            }
            (Ends::Unknown { only, why }, ..) => {
                let given = start.or(goal);
                if given
                    .zip(*only)
                    .is_none_or(|(given, only)| is_near(given, only))
                {
                    let tiles = self.reading.explain_tiles();
                    let advice = format!("{why}; give --start X,Y and --goal X,Y, where {tiles}");
                    return Err(PictureError::NoEnds(advice));
                }
                (start.or(*only), goal.or(*only))
            }
        };

        let maze = self.maze.clone().with_marks(start, goal.as_slice())?;
        Ok(maze.ends().ok_or(MazeError::NoEnds)?)
    }

    /// Moves a `tile` that is just outside a door into the door. In an outline, the paper round the
    /// maze counts as wall, so such a tile could not be an end.
    fn moved_into_door(&self, tile: Point) -> Point {
        let is_lost = self.reading.layout == Layout::Outline && self.maze.is_wall(tile);
        let distance = |door: &Point| Place::from(*door).distance(tile.into());
        let doors = self.reading.doors.iter().filter(|_| is_lost);
        let nearest = doors.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest
            .filter(|door| distance(door) <= self.reading.passage)
            .map_or(tile, |&door| door)
    }

    /// The tile whose middle is nearest to `pixel`. It may be a wall. A pixel that is just outside
    /// a door of a round or hand-drawn maze gives that door.
    pub fn tile_at(&self, pixel: Point) -> Point {
        self.moved_into_door(self.reading.placement.nearest_tile(pixel.into()))
    }

    /// The x and y of the middle of `tile` in the upright picture, or `None` if the maze has no
    /// such tile. They are measured in pixels, and whole numbers are the middles of pixels.
    pub fn middle_of(&self, tile: Point) -> Option<[f32; 2]> {
        let is_inside = self.maze.size().contains(tile);
        is_inside.then(|| self.reading.placement.middle(tile).into())
    }

    /// The line that [`write_overlay`](Self::write_overlay) draws for `route`, for a program that
    /// draws the route itself. Its points are measured as in [`middle_of`](Self::middle_of).
    pub fn line_of(&self, route: impl IntoIterator<Item = Point>) -> Vec<[f32; 2]> {
        let line = overlay::line(&self.reading, &self.tiles_inside(route));
        line.into_iter().map(Into::into).collect()
    }

    /// A length in pixels by which to size a line or a dot. It is about the width of a passage,
    /// but less where the passages are wide open spaces.
    pub fn drawing_scale(&self) -> f32 {
        overlay::passage(&self.picture, &self.reading)
    }

    /// About how many tiles it is from the middle of one passage to the middle of the next, as
    /// [`Difficulty::of_maze`](parlour_maze::Difficulty::of_maze) needs to know.
    pub fn cell_width(&self) -> usize {
        match self.reading.layout {
            Layout::Cells | Layout::Blocks => 2,
            Layout::Outline | Layout::Pixels => (self.drawing_scale().round() as usize).max(2),
        }
    }

    /// Writes the picture, upright and at its own size, with a route drawn on it. `route` is the
    /// tiles in order from the start, as [`Route::tiles`](parlour_maze::Route::tiles) gives them.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the format cannot hold a picture of this size.
    pub fn write_overlay(
        &self,
        out: impl Write,
        route: impl IntoIterator<Item = Point>,
        format: OverlayFormat,
    ) -> Result<(), PictureError> {
        let tiles = self.tiles_inside(route);
        overlay::write(out, &self.picture, &self.reading, &tiles, format)
    }

    fn tiles_inside(&self, route: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let is_inside = |tile: &Point| self.maze.size().contains(*tile);
        route.into_iter().filter(is_inside).collect()
    }
}

impl fmt::Debug for FoundMaze {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "FoundMaze({})", self.read_as)
    }
}
