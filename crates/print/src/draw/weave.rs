//! The walls of a woven maze. Each passage has two walls of its own, like a pipe, so that one can
//! be seen to pass under another.

use kurbo::{Line, PathSeg, Point, Vec2};

use crate::grid::WEAVE_PASSAGE;
use crate::passages::Passages;
use crate::tiling::arc;

/// From the middle of a cell to its walls.
pub const HALF: f64 = WEAVE_PASSAGE / 2.0;
/// From the middle of a cell to the centre of a rounded corner, along each axis.
const CORNER: f64 = 0.1;

/// The way out through each side of a square cell.
const WAYS: [Vec2; 4] = [
    Vec2::new(0.0, -1.0),
    Vec2::new(1.0, 0.0),
    Vec2::new(0.0, 1.0),
    Vec2::new(-1.0, 0.0),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Closed,
    Open,
    /// The side leads to a tunnel under this cell.
    Under,
}

pub fn walls(maze: &Passages) -> Vec<PathSeg> {
    let mut pieces = Vec::new();
    for (cell, &middle) in maze.tiling().middles.iter().enumerate() {
        let sides = maze.tiling().sides_of(cell);
        let opening = |way: usize| match maze.link(sides[way]) {
            Some(linked) if !linked.contains(&cell) => Opening::Under,
            _ if maze.is_open(sides[way]) => Opening::Open,
            _ => Opening::Closed,
        };

        for way in 0..4 {
            let mut ways = [way, (way + 1) % 4];
            ways.sort_by_key(|&way| opening(way) != Opening::Open);
            pieces.extend(quarter(
                middle,
                ways.map(|way| WAYS[way]),
                ways.map(opening),
            ));
        }
    }
    pieces
}

/// The walls in the quarter of a cell that lies between two ways out. If just one of those is open,
/// it is the first.
fn quarter(middle: Point, [ahead, aside]: [Vec2; 2], openings: [Opening; 2]) -> Vec<PathSeg> {
    let at = |along: f64, across: f64| middle + (along * ahead + across * aside);
    let line = |from, to| PathSeg::Line(Line::new(from, to));
    let straight_on = line(at(0.0, HALF), at(0.5, HALF));

    match openings {
        [Opening::Open, Opening::Open] => vec![arc(at(0.5, 0.5), at(0.5, HALF), at(HALF, 0.5))],
        [Opening::Open, Opening::Closed] => vec![straight_on],
        [Opening::Open, Opening::Under] => vec![straight_on, line(at(HALF, HALF), at(HALF, 0.5))],
        _ => vec![
            line(at(0.0, HALF), at(CORNER, HALF)),
            arc(at(CORNER, CORNER), at(CORNER, HALF), at(HALF, CORNER)),
            line(at(HALF, CORNER), at(HALF, 0.0)),
        ],
    }
}
