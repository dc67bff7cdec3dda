//! Checks whether a file is clearly in one of the [`Format`]s. If so, it uses that format's parser,
//! which is exact and fast.

mod drawn;
mod numbers;

use parlour_core::BitGrid;

use super::{Hints, Parsed, cell_table, infer};
use crate::{Format, Maze, ReadError, format};

/// Reads `source` in the format that `hints` gives.
pub(super) fn read_as(source: &str, format: Format, hints: &Hints) -> Result<Parsed, ReadError> {
    match format {
        Format::Text | Format::Bits if hints.walls.is_some() => infer::from_text(source, hints),
        Format::Mouse => exactly(source, format, hints)
            .or_else(|error| infer::as_mms_does(source, hints).ok_or(error)),
        _ => exactly(source, format, hints),
    }
}

/// Reads `source` in the format that its first lines suggest, if the rest of it agrees.
pub(super) fn read(
    source: &str,
    guess: Option<Format>,
    hints: &Hints,
) -> Result<Parsed, ReadError> {
    let inferred = || infer::from_text(source, hints);

    match guess {
        Some(format @ (Format::Pbm | Format::Svg)) => exactly(source, format, hints),
        Some(Format::MovingAi) if source.contains("octile") => {
            exactly(source, Format::MovingAi, hints)
        }
        _ if hints.walls.is_some() => inferred(),
        // A title or a row may look like the start of these formats by chance. So if parsing fails,
        // the general reader gets a try too.
        Some(format @ (Format::MovingAi | Format::Num)) => {
            exactly(source, format, hints).or_else(|error| inferred().or(Err(error)))
        }
        Some(Format::Mouse) => match exactly(source, Format::Mouse, hints) {
            Ok(found) if format::is_closed(found.maze.walls()) => Ok(found),
            _ => inferred(),
        },
        _ if cell_table::is_likely(source) => {
            described(cell_table::parse(source)?, "a row for each cell", hints)
        }
        Some(_) => drawn::read(source, hints),
        None => numbers::read(source, hints),
    }
}

fn exactly(source: &str, format: Format, hints: &Hints) -> Result<Parsed, ReadError> {
    as_parsed(
        format::parse(source, Some(format), hints.width)?,
        format,
        hints,
    )
}

/// A maze that was read by the rules of `format`.
pub(super) fn as_parsed(maze: Maze, format: Format, hints: &Hints) -> Result<Parsed, ReadError> {
    if hints.walls.is_some() {
        return Err(ReadError::Malformed(format!(
            "it is in the format {format}, which says what its walls are; leave out --wall"
        )));
    }
    described(maze, &format!("the format {format}"), hints)
}

fn described(maze: Maze, form: &str, hints: &Hints) -> Result<Parsed, ReadError> {
    if !hints.invert {
        return Ok(Parsed::certain(maze, form));
    }
    let is_marked = |tile| maze.start() == Some(tile) || maze.is_goal(tile);
    let walls = BitGrid::from_fn(maze.size(), |tile| !maze.is_wall(tile) && !is_marked(tile));
    let inverted = Maze::new(walls)?.with_marks(maze.start(), maze.goals())?;
    Ok(Parsed::certain(inverted, format!("{form}, inverted")))
}
