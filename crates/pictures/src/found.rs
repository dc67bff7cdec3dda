//! A maze that knows where it lies in its picture.

use std::io::{self, Write};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use parlour_core::Point;
use parlour_maze::{Maze, MazeError, Reduction};

use crate::shades::Shades;
use crate::{Picture, PictureError};

/// How to read the maze in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FindOptions {
    /// Swaps wall and floor: the walls are whichever of dark and light would have been the floor.
    pub invert: bool,
}

/// The kind of file that [`FoundMaze::write_overlay`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OverlayFormat {
    /// Exact, and best for drawings.
    Png,
    /// Small, and best for photographs.
    Jpeg,
}

impl OverlayFormat {
    /// The format of a file with this extension, which is `png`, `jpg` or `jpeg` in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "jpg" | "jpeg" => Some(Self::Jpeg),
            _ => None,
        }
    }
}

/// The maze in a picture, with the picture itself.
#[derive(Clone, Debug)]
pub struct FoundMaze {
    picture: Picture,
    maze: Maze,
    read_as: String,
}

impl FoundMaze {
    pub(crate) fn new(picture: Picture, options: FindOptions) -> Result<Self, PictureError> {
        let mut shades = Shades::of(&picture.pixels);
        if options.invert {
            shades.dark = parlour_core::BitGrid::from_fn(picture.size(), |at| !shades.dark.get(at));
        }
        let (maze, reduction) = Maze::from_picture(&shades.dark)?;
        if reduction == Reduction::Pixels && shades.is_murky {
            return Err(PictureError::NoMaze);
        }
        let read_as = format!("a picture of {} tiles", maze.size());
        Ok(Self {
            picture,
            maze,
            read_as,
        })
    }

    /// The maze, marked with any ends that the picture shows.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze alone, which frees the picture.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// One line on how the picture was read, such as "a picture of 12x9 cells, dark walls, from the
    /// green mark to the red mark". The wording may change.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// Where a route starts, and the goals of which it must reach one. `start` and `goal` are tiles
    /// that stand in for the ends that the picture shows.
    ///
    /// Use this and not [`Maze::ends`], which would guess where the picture leaves a doubt.
    ///
    /// # Errors
    ///
    /// If an end is neither given nor shown, or one that is given is not an open tile.
    pub fn ends(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
    ) -> Result<(Point, Vec<Point>), PictureError> {
        let maze = self.maze.clone().with_marks(start, goal.as_slice())?;
        Ok(maze.ends().ok_or(MazeError::NoEnds)?)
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
        let mut canvas = self.picture.pixels.to_rgb8();
        let (pixels, tiles) = (self.picture.size(), self.maze.size());
        for tile in route {
            let x = (2 * tile.x + 1) * pixels.width / (2 * tiles.width);
            let y = (2 * tile.y + 1) * pixels.height / (2 * tiles.height);
            imageproc::drawing::draw_filled_circle_mut(
                &mut canvas,
                (x as i32, y as i32),
                2,
                [255, 0, 0].into(),
            );
        }
        let written = match format {
            OverlayFormat::Png => canvas.write_with_encoder(PngEncoder::new(out)),
            OverlayFormat::Jpeg => canvas.write_with_encoder(JpegEncoder::new(out)),
        };
        Ok(written.map_err(io::Error::other)?)
    }
}
