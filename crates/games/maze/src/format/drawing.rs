//! A maze with its marks and a path, as `text`.

use std::fmt;
use std::io::Write;

use parlour_core::{Point, Size};

use super::rows::TileSpelling;
use super::{Format, WriteError, svg};
use crate::maze::check_same_size;
use crate::outline::looks_indented;
use crate::{Maze, MazeError, Path};

/// A maze with a path over it, which displays as `text`. See [`Maze::with_path`].
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    maze: &'a Maze,
    path: &'a Path,
}

impl Maze {
    /// The maze with `path` drawn on its open tiles.
    ///
    /// ```
    /// use parlour_maze::{Maze, Path};
    ///
    /// let maze = Maze::from_ints(&[0b1001, 0b1011], 4)?;
    /// let path = Path::from_ints(&[0b0100, 0b0100], 4)?;
    /// assert_eq!(maze.with_path(&path)?.to_string(), "@. @\n@.@@\n");
    /// # Ok::<(), parlour_maze::MazeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the sizes differ.
    pub fn with_path<'a>(&'a self, path: &'a Path) -> Result<Drawing<'a>, MazeError> {
        check_same_size(self.size(), path.size())?;
        Ok(Drawing { maze: self, path })
    }
}

impl Drawing<'_> {
    /// Writes the maze with its path as `text` or `svg`, or the path alone as `ints`, `bits` or
    /// `pbm`.
    ///
    /// # Errors
    ///
    /// If `writer` fails, or `format` is not one of those five or cannot hold a grid of this size.
    pub fn write(&self, mut writer: impl Write, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Text => Ok(write!(writer, "{self}")?),
            Format::Svg => Ok(svg::write(&mut writer, self.maze, Some(self.path))?),
            Format::Ints | Format::Bits | Format::Pbm => {
                Maze::new(self.path.tiles().clone())?.write(writer, format)
            }
            _ => Err(WriteError::NoPath(format)),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.maze, Some(self.path))
    }
}

/// Draws the maze in the `text` format, with one line for each row.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self, None)
    }
}

fn draw(f: &mut fmt::Formatter<'_>, maze: &Maze, path: Option<&Path>) -> fmt::Result {
    let Size { width, height } = maze.size();

    // Reading drops blanks at the ends of lines and of the file. So a last column or row that is
    // all blank is drawn in dots, to keep the maze's size.
    let is_blank = |x, y| {
        let tile = Point::new(x, y);
        let is_marked = maze.start() == Some(tile) || maze.is_goal(tile);
        !maze.is_wall(tile) && !is_marked && !path.is_some_and(|path| path.contains(tile))
    };
    let dot_right = (0..height).all(|y| is_blank(width - 1, y));
    // Reading also takes blank columns on the left of a walled maze for an indent, and drops them.
    let dot_left = (0..height).all(|y| is_blank(0, y)) && looks_indented(maze);
    let dot_bottom = (0..width).all(|x| is_blank(x, height - 1));

    let mut dots = path
        .into_iter()
        .flat_map(|path| path.tiles().ones())
        .filter(|&dot| !maze.is_wall(dot))
        .peekable();
    let mut goals = maze.goals().iter().peekable();
    let mut line = Vec::new();

    for y in 0..height {
        TileSpelling::TEXT.spell(&mut line, maze.walls().row(y), width);
        while let Some(dot) = dots.next_if(|dot| dot.y == y) {
            line[dot.x] = b'.';
        }
        while let Some(goal) = goals.next_if(|goal| goal.y == y) {
            line[goal.x] = b'G';
        }
        if let Some(start) = maze.start().filter(|start| start.y == y) {
            line[start.x] = b'S';
        }

        if dot_left {
            line[0] = b'.';
        }
        if dot_right {
            line[width - 1] = b'.';
        }
        if dot_bottom && y == height - 1 {
            line[..width].fill(b'.');
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
