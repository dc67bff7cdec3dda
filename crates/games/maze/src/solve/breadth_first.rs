//! Breadth-first search, which needs only two bits for each tile.
//!
//! A tile's mark is 0 until it is reached, and then `distance % 3 + 1`. The distances of neighbours
//! differ by one, so the marks are enough to find the way back. Walls, and a border round the maze,
//! are marked from the start, so "is it unmarked?" is the search's only test.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use parlour_core::{Direction, Point};

use super::{Goals, SearchResult};
use crate::maze::beside;
use crate::step::Observer;
use crate::{Maze, Step};

const TILES_PER_WORD: usize = 32;
/// Given a tile's mark, the mark of a tile one step further from the start, and of one a step
/// nearer.
const FURTHER: [u64; 4] = [0, 2, 3, 1];
const NEARER: [u64; 4] = [0, 3, 1, 2];

pub(super) fn search(
    maze: &Maze,
    start: Point,
    goals: &Goals,
    observer: &mut impl Observer,
) -> SearchResult {
    let mut marks = DistanceMarks::new(maze);
    let goals: Vec<usize> = goals.0.iter().map(|&goal| marks.index_of(goal)).collect();
    let (Some(&first_goal), Some(&last_goal)) = (goals.first(), goals.last()) else {
        return ControlFlow::Continue(None);
    };

    let origin = marks.index_of(start);
    let steps = marks.steps();
    marks.set(origin, 1);
    let mut pending = VecDeque::from([origin]);

    while let Some(tile) = pending.pop_front() {
        observer(Step::Visit(marks.point_at(tile)))?;
        if tile.wrapping_sub(first_goal) <= last_goal - first_goal
            && goals.binary_search(&tile).is_ok()
        {
            return ControlFlow::Continue(Some(marks.way_back(maze, tile, origin)));
        }

        // The four ways are gathered as bits, without a branch for each. The processor cannot
        // predict which way a passage turns, but it can predict that the loop below runs once.
        let is_new = |way: usize| usize::from(marks.get(tile.wrapping_add(steps[way])) == 0) << way;
        let mut ways = is_new(0) | is_new(1) | is_new(2) | is_new(3);
        let mark = FURTHER[marks.get(tile) as usize];

        while ways != 0 {
            let next = tile.wrapping_add(steps[ways.trailing_zeros() as usize % 4]);
            marks.set(next, mark);
            pending.push_back(next);
            ways &= ways - 1;
        }
    }
    ControlFlow::Continue(None)
}

struct DistanceMarks {
    /// The number of tiles stored for each row, including at least one spare tile at its end. There
    /// is also a spare row above the maze and one below it.
    stride: usize,
    words: Vec<u64>,
}

impl DistanceMarks {
    fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let words_per_row = size.width / TILES_PER_WORD + 1;
        let mut words = vec![u64::MAX; words_per_row * (size.height + 2)];

        for (y, row) in words
            .chunks_mut(words_per_row)
            .skip(1)
            .take(size.height)
            .enumerate()
        {
            for (marks, &walls) in row.iter_mut().zip(maze.walls().row(y)) {
                *marks = doubled(walls.reverse_bits());
            }
            row[words_per_row - 1] |= u64::MAX << (2 * (size.width % TILES_PER_WORD));
        }
        Self {
            stride: words_per_row * TILES_PER_WORD,
            words,
        }
    }

    /// For each direction, what to add to a tile's index to get its neighbour's. The addition
    /// wraps, so a huge number subtracts.
    fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), usize::MAX, self.stride, 1]
    }

    fn index_of(&self, point: Point) -> usize {
        (point.y + 1) * self.stride + point.x
    }

    #[inline]
    fn point_at(&self, tile: usize) -> Point {
        // The stride is never 0. `max` proves that to the compiler, which can then drop the
        // division when no observer uses the result.
        let stride = self.stride.max(1);
        Point::new(tile % stride, (tile / stride).wrapping_sub(1))
    }

    #[inline]
    fn get(&self, tile: usize) -> u64 {
        self.words[tile / TILES_PER_WORD] >> (2 * (tile % TILES_PER_WORD)) & 3
    }

    #[inline]
    fn set(&mut self, tile: usize, mark: u64) {
        self.words[tile / TILES_PER_WORD] |= mark << (2 * (tile % TILES_PER_WORD));
    }

    fn way_back(&self, maze: &Maze, mut tile: usize, origin: usize) -> Vec<Direction> {
        let (steps, mut point) = (self.steps(), self.point_at(tile));

        let mut moves = Vec::new();
        while tile != origin {
            // Walls also have the mark 3, so a tile with that mark must be checked against the
            // maze.
            let mark = NEARER[self.get(tile) as usize];
            let ways = Direction::ALL.map(|way| {
                let is_nearer = self.get(tile.wrapping_add(steps[way.index()])) == mark;
                usize::from(is_nearer & (mark != 3 || maze.is_open(beside(point, way))))
                    << way.index()
            });
            let back = Direction::ALL[ways.iter().sum::<usize>().trailing_zeros() as usize];

            moves.push(back.opposite());
            tile = tile.wrapping_add(steps[back.index()]);
            point = beside(point, back);
        }
        moves.reverse();
        moves
    }
}

/// `word` with each bit repeated, so that `0b10` becomes `0b1100`.
fn doubled(word: u32) -> u64 {
    const GAPS: [(u32, u64); 5] = [
        (16, 0x0000_FFFF_0000_FFFF),
        (8, 0x00FF_00FF_00FF_00FF),
        (4, 0x0F0F_0F0F_0F0F_0F0F),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    3 * GAPS.iter().fold(u64::from(word), |bits, &(gap, mask)| {
        (bits | bits << gap) & mask
    })
}
