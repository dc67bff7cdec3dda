//! Micromouse text: `o` or `+` for posts, `---` and `|` for walls, and `S` and `G` in cells.

use std::io::{self, Write};
use std::ops::Range;

use parlour_core::text::quote;
use parlour_core::{BitGrid, Direction, Point, Size};

use super::sides::torn_side;
use super::{ReadError, filled_lines};
use crate::Maze;
use crate::maze::check_size;

const POSTS: [char; 3] = ['o', 'O', '+'];
const START: &str = "a micromouse maze starts with posts and walls, as in o---o---o";

/// The part of the maze that a tile can be. It depends on whether the tile's column and row are
/// even or odd.
#[derive(Clone, Copy)]
enum Role {
    Post,
    /// The place of a wall between two posts of a row.
    Across,
    /// The place of a wall between two posts of a column.
    Upright,
    Cell,
}

impl Role {
    fn of(tile: Point) -> Self {
        match (tile.x % 2, tile.y % 2) {
            (0, 0) => Self::Post,
            (_, 0) => Self::Across,
            (0, _) => Self::Upright,
            _ => Self::Cell,
        }
    }

    fn expected(self) -> &'static str {
        match self {
            Self::Post => "a post, o or +",
            Self::Across => "dashes or spaces",
            Self::Upright => "| or a space",
            Self::Cell => "spaces, G, or the one S",
        }
    }
}

/// Where each tile is drawn in a line of text. This is worked out from the first line.
struct Columns {
    indent: usize,
    /// The distance from one post to the next, in characters. It is usually four.
    pitch: usize,
    cells: usize,
}

impl Columns {
    fn of(first_line: &str) -> Option<Self> {
        let posts = first_line.trim();
        let (pitch, _) = posts.match_indices(POSTS).nth(1)?;

        (pitch >= 2).then(|| Self {
            indent: first_line.len() - first_line.trim_start_matches(' ').len(),
            pitch,
            cells: (posts.len() - 1).div_ceil(pitch),
        })
    }

    /// The bytes of a line that draw the tile in column `x`.
    fn span(&self, x: usize) -> Range<usize> {
        let post = self.indent + x / 2 * self.pitch;
        if x.is_multiple_of(2) {
            post..post + 1
        } else {
            post + 1..post + self.pitch
        }
    }

    /// Checks that `line` has every [`Columns::span`], and nothing after them.
    fn check(&self, line: &str) -> Result<(), String> {
        if let Some(stray) = line.chars().find(|symbol| !symbol.is_ascii()) {
            let stray = quote(&stray.to_string());
            return Err(format!("{stray} has no place in a micromouse maze"));
        }

        let end = self.span(2 * self.cells).end;
        let length = line.trim_end().len();
        if line.len() < end || length > end {
            return Err(format!(
                "this line is {length} long, but the maze is {end} wide; \
                 an open right side needs its spaces"
            ));
        }
        Ok(())
    }
}

pub(super) fn is_likely(source: &str) -> bool {
    let first = filled_lines(source)
        .next()
        .map_or("", |(_, line)| line.trim());
    first.starts_with(POSTS) && first[1..].starts_with(['-', ' '])
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let (first_line, first) = filled_lines(source).next().ok_or(ReadError::Empty)?;
    let columns = Columns::of(first).ok_or_else(|| ReadError::at(first_line, START))?;
    let lines: Vec<&str> = source.trim_end().lines().skip(first_line - 1).collect();
    let size = check_size(Size::new(2 * columns.cells + 1, lines.len()))?;

    for (number, line) in (first_line..).zip(&lines) {
        columns
            .check(line)
            .map_err(|problem| ReadError::at(number, problem))?;
    }

    let mut walls = BitGrid::new(size);
    let (mut start, mut goals) = (None, Vec::new());
    for tile in size.points() {
        let text = &lines[tile.y][columns.span(tile.x)];

        match (Role::of(tile), text.trim()) {
            (Role::Post, "o" | "O" | "+") | (Role::Upright, "|") => walls.set(tile, true),
            (Role::Across, _) if text.bytes().all(|byte| byte == b'-') => walls.set(tile, true),
            (Role::Cell, "S") if start.is_none() => start = Some(tile),
            (Role::Cell, "G") => goals.push(tile),
            (Role::Across | Role::Upright | Role::Cell, "") => {}
            (role, _) => {
                let (text, column) = (quote(text), columns.span(tile.x).start + 1);
                let problem = format!("{text} in column {column} should be {}", role.expected());
                return Err(ReadError::at(first_line + tile.y, problem));
            }
        }
    }

    let ends_with_posts = size.height >= 3 && size.height % 2 == 1;
    if !ends_with_posts || torn_side(&walls) == Some(Direction::Down) {
        return Err(ReadError::at(
            first_line + size.height,
            "the maze ends without its bottom wall; is it cut short?",
        ));
    }
    let maze = Maze::new(walls)?.with_marks(start, &goals)?;
    Ok(maze.into_micromouse())
}

pub(super) fn write(writer: &mut impl Write, maze: &Maze, cells: Size) -> io::Result<()> {
    let mut line = String::with_capacity(4 * cells.width + 2);

    for y in 0..maze.size().height {
        line.clear();
        line.extend((0..maze.size().width).map(|x| {
            let tile = Point::new(x, y);
            match Role::of(tile) {
                Role::Post => "o",
                Role::Upright if maze.is_wall(tile) => "|",
                Role::Upright => " ",
                Role::Across if maze.is_wall(tile) => "---",
                Role::Cell if maze.start() == Some(tile) => " S ",
                Role::Cell if maze.is_goal(tile) => " G ",
                Role::Across | Role::Cell => "   ",
            }
        }));
        writeln!(writer, "{line}")?;
    }
    Ok(())
}
