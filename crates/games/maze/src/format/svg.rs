//! Draws a maze as an SVG for printing. A maze of cells gets thin walls, and any other maze gets
//! solid tiles.
//!
//! One unit of the drawing is one tile, and the middle of a tile is at whole numbers.

mod element;

use std::io::{self, Write};
use std::ops::Range;

use parlour_core::{Direction, Point, Size};

use self::element::PathElement;
use crate::{Maze, Path};

const MARGIN: usize = 2;
/// The length of the drawing's longer side, chosen to fit both A4 and Letter paper.
const MILLIMETRES: f64 = 180.0;

/// The width of the line that shows a path, in tiles.
const PEN: f32 = 0.55;

const INK: &str = "#1a1a2e";
const PATH_COLOUR: &str = "#e8453c";
const START_COLOUR: &str = "#2a9d5c";
const GOAL_COLOUR: &str = "#2864ff";

pub(super) fn is_likely(source: &str) -> bool {
    source.trim_start().starts_with('<')
}

pub(super) fn write(out: &mut impl Write, maze: &Maze, path: Option<&Path>) -> io::Result<()> {
    let size = maze.size();
    let [width, height] = [size.width, size.height].map(|side| side - 1 + 2 * MARGIN);
    let [paper_width, paper_height] =
        [width, height].map(|side| MILLIMETRES * side as f64 / width.max(height) as f64);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{paper_width:.2}mm" height="{paper_height:.2}mm" viewBox="-{MARGIN} -{MARGIN} {width} {height}">"#
    )?;
    writeln!(
        out,
        r#"<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="white"/>"#
    )?;

    let is_cells = maze.lattice().is_ok();
    // On a large open map, a line as thin as a tile would not be seen.
    let pen = if is_cells {
        PEN
    } else {
        PEN.max(width.max(height) as f32 / 200.0)
    };

    if is_cells {
        write_thin_walls(out, maze)?;
    } else {
        write_solid_walls(out, maze)?;
    }
    if let Some(path) = path {
        write_path(out, path, pen)?;
    }

    let goals = maze.goals().iter().map(|&goal| (goal, GOAL_COLOUR));
    for (Point { x, y }, colour) in goals.chain(maze.start().map(|start| (start, START_COLOUR))) {
        writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="{pen}" fill="{colour}"/>"#
        )?;
    }
    writeln!(out, "</svg>")
}

/// Draws each wall that has an open cell beside it, so that the outside of a shaped maze stays
/// blank.
fn write_thin_walls(out: &mut impl Write, maze: &Maze) -> io::Result<()> {
    let is_drawn = |tile: Point| {
        let is_cell = tile.x % 2 == 1 && tile.y % 2 == 1;
        let is_post = tile.x.is_multiple_of(2) && tile.y.is_multiple_of(2);
        maze.is_wall(tile)
            && !is_cell
            && (is_post
                || Direction::ALL
                    .iter()
                    .any(|&way| maze.step(tile, way).is_some()))
    };
    let mut element = stroke(out, INK, 0.3);
    add_lines(&mut element, maze.size(), is_drawn)?;
    element.finish()
}

fn write_solid_walls(out: &mut impl Write, maze: &Maze) -> io::Result<()> {
    let attributes = format!(r#"fill="{INK}" transform="translate(-0.5 -0.5)""#);
    let mut element = PathElement::new(out, attributes);
    for y in 0..maze.size().height {
        for run in runs(maze.size().width, |x| maze.is_wall(Point::new(x, y))) {
            let Range { start, end } = run;
            element.add(format_args!("M{start} {y}H{end}v1H{start}z"))?;
        }
        element.end_line();
    }
    element.finish()
}

fn write_path(out: &mut impl Write, path: &Path, pen: f32) -> io::Result<()> {
    let mut element = stroke(out, PATH_COLOUR, pen);
    add_lines(&mut element, path.size(), |tile| path.contains(tile))?;

    // Two tiles that touch only at their corners are a diagonal step.
    for Point { x, y } in path.tiles().ones() {
        for next in [x.wrapping_sub(1), x + 1] {
            let has = |x, y| path.contains(Point::new(x, y));
            if has(next, y + 1) && !has(next, y) && !has(x, y + 1) {
                element.add(format_args!("M{x} {y}L{next} {}", y + 1))?;
            }
        }
    }
    element.finish()
}

fn stroke<'a, W: Write>(out: &'a mut W, colour: &str, width: f32) -> PathElement<'a, W> {
    let attributes =
        format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#);
    PathElement::new(out, attributes)
}

/// Adds a line through each run of two or more tiles for which `has` is true, across and down.
fn add_lines(
    element: &mut PathElement<impl Write>,
    size: Size,
    has: impl Fn(Point) -> bool,
) -> io::Result<()> {
    for y in 0..size.height {
        for run in runs(size.width, |x| has(Point::new(x, y))).filter(|run| run.len() > 1) {
            element.add(format_args!("M{} {y}H{}", run.start, run.end - 1))?;
        }
        element.end_line();
    }
    for x in 0..size.width {
        for run in runs(size.height, |y| has(Point::new(x, y))).filter(|run| run.len() > 1) {
            element.add(format_args!("M{x} {}V{}", run.start, run.end - 1))?;
        }
        element.end_line();
    }
    Ok(())
}

fn runs(length: usize, has: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = (next..length).find(|&at| has(at))?;
        next = (start..length).find(|&at| !has(at)).unwrap_or(length);
        Some(start..next)
    })
}
