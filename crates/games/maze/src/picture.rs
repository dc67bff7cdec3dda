//! Finds the tiles in a picture of a maze.
//!
//! A column of pixels at which many walls begin or end is a line of the grid, and likewise for
//! rows. Each kind of grid is fitted to those lines. A grid is accepted only if nearly every tile
//! that it gives is all dark or all light.

mod axis;
mod crop;
mod likeness;

use std::ops::Range;

use parlour_core::{BitGrid, Direction, Point, Size};

use self::axis::{Axis, Lines};
use self::crop::{Part, cropped, to_long_walls, without_frame};
use crate::{Maze, MazeError};

/// A grid is rejected if more than this percentage of its tiles are partly dark and partly light.
const MAX_MIXED_PERCENT: u64 = 4;

/// A grid needs at least this many cells. With fewer, they are more likely to be the rooms of a
/// map.
const MIN_CELLS: usize = 4;

/// How a picture's pixels became tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reduction {
    /// It is drawn in cells, whose walls may be of any thickness.
    Cells,
    /// It is drawn in equal blocks.
    Blocks,
    /// No grid fits it, so each pixel is a tile.
    Pixels,
}

/// A maze that was found in an upright picture, and where its tiles lie in that picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tiling {
    /// The maze, without marks.
    pub maze: Maze,
    /// How the pixels became tiles.
    pub reduction: Reduction,
    /// For each column of tiles, the columns of pixels that are well within it.
    pub columns: Vec<Range<usize>>,
    /// For each row of tiles, the rows of pixels that are well within it.
    pub rows: Vec<Range<usize>>,
}

impl Tiling {
    /// Finds the tiles in a picture that has a 1 for each `dark` pixel, as [`Maze::from_picture`]
    /// does.
    ///
    /// # Errors
    ///
    /// If the picture is all light or all dark, or is plainly of something else, or the maze is too
    /// large.
    pub fn of(dark: &BitGrid) -> Result<Self, MazeError> {
        let part = cropped(dark).filter(|part| part.dark.count_ones() < part.dark.size().area());
        let whole = GridGuesses::new(part.ok_or(MazeError::BlankPicture)?);

        // Specks, a caption or a frame may lie in the margin of a drawing in cells.
        let inner_cells = |inner: Option<Part>| {
            let inner = inner.filter(|inner| inner.dark.size() != whole.part.dark.size())?;
            GridGuesses::new(inner).as_cells()
        };
        let found = whole
            .as_cells()
            .or_else(|| inner_cells(to_long_walls(&whole.part)))
            .or_else(|| inner_cells(to_long_walls(&without_frame(&whole.part)?)))
            .or_else(|| whole.as_blocks());
        found.unwrap_or_else(|| whole.into_pixels(dark.size()))
    }

    /// The spans of pixels are counted from `corner`.
    fn new(
        tiles: BitGrid,
        reduction: Reduction,
        corner: Point,
        [columns, rows]: [Vec<Range<usize>>; 2],
    ) -> Result<Self, MazeError> {
        let moved = |spans: Vec<Range<usize>>, by: usize| {
            let spans = spans.into_iter();
            spans.map(|span| span.start + by..span.end + by).collect()
        };
        Ok(Self {
            maze: Maze::new(tiles)?,
            reduction,
            columns: moved(columns, corner.x),
            rows: moved(rows, corner.y),
        })
    }
}

impl Maze {
    /// The maze in a picture that has a 1 for each `dark` pixel. Any margin is cropped.
    ///
    /// The picture must be clean and upright. The `parlour-pictures` crate also reads photographs.
    ///
    /// # Errors
    ///
    /// If the picture is all light or all dark, or is plainly of something else, or the maze is too
    /// large.
    pub fn from_picture(dark: &BitGrid) -> Result<(Self, Reduction), MazeError> {
        Tiling::of(dark).map(|tiling| (tiling.maze, tiling.reduction))
    }
}

/// A cropped picture, with several guesses at where its grid lines are.
struct GridGuesses {
    part: Part,
    /// Four guesses at the lines across and down. The first three ignore more and more faint lines,
    /// as noise or rounded corners. The last one keeps them all.
    guesses: [[Lines; 2]; 4],
}

impl GridGuesses {
    fn new(part: Part) -> Self {
        let axes = [
            Axis::across(&part.dark),
            Axis::across(&part.dark.transposed()),
        ];
        let guesses = [6, 15, 30, 0]
            .map(|faint_percent| axes.each_ref().map(|axis| axis.lines(faint_percent)));
        Self { part, guesses }
    }

    fn as_cells(&self) -> Option<Result<Tiling, MazeError>> {
        self.guesses.iter().find_map(|[across, down]| {
            let (columns, rows) = (across.as_cells()?, down.as_cells()?);
            let has_enough = Size::new(columns.len() / 2, rows.len() / 2).area() >= MIN_CELLS;
            // Where walls are as thick as corridors, a post is a block like any other, and may be
            // open.
            let has_thin_walls = columns.get(1)?.len() > columns[0].len() * 3 / 2 + 1;
            let tiles =
                has_enough.then(|| sample(&self.part.dark, &columns, &rows, has_thin_walls))??;
            Some(Tiling::new(
                tiles,
                Reduction::Cells,
                self.part.corner,
                [columns, rows],
            ))
        })
    }

    fn as_blocks(&self) -> Option<Result<Tiling, MazeError>> {
        self.guesses.iter().find_map(|lines| {
            let spans = axis::as_blocks(lines)?;
            let tiles = sample(&self.part.dark, &spans[0], &spans[1], false)?;
            Some(Tiling::new(
                tiles,
                Reduction::Blocks,
                self.part.corner,
                spans,
            ))
        })
    }

    fn into_pixels(self, uncropped: Size) -> Result<Tiling, MazeError> {
        let Part { corner, dark } = self.part;
        if !likeness::could_be_a_maze(&dark, uncropped) {
            return Err(MazeError::NoMazeInPicture);
        }
        let sides = [dark.size().width, dark.size().height];
        let spans = sides.map(|side| (0..side).map(|pixel| pixel..pixel + 1).collect());
        Tiling::new(dark, Reduction::Pixels, corner, spans)
    }
}

/// Reads each tile from the pixels in its middle, which `columns` and `rows` give. The result is
/// `None` if too many tiles are partly dark and partly light.
fn sample(
    picture: &BitGrid,
    columns: &[Range<usize>],
    rows: &[Range<usize>],
    has_thin_walls: bool,
) -> Option<BitGrid> {
    let size = Size::new(columns.len(), rows.len());
    let mut tiles = BitGrid::new(size);
    let mut mixed = 0;

    for tile in size.points() {
        let (across, down) = (&columns[tile.x], &rows[tile.y]);
        let all = across.len() as u64 * down.len() as u64;
        let dark = count_dark(picture, across, down);

        // A cell may have a dot drawn in it. A post is small, and often has a notch where lines
        // meet.
        let is_cell = has_thin_walls && tile.x % 2 == 1 && tile.y % 2 == 1;
        let is_post = has_thin_walls && tile.x % 2 == 0 && tile.y % 2 == 0;
        let eighths_for_wall = if is_cell { 7 } else { 4 };
        tiles.set(tile, 8 * dark >= eighths_for_wall * all);
        if is_post {
            continue;
        }

        // A wide tile may have a speck in it. In a thin one, any gap could be a door.
        let is_wide = across.len().min(down.len()) >= 3;
        let specks = if is_wide { all / 16 } else { 0 };
        mixed += u64::from(dark.min(all - dark) > specks);
        if 100 * mixed > MAX_MIXED_PERCENT * size.area() as u64 {
            return None;
        }
    }

    if has_thin_walls {
        add_posts(&mut tiles);
    }

    // The picture was cropped, so it has a wall at each edge. If the tiles do not, this grid has
    // missed some thin walls.
    let is_whole = cropped(&tiles).is_some_and(|part| part.dark.size() == size);
    (is_whole && size.width.min(size.height) >= 3).then_some(tiles)
}

fn count_dark(picture: &BitGrid, across: &Range<usize>, down: &Range<usize>) -> u64 {
    let in_row = |y| {
        across
            .clone()
            .filter(|&x| picture.get(Point::new(x, y)))
            .count() as u64
    };
    down.clone().map(in_row).sum()
}

/// Puts a post at both ends of every wall. A post may be too faint to see in the picture, and a
/// route could then slip through the gap.
fn add_posts(tiles: &mut BitGrid) {
    let size = tiles.size();
    let is_post = |tile: &Point| tile.x.is_multiple_of(2) && tile.y.is_multiple_of(2);

    for post in size.points().filter(is_post) {
        let has_wall = |way| size.step(post, way).is_some_and(|next| tiles.get(next));
        if Direction::ALL.into_iter().any(has_wall) {
            tiles.set(post, true);
        }
    }
}
