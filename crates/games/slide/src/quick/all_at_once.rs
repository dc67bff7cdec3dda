//! The guide that brings all tiles home at once. It finds the shortest solutions, but can get stuck
//! on a board that is far from solved.

use super::beam::{Guide, Rating, Slide};
use super::distances::{Disorder, Distances};
use crate::Board;

/// This guide drops only boards that cannot be solved in `max_moves`. So if a search finds nothing,
/// and never had to drop a board to stay within its width, then no such solution exists.
pub(super) struct AllAtOnce {
    distances: Distances,
    max_moves: usize,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    disorder: Disorder,
    /// How many tiles must leave their own row or column to let others pass, at two moves each.
    conflicts: u32,
}

/// A row or a column, by its number.
#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

impl AllAtOnce {
    pub fn new(goal: &Board, max_moves: usize) -> Self {
        Self {
            distances: Distances::new(goal),
            max_moves,
        }
    }

    /// The weights were tuned on random boards from 5x5 to 7x7.
    fn rating(state: State) -> Rating {
        let (disorder, conflicts) = (state.disorder, state.conflicts);
        Rating {
            cost: disorder.steps + 2 * disorder.squares + 16 * conflicts,
            left: disorder.steps + 2 * conflicts,
        }
    }

    /// How many tiles must leave `line` so that the others which belong in it are in order. For
    /// example, in a row of `3 1 2` only the 3 must leave. The tiles that can stay are the longest
    /// increasing subsequence.
    #[inline]
    fn conflicts_in(&self, line: Line, tile_at: impl Fn(usize) -> u8) -> u32 {
        let size = self.distances.size;
        let (first, step, count) = match line {
            Line::Row(y) => (y * size.width, 1, size.width),
            Line::Column(x) => (x, size.width, size.height),
        };

        // This uses patience sorting. Think of each tile as a card, which goes on the pile with the
        // lowest top card above its own value, or else starts a new pile. Each card that lands on
        // an existing pile is a conflict. `tops` has a bit for the top card of each pile.
        let (mut tops, mut conflicts) = (0_u32, 0);
        for index in 0..count {
            let tile = usize::from(tile_at(first + index * step));
            let home = self.distances.point(tile);
            let (belongs, place) = match line {
                Line::Row(y) => (home.y == y, home.x),
                Line::Column(x) => (home.x == x, home.y),
            };
            let card = u32::from(belongs && tile != self.distances.blank) << place;
            let higher = tops & card.wrapping_neg();
            tops = tops & !(higher & higher.wrapping_neg()) | card;
            conflicts += u32::from(higher != 0);
        }
        conflicts
    }
}

impl Guide for AllAtOnce {
    type State = State;

    fn start(&self, tiles: &[u8], _blank: usize) -> (State, Rating) {
        let size = self.distances.size;
        let lines = (0..size.height)
            .map(Line::Row)
            .chain((0..size.width).map(Line::Column));
        let state = State {
            disorder: self.distances.of_board(tiles),
            conflicts: lines
                .map(|line| self.conflicts_in(line, |cell| tiles[cell]))
                .sum(),
        };
        (state, Self::rating(state))
    }

    #[inline]
    fn after(
        &self,
        state: State,
        tiles: &[u8],
        slide: Slide,
        moves: usize,
    ) -> Option<(State, Rating)> {
        let [home, from, to] =
            [slide.tile, slide.from, slide.to].map(|cell| self.distances.point(cell));
        // Conflicts can change only in the tile's home row or column, and only when the tile enters
        // or leaves it.
        let line = if from.x == to.x {
            (home.y == from.y || home.y == to.y).then_some(Line::Row(home.y))
        } else {
            (home.x == from.x || home.x == to.x).then_some(Line::Column(home.x))
        };

        let mut conflicts = state.conflicts;
        if let Some(line) = line {
            conflicts += self.conflicts_in(line, |cell| tiles[cell]);
            conflicts -= self.conflicts_in(line, |cell| match cell {
                _ if cell == slide.from => tiles[slide.to],
                _ if cell == slide.to => tiles[slide.from],
                _ => tiles[cell],
            });
        }

        let disorder = self.distances.after(state.disorder, slide);
        let state = State {
            disorder,
            conflicts,
        };
        let rating = Self::rating(state);
        (moves + rating.left as usize <= self.max_moves).then_some((state, rating))
    }
}
