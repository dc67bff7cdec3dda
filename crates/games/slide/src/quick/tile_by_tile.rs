//! The guide that follows the plan of subgoals, and so cannot fail. Of the ways to reach a subgoal,
//! it prefers those that also bring other tiles nearer home.

use super::beam::{Guide, Rating, Slide};
use super::distances::{Disorder, Distances};
use super::subgoal::{Position, Subgoal};
use crate::Board;

/// The cost of each subgoal that remains. It is so high that reaching one outweighs everything
/// else.
const SUBGOAL_COST: u32 = 1 << 17;

pub(super) struct TileByTile<'a> {
    distances: Distances,
    subgoals: &'a [Subgoal],
    /// The cost of each move that the current subgoal still needs. It is higher on a larger board,
    /// because [`Disorder::squares`] is too, and would otherwise outweigh it.
    move_cost: u32,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    disorder: Disorder,
    subgoal: u8,
    position: Position,
}

impl<'a> TileByTile<'a> {
    /// `goal` must have its blank at the bottom right.
    pub fn new(goal: &Board, subgoals: &'a [Subgoal]) -> Self {
        let size = goal.size();
        Self {
            distances: Distances::new(goal),
            subgoals,
            move_cost: size.width.max(size.height) as u32 + 4,
        }
    }

    /// Skips the subgoals that are already reached, and rates the board.
    #[inline]
    fn skip_finished(&self, mut state: State, tiles: &[u8]) -> (State, Rating) {
        let mut moves_left = self.subgoals[usize::from(state.subgoal)].moves_left(state.position);

        while moves_left == 0
            && let Some(next) = self.subgoals.get(usize::from(state.subgoal) + 1)
        {
            state.subgoal += 1;
            state.position = position_in(next, tiles, state.position.blank);
            moves_left = next.moves_left(state.position);
        }

        let subgoals_left = (self.subgoals.len() - 1 - usize::from(state.subgoal)) as u32;
        let Disorder { steps, squares } = state.disorder;
        let rating = Rating {
            cost: 2 * steps
                + squares
                + self.move_cost * u32::from(moves_left)
                + SUBGOAL_COST * subgoals_left,
            left: subgoals_left << 8 | u32::from(moves_left),
        };
        (state, rating)
    }
}

/// The position at the start of a subgoal, when its partner, if it has one, is at home.
fn position_in(subgoal: &Subgoal, tiles: &[u8], blank: u8) -> Position {
    let before = tiles
        .iter()
        .take_while(|&&tile| usize::from(tile) != subgoal.tile);
    Position {
        partner: 0,
        tile: before.count() as u8,
        blank,
    }
}

impl Guide for TileByTile<'_> {
    type State = State;

    fn start(&self, tiles: &[u8], blank: usize) -> (State, Rating) {
        let state = State {
            disorder: self.distances.of_board(tiles),
            subgoal: 0,
            position: position_in(&self.subgoals[0], tiles, blank as u8),
        };
        self.skip_finished(state, tiles)
    }

    #[inline]
    fn after(&self, state: State, tiles: &[u8], slide: Slide, _: usize) -> Option<(State, Rating)> {
        let state = State {
            disorder: self.distances.after(state.disorder, slide),
            subgoal: state.subgoal,
            position: self.subgoals[usize::from(state.subgoal)]
                .after(state.position, slide.from)?,
        };
        Some(self.skip_finished(state, tiles))
    }
}
