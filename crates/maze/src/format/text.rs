//! The `text` format: a character a tile.

use std::fmt;

use parlour_core::text::quote;
use parlour_core::{BitGrid, Point, Size};

use super::ReadError;
use crate::maze::{check_same_size, check_size};
use crate::{Maze, MazeError, Path};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Wall,
    Open,
    Path,
    Start,
    Goal,
}

impl Tile {
    fn from_char(character: char) -> Option<Self> {
        match character {
            '@' | '#' | '█' => Some(Self::Wall),
            ' ' => Some(Self::Open),
            '.' => Some(Self::Path),
            'S' => Some(Self::Start),
            'G' => Some(Self::Goal),
            _ => None,
        }
    }

    fn to_char(self) -> char {
        match self {
            Self::Wall => '@',
            Self::Open => ' ',
            Self::Path => '.',
            Self::Start => 'S',
            Self::Goal => 'G',
        }
    }
}

/// Whether `source` is drawn rather than numbered: it starts with tiles, or has no digit at all.
pub(super) fn is_likely(source: &str) -> bool {
    let first_line = source
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .trim_end();
    first_line
        .chars()
        .all(|character| Tile::from_char(character).is_some())
        || !source.contains(|character: char| character.is_ascii_digit())
}

pub(super) fn parse_maze(source: &str) -> Result<Maze, ReadError> {
    let mut walls = BitGrid::new(measure(source)?);
    let mut start = None;
    let mut goals = Vec::new();

    for (point, tile) in tiles(source) {
        match tile {
            Tile::Wall => walls.set(point, true),
            Tile::Start if start.is_some() => {
                return Err(ReadError::at(
                    point.y + 1,
                    "a second `S`; mark only one start",
                ));
            }
            Tile::Start => start = Some(point),
            Tile::Goal => goals.push(point),
            Tile::Open | Tile::Path => {}
        }
    }
    Ok(Maze::new(walls)?.with_marks(start, &goals)?)
}

pub(super) fn parse_path(source: &str) -> Result<Path, ReadError> {
    let mut on_path = BitGrid::new(measure(source)?);
    for (point, _) in tiles(source).filter(|&(_, tile)| tile == Tile::Path) {
        on_path.set(point, true);
    }
    Ok(Path::new(on_path))
}

fn rows(source: &str) -> impl Iterator<Item = &str> {
    source.trim_end().lines().map(str::trim_end)
}

/// The size of the drawing, after checking that every character is a tile.
fn measure(source: &str) -> Result<Size, ReadError> {
    let mut size = Size::default();

    for row in rows(source) {
        size.height += 1;
        size.width = size.width.max(row.chars().count());

        if let Some(stray) = row
            .chars()
            .find(|&character| Tile::from_char(character).is_none())
        {
            let stray = match stray {
                '\t' => "a tab".to_owned(),
                other => quote(&other.to_string()),
            };
            let problem = format!(
                "{stray} is not a tile; use `@` for a wall, a space for an open tile, \
                 `.` for a path, `S` for the start and `G` for a goal"
            );
            return Err(ReadError::at(size.height, problem));
        }
    }

    if size.height == 0 {
        return Err(ReadError::Empty);
    }
    Ok(check_size(size)?)
}

fn tiles(source: &str) -> impl Iterator<Item = (Point, Tile)> {
    rows(source).enumerate().flat_map(|(y, row)| {
        let row = row.chars().filter_map(Tile::from_char).enumerate();
        row.map(move |(x, tile)| (Point::new(x, y), tile))
    })
}

/// A maze with a path over it, which displays as `text`. See [`Maze::with_path`].
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    maze: &'a Maze,
    path: Option<&'a Path>,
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
        Ok(Drawing {
            maze: self,
            path: Some(path),
        })
    }
}

impl Drawing<'_> {
    fn tile(&self, point: Point) -> Tile {
        if self.maze.is_wall(point) {
            Tile::Wall
        } else if self.maze.start() == Some(point) {
            Tile::Start
        } else if self.maze.is_goal(point) {
            Tile::Goal
        } else if self.path.is_some_and(|path| path.contains(point)) {
            Tile::Path
        } else {
            Tile::Open
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.maze.size();
        let (right, bottom) = (size.width - 1, size.height - 1);

        // A reader drops trailing blanks, so a blank last column or row is drawn in dots.
        let is_blank = |x, y| self.tile(Point::new(x, y)) == Tile::Open;
        let dot_right = (0..size.height).all(|y| is_blank(right, y));
        let dot_bottom = (0..size.width).all(|x| is_blank(x, bottom));

        let mut line = String::with_capacity(size.width + 1);
        for y in 0..size.height {
            line.clear();
            for x in 0..size.width {
                let is_dotted = (dot_right && x == right) || (dot_bottom && y == bottom);
                let tile = if is_dotted {
                    Tile::Path
                } else {
                    self.tile(Point::new(x, y))
                };
                line.push(tile.to_char());
            }
            line.push('\n');
            f.write_str(&line)?;
        }
        Ok(())
    }
}

/// Draws the maze as `text`, a line a row.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Drawing {
            maze: self,
            path: None,
        }
        .fmt(f)
    }
}
