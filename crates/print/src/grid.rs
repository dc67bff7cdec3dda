//! The five grids, and the corners of their cells.
//!
//! Lengths are in units of a cell's side, or of a ring's width. Two cells give exactly the same
//! numbers for a corner that they share, which is how a [`Tiling`](crate::tiling::Tiling) finds
//! neighbours.

use std::f64::consts::TAU;

use kurbo::{Point, Size as Extent};
use parlour_core::{Size, UnknownName};
use parlour_maze::Algorithm;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

/// The height of a triangle whose sides are 1.
const RISE: f64 = 0.866_025_403_784_438_6;
/// A ring has twice the cells of the last one, unless they would be narrower than this.
const MIN_RING_CELL: f64 = 0.8;
/// The width of a woven passage. The rest of its cell is the gap that shows what crosses what.
pub const WEAVE_PASSAGE: f64 = 0.74;

/// The pattern of a maze's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Grid {
    /// Squares.
    Square,
    /// Hexagons.
    Hex,
    /// Triangles.
    Triangle,
    /// Rings round a central room, which is the goal.
    Round,
    /// Squares, in which passages cross over each other.
    Weave,
}

/// One cell. Its corners go clockwise, and a square's start at the top left.
pub(crate) struct Cell {
    pub middle: Point,
    pub corners: Vec<Point>,
}

impl Grid {
    /// Every grid.
    pub const ALL: &[Self] = &[
        Self::Square,
        Self::Hex,
        Self::Triangle,
        Self::Round,
        Self::Weave,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The algorithms that suit this grid. Three of them need square rows, and Wilson's cannot go
    /// under a passage that it has not yet made.
    pub const fn algorithms(self) -> &'static [Algorithm] {
        use Algorithm::{Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
        match self {
            Self::Square => Algorithm::ALL,
            Self::Weave => &[Backtracker, Kruskal, Prim, HuntAndKill],
            _ => &[Backtracker, Kruskal, Prim, Wilson, HuntAndKill],
        }
    }

    /// The distance from one column to the next, and from one row to the next.
    pub(crate) const fn pitch(self) -> Extent {
        match self {
            Self::Hex => Extent::new(1.5, 2.0 * RISE),
            Self::Triangle => Extent::new(0.5, RISE),
            _ => Extent::new(1.0, 1.0),
        }
    }

    /// The width of a square that is as large as a cell.
    pub(crate) fn cell_width(self) -> f64 {
        self.pitch().area().sqrt()
    }

    /// The room that a pencil has in a passage.
    pub(crate) const fn passage(self) -> f64 {
        match self {
            Self::Square | Self::Round => 1.0,
            Self::Hex => 1.25,
            Self::Triangle => 0.7,
            Self::Weave => WEAVE_PASSAGE,
        }
    }

    /// The width and height of all the [cells](Self::cells) of `size`.
    pub(crate) fn extent(self, size: Size) -> Extent {
        let (columns, rows) = (size.width as f64, size.height as f64);
        match self {
            Self::Square | Self::Weave => Extent::new(columns, rows),
            Self::Hex => Extent::new(1.5 * columns + 0.5, RISE * (2.0 * rows + 1.0)),
            Self::Triangle => Extent::new(0.5 * columns + 0.5, RISE * rows),
            Self::Round => Extent::new(2.0, 2.0) * radius(size) as f64,
        }
    }

    /// The cells in reading order, from y = 0 downwards, and centred on x = 0. A round grid starts
    /// at its centre, which is the origin. Hexagons and triangles alternate between two positions,
    /// and `is_flipped` starts with the other one.
    pub(crate) fn cells(self, size: Size, is_flipped: bool) -> Vec<Cell> {
        let last_column = size.width as f64 - 1.0;
        let cell = |at: parlour_core::Point| {
            let (column, row) = (at.x as f64 - last_column / 2.0, at.y as f64);
            let is_odd = |number: usize| (number % 2 == 1) != is_flipped;
            match self {
                Self::Hex => hexagon(column, row, is_odd(at.x)),
                Self::Triangle => triangle(column, row, is_odd(at.x + at.y)),
                _ => square(column, row),
            }
        };
        match self {
            Self::Round => rings(radius(size)),
            _ => size.points().map(cell).collect(),
        }
    }
}

fn square(x: f64, top: f64) -> Cell {
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)];
    Cell {
        middle: Point::new(x, top + 0.5),
        corners: Vec::from(corners.map(|(across, down)| Point::new(x + across, top + down))),
    }
}

fn hexagon(column: f64, row: f64, is_lowered: bool) -> Cell {
    let (x, rises) = (1.5 * column, 2.0 * row + 1.0 + f64::from(is_lowered));
    let at = |(across, down): (f64, f64)| Point::new(x + across, RISE * (rises + down));
    let corners = [
        (-0.5, -1.0),
        (0.5, -1.0),
        (1.0, 0.0),
        (0.5, 1.0),
        (-0.5, 1.0),
        (-1.0, 0.0),
    ];
    Cell {
        middle: at((0.0, 0.0)),
        corners: Vec::from(corners.map(at)),
    }
}

fn triangle(column: f64, row: f64, points_down: bool) -> Cell {
    let at = |(across, down): (f64, f64)| Point::new(0.5 * column + across, RISE * (row + down));
    let (middle, corners) = match points_down {
        true => (1.0 / 3.0, [(-0.5, 0.0), (0.5, 0.0), (0.0, 1.0)]),
        false => (2.0 / 3.0, [(0.0, 0.0), (0.5, 1.0), (-0.5, 1.0)]),
    };
    Cell {
        middle: at((0.0, middle)),
        corners: Vec::from(corners.map(at)),
    }
}

/// The radius of a round grid that is `size` cells across. The central room's own radius is 1.
fn radius(size: Size) -> usize {
    size.width.min(size.height) / 2
}

/// The number of cells in each ring, from the one round the central room outwards.
pub(crate) fn ring_counts() -> impl Iterator<Item = usize> {
    (1..).scan(6, |count, inner: usize| {
        if TAU * inner as f64 >= 2.0 * MIN_RING_CELL * *count as f64 {
            *count *= 2;
        }
        Some(*count)
    })
}

fn rings(radius: usize) -> Vec<Cell> {
    // The sine comes from `libm`, since the system's own differs between platforms.
    let polar = |distance: f64, turns: f64| {
        let (sine, cosine) = libm::sincos(TAU * turns);
        Point::new(distance * sine, -distance * cosine)
    };
    let corner = |distance: usize, step: usize, steps: usize| {
        polar(distance as f64, (step % steps) as f64 / steps as f64)
    };

    let counts = Vec::from_iter(ring_counts().take(radius.max(1)));
    let mut cells = vec![Cell {
        middle: Point::ZERO,
        corners: Vec::from_iter((0..counts[0]).map(|step| corner(1, step, counts[0]))),
    }];

    for (inner, pair) in (1..).zip(counts.windows(2)) {
        let count = pair[0];
        let outer_count = if inner + 1 == radius { count } else { pair[1] };
        let parts = outer_count / count;
        // A route curves through a cell with the middle as its control point. From a little
        // farther out, that curve follows the ring.
        let distance = (inner as f64 + 0.5) / libm::cos(TAU / 2.0 / count as f64);

        cells.extend((0..count).map(|step| {
            let outside =
                (0..=parts).map(|part| corner(inner + 1, step * parts + part, outer_count));
            let inside = [step + 1, step].map(|step| corner(inner, step, count));
            Cell {
                middle: polar(distance, (step as f64 + 0.5) / count as f64),
                corners: outside.chain(inside).collect(),
            }
        }));
    }
    cells
}
