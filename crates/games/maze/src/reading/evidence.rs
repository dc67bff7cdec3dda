//! Decides which of two symbols is the wall, by trying each and adding up the evidence.

use std::collections::VecDeque;

use parlour_core::{BitGrid, Direction, Point, Size};

use super::Hints;
use super::grid::{Grid, Symbol};
use crate::outline::is_framed;

/// Which of `pair` is the wall, and whether that is certain. The first symbol starts with
/// `convention` points, because people usually use it for walls.
pub(super) fn weigh(
    grid: &Grid,
    pair: [Symbol; 2],
    convention: i32,
    frame: &[Symbol],
    hints: &Hints,
) -> (Symbol, bool) {
    let lone = grid
        .symbols()
        .into_iter()
        .filter(|symbol| grid.count(*symbol) == 1 && !pair.contains(symbol));
    let mut ends: Vec<Point> = hints.start.into_iter().chain(hints.goal).collect();
    ends.retain(|&end| grid.size().contains(end));
    if ends.len() < 2 {
        ends.extend(lone.flat_map(|symbol| grid.places(symbol)).take(3));
    }

    let trials = pair.map(|wall| Trial::new(grid.mask(&[frame, &[wall]].concat()), &ends));
    let [first, second] = [0, 1].map(|index| {
        let is_usual = index == 0 && convention > 0;
        trials[index].evidence(&trials[1 - index], is_usual, frame.is_empty())
            + if is_usual { convention } else { 0 }
    });

    // To overrule the usual meaning, the other symbol must lead by two points and must make
    // something like a maze. A connected floor is not enough.
    let lead_needed = 1 + i32::from(convention > 0);
    if convention > 0 && !trials[1].is_like_a_maze() {
        (pair[0], true)
    } else if second - first >= lead_needed {
        // In a tiny grid, a wall that blocks the way looks just like a passage.
        let is_tiny = grid.size().area() < 25;
        let has_proof = trials[0].buried_ends > 0 || (ends.is_empty() && trials[1].joins_corners);
        (pair[1], convention == 0 || !is_tiny || has_proof)
    } else {
        (pair[0], first > second)
    }
}

/// Measurements of the maze that results if one of the two symbols is treated as the wall.
struct Trial {
    is_framed: bool,
    /// The number of possible ends: its marks plus the doors in its border.
    ends_shown: usize,
    marks: usize,
    /// Whether its walls are thin lines. This is false in a grid that is too small to tell.
    has_thin_walls: bool,
    /// The share of the tiles inside the border that are open.
    floor_share: f64,
    /// The share of the open tiles that are in the largest connected region.
    joined_share: f64,
    /// Whether the marked ends are joined, if there are two.
    joins_ends: Option<bool>,
    /// How many ends are in a wall, or have no floor next to them.
    buried_ends: usize,
    joins_corners: bool,
    joins_sides: bool,
}

impl Trial {
    fn new(walls: BitGrid, ends: &[Point]) -> Self {
        let size = walls.size();
        let is_open = |tile: Point| !walls.get(tile);
        let is_buried = |&end: &Point| {
            let mut around = Direction::ALL
                .into_iter()
                .filter_map(|way| size.step(end, way));
            !is_open(end) || !around.any(is_open)
        };
        let inside = size.points().filter(|&tile| !size.is_on_border(tile));
        let open = size.area() - walls.count_ones();

        let is_outer = |tile| walls.get(tile) || ends.contains(&tile);
        let doors = size.openings(|tile| !is_outer(tile)).len();
        let is_thick = |tile: &Point| {
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)];
            square
                .iter()
                .all(|(x, y)| walls.get(Point::new(tile.x + x, tile.y + y)))
        };

        let mut trial = Self {
            ends_shown: doors + ends.len(),
            marks: ends.len(),
            has_thin_walls: size.width.min(size.height) >= 7
                && 20 * size.points().filter(is_thick).count() <= size.area(),
            is_framed: is_framed(size, is_outer),
            floor_share: share(
                inside.clone().filter(|&tile| is_open(tile)).count(),
                inside.count(),
            ),
            joined_share: 0.0,
            joins_ends: (ends.len() == 2).then_some(false),
            buried_ends: ends
                .iter()
                .filter(|end| ends.len() <= 2 && is_buried(end))
                .count(),
            joins_corners: false,
            joins_sides: false,
        };

        let corners = [
            Point::default(),
            Point::new(size.width - 1, size.height - 1),
        ];
        let mut closed = walls.clone();
        for first in size.points() {
            if closed.get(first) {
                continue;
            }
            let (mut tiles, mut ends_met, mut corners_met, mut sides) = (0, 0, 0, [false; 4]);
            flood(&mut closed, first, |tile| {
                tiles += 1;
                ends_met += usize::from(ends.contains(&tile));
                corners_met += usize::from(corners.contains(&tile));
                for (side, is_on_it) in sides.iter_mut().zip(sides_of(size, tile)) {
                    *side |= is_on_it;
                }
            });
            trial.joined_share = trial.joined_share.max(share(tiles, open));
            trial.joins_ends = trial.joins_ends.map(|joins| joins || ends_met == 2);
            trial.joins_corners |= corners_met == 2;
            trial.joins_sides |= (sides[0] && sides[1]) || (sides[2] && sides[3]);
        }
        trial
    }

    /// Whether it has an outer wall round something like corridors. An outer wall is not enough: an
    /// open field with a few obstacles, read the wrong way round, has one too.
    fn is_walled_maze(&self) -> bool {
        let has_ends = self.ends_shown == 2 || (self.ends_shown < 2 && self.has_thin_walls);
        // Even a maze with no route has its floor in only a few large pieces. A field of obstacles,
        // read the wrong way round, has many small ones.
        let min_joined = if self.has_thin_walls { 0.15 } else { 0.35 };
        self.is_framed
            && has_ends
            && (0.25..0.9).contains(&self.floor_share)
            && self.joined_share > min_joined
    }

    /// Whether it has an outer wall, or a route between its marks or its opposite corners.
    fn is_like_a_maze(&self) -> bool {
        self.is_walled_maze()
            || self
                .joins_ends
                .unwrap_or(self.joins_corners || self.marks == 1)
    }

    /// The points in favour of this trial. An outer wall earns points only if `frame_counts`, which
    /// is false when a third symbol draws it.
    fn evidence(&self, other: &Self, is_usual: bool, frame_counts: bool) -> i32 {
        let frame = match (frame_counts, is_usual) {
            (true, true) if self.is_framed && self.floor_share >= 0.25 => 4,
            (true, true) if self.is_framed => 2,
            (true, false) if self.is_walled_maze() => 2 + i32::from(self.has_thin_walls),
            _ => 0,
        };
        // The other trial's outer wall would be floor in this one, and would make a corridor all
        // the way round. A connected floor is then no evidence for this trial.
        let is_outer_wall = frame_counts && other.is_walled_maze();
        let connection = match self.joined_share - other.joined_share {
            _ if is_outer_wall && (other.has_thin_walls || self.joins_ends.is_some()) => 0,
            0.65.. => 3,
            0.45.. => 2,
            0.2.. => 1,
            _ => 0,
        };
        let route = match self.joins_ends {
            _ if is_outer_wall => 0,
            Some(joins) => 2 * i32::from(joins),
            None => 2 * i32::from(self.joins_corners) + i32::from(self.joins_sides),
        };
        // One walled-in end costs little, since a maze may be made to have no route.
        frame + connection + route - [0, 2, 5][self.buried_ends]
    }
}

/// Whether `tile` is in the top row, the bottom row, the left column and the right column.
fn sides_of(size: Size, tile: Point) -> [bool; 4] {
    [
        tile.y == 0,
        tile.y + 1 == size.height,
        tile.x == 0,
        tile.x + 1 == size.width,
    ]
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// Fills the open region that holds `first`, and calls `on_tile` for each of its tiles.
fn flood(closed: &mut BitGrid, first: Point, mut on_tile: impl FnMut(Point)) {
    let size = closed.size();
    let mut pending = VecDeque::from([first]);
    closed.set(first, true);

    while let Some(tile) = pending.pop_front() {
        on_tile(tile);
        for next in Direction::ALL
            .into_iter()
            .filter_map(|way| size.step(tile, way))
        {
            if !closed.get(next) {
                closed.set(next, true);
                pending.push_back(next);
            }
        }
    }
}
