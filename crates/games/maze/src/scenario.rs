//! Moving AI's `.scen` files: many queries on one map.

use std::io::Read;

use parlour_core::text::{self, quote};
use parlour_core::{Point, Size};

use crate::ReadError;
use crate::format::filled_lines;

const MAX_FILE_MIB: usize = 1024;
const COLUMNS: &str = "bucket, map, width, height, start x y, goal x y and length";

/// One row of a scenario.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The size of the map that it was made for.
    pub map_size: Size,
    /// Its start, as written. It may be off the map, even to the left or above.
    pub start: [i64; 2],
    /// Its goal, as written. It may be off the map too.
    pub goal: [i64; 2],
    /// The length that the file gives.
    pub length: f64,
}

impl Query {
    /// The start and the goal, unless a coordinate is negative.
    pub fn ends(&self) -> Option<(Point, Point)> {
        let point = |[x, y]: [i64; 2]| Some(Point::new(x.try_into().ok()?, y.try_into().ok()?));
        point(self.start).zip(point(self.goal))
    }
}

/// Reads a scenario. It has a `version` line, and then one query on each line, with tabs or spaces
/// between the columns.
///
/// # Errors
///
/// If it cannot be read, or any line is not a query. A bad line is never skipped.
pub fn read_scenario(reader: impl Read) -> Result<Vec<Query>, ReadError> {
    let source = text::read(reader, MAX_FILE_MIB)?;
    let mut lines = filled_lines(&source);

    match lines.next() {
        Some((_, first)) if first.trim().to_ascii_lowercase().starts_with("version") => {}
        other => {
            return Err(ReadError::at(
                other.map_or(1, |(number, _)| number),
                "a scenario starts with `version 1`",
            ));
        }
    }
    lines
        .map(|(number, line)| {
            parse_query(number, line).map_err(|problem| ReadError::at(number, problem))
        })
        .collect()
}

fn parse_query(number: usize, line: &str) -> Result<Query, String> {
    let columns = line.trim().split('\t');
    let tabbed = columns.filter(|column| !column.is_empty()).count();
    if tabbed > 9 {
        return Err(format!("it has {tabbed} columns, but needs {COLUMNS}"));
    }

    // The columns are counted from the right, since the map's name may have spaces in it.
    let words: Vec<&str> = line.split_whitespace().collect();
    let too_few = || format!("it has {} columns, but needs {COLUMNS}", words.len());
    let [_bucket, _map, ref rest @ ..] = words[..] else {
        return Err(too_few());
    };
    let Some(&[width, height, start_x, start_y, goal_x, goal_y, length]) = rest.last_chunk() else {
        return Err(too_few());
    };

    Ok(Query {
        line: number,
        map_size: Size::new(number_in(width)?, number_in(height)?),
        start: [number_in(start_x)?, number_in(start_y)?],
        goal: [number_in(goal_x)?, number_in(goal_y)?],
        length: number_in(&length.replace(',', "."))?,
    })
}

fn number_in<T: std::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| {
        format!(
            "{} is not the number expected; the columns are {COLUMNS}",
            quote(word)
        )
    })
}
