//! `parlour-pictures` 0.1.1

use std::error::Error;
use std::fmt::{Debug, Display};
use std::io;
use std::io::{Read, Write};
use std::str::FromStr;

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Maze, MazeError, Path};
use parlour_pictures::{
    FindOptions, FoundMaze, MAX_PIXELS, OverlayFormat, Picture, PictureError, SIGNATURE_BYTES,
    is_picture, write_png,
};

use crate::AutoTraits;

const _: u64 = MAX_PIXELS;
const _: usize = SIGNATURE_BYTES;

functions! {
    fn is_picture(start: &[u8]) -> bool;
    fn write_png(
        out: impl Write,
        maze: &Maze,
        path: Option<&Path>,
        scale: Option<usize>,
    ) -> Result<(), PictureError>;
}

implements!(FindOptions: Copy, Debug, Default, Eq, AutoTraits);
fields! { FindOptions { invert: bool, .. } }

implements!(FoundMaze: Clone, Debug, AutoTraits);
methods!(impl FoundMaze {
    fn maze(&self) -> &Maze;
    fn into_maze(self) -> Maze;
    fn read_as(&self) -> &str;
    fn ends(
        &self,
        start: Option<Point>,
        goal: Option<Point>,
    ) -> Result<(Point, Vec<Point>), PictureError>;
    fn tile_at(&self, pixel: Point) -> Point;
    fn middle_of(&self, tile: Point) -> Option<[f32; 2]>;
    fn line_of(&self, route: impl IntoIterator<Item = Point>) -> Vec<[f32; 2]>;
    fn drawing_scale(&self) -> f32;
    fn cell_width(&self) -> usize;
    fn write_overlay(
        &self,
        out: impl Write,
        route: impl IntoIterator<Item = Point>,
        format: OverlayFormat,
    ) -> Result<(), PictureError>;
});

implements!(OverlayFormat: Copy, Debug, Display, Eq, FromStr, TryFrom<&'static str>, AutoTraits);
variants! { OverlayFormat { Png, Jpeg, .. } }
methods!(impl OverlayFormat {
    fn from_extension(extension: &str) -> Option<OverlayFormat>;
});

implements!(Picture: Clone, Debug, AutoTraits);
methods!(impl Picture {
    fn read(reader: impl Read) -> Result<Picture, PictureError>;
    fn size(&self) -> Size;
    fn find_maze(self, options: FindOptions) -> Result<FoundMaze, PictureError>;
    fn dark_pixels(&self) -> BitGrid;
    fn silhouette(&self) -> BitGrid;
    fn preview(&self, max_side: usize) -> (Size, Vec<[u8; 4]>);
    fn filling(&self, size: Size) -> Vec<[u8; 4]>;
});

implements!(PictureError: Error, From<MazeError>, Send, Sync, Unpin);
variants!(PictureError {
    Io(io::Error),
    NotAPicture,
    OtherFormat(&'static str),
    Unsupported(String),
    Damaged(String),
    CutShort(String),
    NoPixels,
    TooLarge(Size),
    TooLargeToDecode(String),
    ScaleTooLarge(Size),
    NoMaze,
    Unclear(String),
    SeveralMazes,
    NoEnds(String),
    Maze(MazeError),
    ..
});
