//! Micromouse text: `o` or `+` for posts, `---` and `|` for walls, and `S` and `G` in cells.

use std::io::{self, Write};

use parlour_core::text::quote;
use parlour_core::{BitGrid, Direction, Point, Size};

use super::num::torn_side;
use super::{ReadError, filled_lines};
use crate::Maze;
use crate::maze::check_size;

const POSTS: [char; 3] = ['o', 'O', '+'];

pub(super) fn is_likely(source: &str) -> bool {
    let first = filled_lines(source)
        .next()
        .map_or("", |(_, line)| line.trim());
    first.starts_with(POSTS) && first[1..].starts_with(['-', ' '])
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let (first_line, first) = filled_lines(source).next().ok_or(ReadError::Empty)?;
    let indent = first.len() - first.trim_start_matches(' ').len();
    let lines: Vec<&str> = source.trim_end().lines().skip(first_line - 1).collect();

    // Cells are usually four columns from post to post, but need not be.
    let pitch = first
        .trim()
        .match_indices(POSTS)
        .nth(1)
        .map(|(column, _)| column)
        .filter(|&pitch| pitch >= 2);
    let pitch = pitch.ok_or_else(|| {
        ReadError::at(
            first_line,
            "a micromouse maze starts with posts and walls, as in o---o---o",
        )
    })?;
    let columns = (first.trim().len() - 1).div_ceil(pitch) * pitch + 1;
    let size = check_size(Size::new(2 * (columns / pitch) + 1, lines.len()))?;

    let mut rows = Vec::new();
    for (y, line) in lines.into_iter().enumerate() {
        rows.push(
            check_row(line, indent, columns)
                .map_err(|problem| ReadError::at(first_line + y, problem))?,
        );
    }

    let mut walls = BitGrid::new(size);
    let (mut start, mut goals) = (None, Vec::new());
    for tile in size.points() {
        let post = tile.x / 2 * pitch;
        let text = &rows[tile.y][if tile.x % 2 == 0 {
            post..post + 1
        } else {
            post + 1..post + pitch
        }];

        match (tile.x % 2, tile.y % 2, text.trim()) {
            (0, 0, "o" | "O" | "+") | (0, 1, "|") => walls.set(tile, true),
            (1, 0, _) if text.bytes().all(|byte| byte == b'-') => walls.set(tile, true),
            (1, 1, "S") if start.is_none() => start = Some(tile),
            (1, 1, "G") => goals.push(tile),
            (1, _, "") | (_, 1, "") => {}
            (x, y, _) => {
                let expected = [
                    ["a post, o or +", "| or a space"],
                    ["dashes or spaces", "spaces, G, or the one S"],
                ][x][y];
                let problem = format!(
                    "{} in column {} should be {expected}",
                    quote(text),
                    indent + post + x + 1
                );
                return Err(ReadError::at(first_line + tile.y, problem));
            }
        }
    }

    if size.height.is_multiple_of(2)
        || size.height < 3
        || torn_side(&walls) == Some(Direction::Down)
    {
        return Err(ReadError::at(
            first_line + size.height,
            "the maze ends without its bottom wall; is it cut short?",
        ));
    }
    Ok(Maze::new(walls)?
        .with_marks(start, &goals)?
        .into_micromouse())
}

fn check_row(line: &str, indent: usize, columns: usize) -> Result<&str, String> {
    if let Some(stray) = line.chars().find(|symbol| !symbol.is_ascii()) {
        return Err(format!(
            "{} has no place in a micromouse maze",
            quote(&stray.to_string())
        ));
    }
    let end = indent + columns;
    let row = line
        .get(indent..end)
        .filter(|_| line.trim_end().len() <= end);
    row.ok_or_else(|| {
        format!(
            "this line is {} long, but the maze is {end} wide; an open right side needs its spaces",
            line.trim_end().len()
        )
    })
}

pub(super) fn write(writer: &mut impl Write, maze: &Maze, cells: Size) -> io::Result<()> {
    let mut line = String::with_capacity(4 * cells.width + 2);

    for y in 0..maze.size().height {
        line.clear();
        line.extend((0..maze.size().width).map(|x| {
            let tile = Point::new(x, y);
            match (x % 2, y % 2, maze.is_wall(tile)) {
                (0, 0, _) => "o",
                (0, _, true) => "|",
                (0, _, false) => " ",
                (_, 0, true) => "---",
                (_, 1, _) if maze.start() == Some(tile) => " S ",
                (_, 1, _) if maze.is_goal(tile) => " G ",
                _ => "   ",
            }
        }));
        writeln!(writer, "{line}")?;
    }
    Ok(())
}
