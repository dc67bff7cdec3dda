//! Tells when a file is plainly in one of the [`Format`]s, whose parsers are exact and fast.

use parlour_core::{BitGrid, Point, Size};

use super::{Found, Hints, cell_table, infer, notes};
use crate::format::{self, Array};
use crate::outline::{border, is_framed, looks_indented};
use crate::{Format, Maze, ReadError};

/// `format` is the one in `hints`, or else the one that the text's first lines suggest.
pub(super) fn read(
    source: &str,
    format: Option<Format>,
    hints: &Hints,
) -> Result<Found, ReadError> {
    let exact = |format| {
        as_found(
            format::parse(source, Some(format), hints.width)?,
            format,
            hints,
        )
    };
    let inferred = || infer::from_text(source, hints);
    let can_be_exact = hints.walls.is_none();

    match (hints.format, format) {
        (None | Some(Format::Text | Format::Bits), _)
            if !can_be_exact && !matches!(format, Some(Format::Pbm | Format::MovingAi)) =>
        {
            inferred()
        }
        (Some(Format::Mouse), _) => match exact(Format::Mouse) {
            Ok(found) => Ok(found),
            Err(error) => infer::as_mms_does(source, hints).ok_or(error),
        },
        (Some(format), _) | (None, Some(format @ (Format::Pbm | Format::Svg))) => exact(format),
        // A title or a row may happen to start as one of these does.
        (None, Some(format @ (Format::MovingAi | Format::Num))) => exact(format).or_else(|error| {
            let has_header = format == Format::MovingAi && source.contains("octile");
            let found = if has_header { None } else { inferred().ok() };
            found.ok_or(error)
        }),
        (None, Some(Format::Mouse)) => match exact(Format::Mouse) {
            Ok(found) if border(found.maze.size()).all(|tile| found.maze.is_wall(tile)) => {
                Ok(found)
            }
            _ => inferred(),
        },
        (None, _) if cell_table::is_likely(source) => {
            let maze = cell_table::parse(source)?;
            Ok(Found::certain(maze, "a row for each cell"))
        }
        (None, Some(_)) => read_drawn(source, hints),
        (None, None) => read_numbers(source, hints),
    }
}

/// A maze that was read by the rules of `format`.
pub(super) fn as_found(maze: Maze, format: Format, hints: &Hints) -> Result<Found, ReadError> {
    if hints.walls.is_some() {
        return Err(ReadError::Malformed(format!(
            "it is in the format {format}, which says what its walls are; leave out --wall"
        )));
    }
    if !hints.invert {
        return Ok(Found::certain(maze, format!("the format {format}")));
    }

    let is_marked = |tile| maze.start() == Some(tile) || maze.is_goal(tile);
    let walls = BitGrid::from_fn(maze.size(), |tile| !maze.is_wall(tile) && !is_marked(tile));
    let inverted = Maze::new(walls)?.with_marks(maze.start(), maze.goals())?;
    Ok(Found::certain(
        inverted,
        format!("the format {format}, inverted"),
    ))
}

fn read_drawn(source: &str, hints: &Hints) -> Result<Found, ReadError> {
    let Ok(maze) = format::parse(source, Some(Format::Text), None) else {
        return infer::from_text(source, hints);
    };
    let wall = source.chars().find(|next| "@#█".contains(*next));

    // In a maze of `#`, one `@` is the player. One `.` is a goal, and cannot be a path.
    let is_lone = |symbol: char| {
        source
            .find(symbol)
            .is_some_and(|at| source.rfind(symbol) == Some(at))
    };
    let has_both_ends = maze.start().is_some() && !maze.goals().is_empty();
    let has_one_end = maze.start().is_some() != !maze.goals().is_empty();
    let has_other_marks =
        !has_both_ends && ((wall != Some('@') && is_lone('@')) || (has_one_end && is_lone('.')));

    if has_other_marks || !is_bare(&maze, source) {
        let inferred = infer::from_text(source, hints);
        let is_walled =
            |found: &Found| is_framed(found.maze.size(), |tile| found.maze.is_wall(tile));

        // What Parlour wrote has no wrapping, however much of its edge is open.
        let mut lengths = source.lines().map(str::len);
        let could_be_ours =
            !source.contains(['#', '█']) && lengths.all(|length| length == maze.size().width);
        let is_spread =
            |found: &Found| is_walled(found) && is_spaced(source) && found.maze.stats().open > 0;
        if !could_be_ours
            || (source.starts_with(' ') && looks_indented(&maze))
            || inferred.as_ref().is_ok_and(is_spread)
        {
            return inferred;
        }
    }
    let form = wall.map_or("no walls".to_owned(), |wall| format!("walls `{wall}`"));
    with_form(as_found(maze, Format::Text, hints)?, form, hints)
}

/// Whether `maze`, which was read from `source` as `text`, has no indent, spacing or other wrapping.
fn is_bare(maze: &Maze, source: &str) -> bool {
    let Size { width, height } = maze.size();
    let is_blank = |y: usize| maze.walls().row(y).iter().all(|&word| word == 0);
    let is_wall = |x, y| maze.is_wall(Point::new(x, y));

    // A row of dots is floor, where an empty line could be anything.
    if (0..height).any(is_blank) && source.trim_end().lines().any(|line| line.trim().is_empty()) {
        return false;
    }
    if is_framed(maze.size(), |tile| maze.is_wall(tile)) {
        // A long wall on three sides is framed, even if the fourth is only an indent.
        let has_side = |x| 2 * (0..height).filter(|&y| is_wall(x, y)).count() > height;
        let has_roof = 3 * (0..width).filter(|&x| is_wall(x, 0)).count() > 2 * width;
        if has_side(0) && has_side(width - 1) && has_roof {
            return true;
        }
    }
    let is_indented = source
        .trim_end()
        .lines()
        .skip(1)
        .all(|line| line.starts_with(' '));
    let has_overhang = [source.lines().next(), source.trim_end().lines().next_back()]
        .iter()
        .all(|line| line.is_some_and(|line| line.trim_end().chars().count() < width));
    !(is_spaced(source) || is_indented || has_overhang) || width.min(height) == 1
}

/// Whether every other column is blank, as in `# . #`.
fn is_spaced(source: &str) -> bool {
    let mut odd_columns = source
        .lines()
        .flat_map(|line| line.chars().skip(1).step_by(2));
    odd_columns.all(|next| next == ' ')
}

fn read_numbers(source: &str, hints: &Hints) -> Result<Found, ReadError> {
    if source.split_whitespace().next() == Some("version") {
        return Err(ReadError::Malformed(
            "it is a scenario, not a map; give the map, and this with --scen".to_owned(),
        ));
    }
    let Ok(array) = Array::new(source) else {
        return infer::from_text(source, hints);
    };
    let has_stated_width = format::stated_width(source)?.is_some();

    if !has_stated_width && format::could_be_bits(&array) {
        let Ok(maze) = format::parse_bits(&array) else {
            return infer::from_text(source, hints);
        };
        // Only the rows were read. Whatever else is there may say where the ends are.
        let is_alone = !array.has_skipped_text() || !notes::names_an_end(source);
        let Size { width, height } = maze.size();
        let is_plain = is_framed(maze.size(), |tile| maze.is_wall(tile)) && is_alone;

        let is_thin = width.min(height) < 3 && !has_rows_within_a_line(source);

        if is_plain || is_thin || hints.named_format == Some(Format::Bits) {
            return with_form(
                as_found(maze, Format::Bits, hints)?,
                "walls `1`".to_owned(),
                hints,
            );
        }
    } else if has_stated_width || hints.width.is_some() || is_a_list_of_rows(&array, source) {
        let maze = format::parse(source, Some(Format::Ints), hints.width)?;
        return as_found(maze, Format::Ints, hints);
    }
    infer::from_text(source, hints)
}

/// Whether each number is a whole row of bits, as in `ints`, rather than a tile or a run of tiles.
fn is_a_list_of_rows(array: &Array, source: &str) -> bool {
    let (mut count, mut integers, mut largest) = (0, 0, 0);
    let (mut digits, mut bits) = (0, 0);
    let (mut long_lines, mut last_line, mut on_this_line) = (0, 0, 0);

    for (line, value) in array.values() {
        on_this_line = if line == last_line {
            on_this_line + 1
        } else {
            1
        };
        long_lines += usize::from(on_this_line == 2);
        (count, last_line) = (count + 1, line);

        if let Some(integer) = format::parse_integer(value) {
            integers += 1;
            largest = largest.max(integer.unsigned_abs());
        }
        digits += value.bytes().filter(u8::is_ascii_digit).count();
        if (value.len() >= 3 || value == "1") && !value.contains(['x', 'X', 'b', 'B', '-']) {
            bits += value
                .bytes()
                .filter(|digit| matches!(digit, b'0' | b'1'))
                .count();
        }
    }

    let is_braced = source.contains(['{', '[']);
    let is_run_together = 3 * bits >= 2 * digits && (!is_braced || source.contains(['"', '\'']));
    // Past eight rows, a number below 256 cannot even reach the left wall.
    let is_small = largest < if count > 8 { 256 } else { 10 };
    let has_rows = long_lines >= 2 || has_rows_within_a_line(source);
    let is_grid =
        (has_rows && (is_small || (count > 32 && !is_braced))) || (is_small && count > 32);
    let is_ours = || {
        let mut written = Vec::new();
        format::parse(source, Some(Format::Ints), None).is_ok_and(|maze| {
            maze.write(&mut written, Format::Ints).is_ok() && written == source.as_bytes()
        })
    };
    let is_mostly_integers = 4 * integers >= 3 * count || (is_braced && 2 * integers > count);

    !array.is_nested()
        && count > 0
        && is_mostly_integers
        && !is_run_together
        && (!is_grid || is_ours())
}

/// Whether semicolons end rows, as in MATLAB's `[1 0; 0 1]`.
fn has_rows_within_a_line(source: &str) -> bool {
    let inside = source
        .split_once('[')
        .and_then(|(_, rest)| rest.split_once(']'));
    inside.is_some_and(|(inside, _)| inside.contains(';'))
}

/// A maze of plain symbols is described by its walls, as one that had to be worked out is.
fn with_form(mut found: Found, form: String, hints: &Hints) -> Result<Found, ReadError> {
    found.form = if hints.invert {
        format!("{form}, inverted")
    } else {
        form
    };
    Ok(found)
}
