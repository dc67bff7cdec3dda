//! Decides whether a file is really in the `text` format. It may use the same symbols but have an
//! indent, spacing or other marks, and then it goes to the general reader.

use parlour_core::{Point, Size};

use super::described;
use crate::outline::{is_walled, looks_indented};
use crate::reading::{Hints, Parsed, infer};
use crate::{Format, Maze, ReadError, format};

pub(super) fn read(source: &str, hints: &Hints) -> Result<Parsed, ReadError> {
    let Ok(maze) = format::parse(source, Some(Format::Text), None) else {
        return infer::from_text(source, hints);
    };
    let wall = source.chars().find(|next| "@#█".contains(*next));

    if has_other_marks(&maze, source, wall) || may_have_margin(&maze, source) {
        let inferred = infer::from_text(source, hints);
        let is_spread_out = is_spaced(source)
            && inferred
                .as_ref()
                .is_ok_and(|found| is_walled(&found.maze) && found.maze.stats().open > 0);
        let is_indented = source.starts_with(' ') && looks_indented(&maze);

        // A file that Parlour could have written is read exactly, however much of its edge is open.
        if !could_be_ours(&maze, source) || is_indented || is_spread_out {
            return inferred;
        }
    }
    let form = wall.map_or("no walls".to_owned(), |wall| format!("walls `{wall}`"));
    described(maze, &form, hints)
}

/// Whether `@` or `.` marks an end here, instead of a wall or a path. In a maze of `#`, a single
/// `@` is the player. A single `.` is too short for a path, so it is the goal.
fn has_other_marks(maze: &Maze, source: &str, wall: Option<char>) -> bool {
    let is_lone = |symbol: char| {
        source
            .find(symbol)
            .is_some_and(|at| source.rfind(symbol) == Some(at))
    };
    let has_player = || wall != Some('@') && is_lone('@');

    match (maze.start(), maze.goals()) {
        (Some(_), [_, ..]) => false,
        (None, []) => has_player(),
        _ => has_player() || is_lone('.'),
    }
}

/// Whether the blanks that were read as floor may be an indent, spacing or a margin.
///
/// For an ordinary walled maze, it looks only at the border, which keeps huge mazes fast.
fn may_have_margin(maze: &Maze, source: &str) -> bool {
    let Size { width, height } = maze.size();
    let lines = || source.trim_end().lines();

    let has_no_wall = |y: usize| maze.walls().row(y).iter().all(|&word| word == 0);
    if (0..height).any(has_no_wall) && lines().any(|line| line.trim().is_empty()) {
        return true;
    }
    if fills_its_rectangle(maze) || width.min(height) == 1 {
        return false;
    }

    // Copying often misses the indent of the first line.
    let is_indented = lines().skip(1).all(|line| line.starts_with(' '));
    let is_short = |line: &str| line.trim_end().chars().count() < width;
    let has_overhang = lines().take(1).chain(lines().next_back()).all(is_short);
    is_indented || has_overhang || is_spaced(source)
}

/// Whether walls run along the top and both sides. `is_walled` is not enough: in a very long maze,
/// a short side that is all indent makes only a few gaps.
fn fills_its_rectangle(maze: &Maze) -> bool {
    let Size { width, height } = maze.size();
    let is_wall = |x, y| maze.is_wall(Point::new(x, y));

    let has_side = |x| 2 * (0..height).filter(|&y| is_wall(x, y)).count() > height;
    let has_top = 3 * (0..width).filter(|&x| is_wall(x, 0)).count() > 2 * width;
    has_top && has_side(0) && has_side(width - 1) && is_walled(maze)
}

/// Whether every other column is blank, as in `# . #`.
fn is_spaced(source: &str) -> bool {
    let mut odd_columns = source
        .lines()
        .flat_map(|line| line.chars().skip(1).step_by(2));
    odd_columns.all(|next| next == ' ')
}

/// Whether Parlour could have written this file. It never writes `#` for a wall, and it writes
/// every line at its full length.
fn could_be_ours(maze: &Maze, source: &str) -> bool {
    let mut lengths = source.lines().map(str::len);
    lengths.all(|length| length == maze.size().width) && !source.contains('#')
}
