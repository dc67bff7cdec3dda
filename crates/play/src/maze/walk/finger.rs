//! How a finger moves the walker.
//!
//! The walker keeps up with a finger that cuts a corner or strays over a wall. But it never
//! searches more than a few tiles ahead, so pointing at the goal does not solve the maze.

use std::collections::VecDeque;

use parlour_core::{BitGrid, Direction, Point};

use crate::maze::floor::{Floor, Place};

/// The walker finds its own way to a finger that is at most this many steps away. That is three
/// cells, which is enough to round the end of a wall.
const REACH: usize = 6;

/// Each method returns the tiles to walk over, in order.
pub(super) struct Finger<'a> {
    pub floor: Floor<'a>,
    pub walker: Point,
    /// The tiles from the start to the walker.
    pub line: &'a [Point],
    /// The tiles that are not hidden, if there is fog.
    pub seen: Option<&'a BitGrid>,
}

impl Finger<'_> {
    /// The walker goes to a finger that is near, and otherwise slides straight towards it.
    pub fn drag(&self, place: Place) -> Vec<Point> {
        let target = self.floor.tile_at(place);
        self.nearby(target).unwrap_or_else(|| self.towards(target))
    }

    /// The walker goes to a tap if getting there takes no choice that the player has not made.
    pub fn tap(&self, place: Place) -> Vec<Point> {
        let target = self.floor.tile_at(place);
        self.nearby(target)
            .or_else(|| self.plainly_ahead(target))
            .or_else(|| self.back_to(target))
            .unwrap_or_default()
    }

    fn is_seen(&self, tile: Point) -> bool {
        self.seen.is_none_or(|seen| seen.get(tile))
    }

    /// A shortest way to `target`, if there is one within [`REACH`].
    fn nearby(&self, target: Point) -> Option<Vec<Point>> {
        let mut reached = vec![self.walker];
        let mut ways = VecDeque::from([Vec::new()]);

        while let Some(way) = ways.pop_front() {
            let here = way.last().copied().unwrap_or(self.walker);
            if here == target {
                return Some(way);
            }
            for next in self.floor.maze.neighbours(here) {
                if way.len() < REACH && self.is_seen(next) && !reached.contains(&next) {
                    reached.push(next);
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    }

    /// A straight slide that ends level with `target`, or at a wall.
    fn towards(&self, target: Point) -> Vec<Point> {
        let leg = |from: usize, to: usize, less, more| {
            (from.abs_diff(to), if to < from { less } else { more })
        };
        let across = leg(self.walker.x, target.x, Direction::Left, Direction::Right);
        let down = leg(self.walker.y, target.y, Direction::Up, Direction::Down);
        let (long, short) = match across.0 >= down.0 {
            true => (across, down),
            false => (down, across),
        };

        let slide = |(length, way)| {
            let mut tiles = Vec::from_iter(self.floor.straight(self.walker, way).take(length));
            while tiles.pop_if(|tile| !self.floor.is_stop(*tile)).is_some() {}
            tiles
        };
        // A finger that has only strayed a little to one side does not mean to turn.
        match slide(long) {
            blocked if blocked.is_empty() && 2 * short.0 > long.0 => slide(short),
            tiles => tiles,
        }
    }

    /// The way to `target` along a straight line, or along a passage that has no junction.
    fn plainly_ahead(&self, target: Point) -> Option<Vec<Point>> {
        let as_far_as_target = |tiles: &mut dyn Iterator<Item = Point>| {
            let is_new_and_seen = |tile: &Point| *tile != self.walker && self.is_seen(*tile);
            let mut tiles = Vec::from_iter(tiles.take_while(is_new_and_seen));
            tiles.truncate(tiles.iter().position(|&tile| tile == target)? + 1);
            Some(tiles)
        };

        let ways = Direction::ALL.into_iter().flat_map(|way| {
            [
                as_far_as_target(&mut self.floor.straight(self.walker, way)),
                as_far_as_target(&mut self.floor.passage(self.walker, way)),
            ]
        });
        ways.flatten().min_by_key(Vec::len)
    }

    /// The way back to `target` along the walker's own line.
    fn back_to(&self, target: Point) -> Option<Vec<Point>> {
        let index = self.line.iter().rposition(|&tile| tile == target)?;
        Some(self.line[index..].iter().rev().skip(1).copied().collect())
    }
}
