//! Measuring how much work a maze is for a person.

use std::collections::VecDeque;

use parlour_core::Point;

use crate::{Maze, Route};

/// A wrong turn of fewer cells than this is seen at a glance, and costs nothing.
const MIN_WRONG_TURN: usize = 2;
/// Choosing at a fork is as much work as walking this many cells.
const FORK_EFFORT: usize = 2;
/// The effort of a typical maze at each level. Each is about 1.6 times the one before.
const LEVEL_EFFORTS: [usize; 10] = [20, 32, 50, 80, 125, 200, 315, 500, 790, 1250];

/// The work that a person does to solve a maze. All the lengths are in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Difficulty {
    /// The length of the route.
    pub length: usize,
    /// The places on the route that have a wrong turn of two cells or more.
    pub forks: usize,
    /// How deep the deepest wrong turn at each fork goes, added up over the forks.
    pub depth: usize,
}

impl Difficulty {
    /// The hardest level. The easiest is 1.
    pub const MAX_LEVEL: usize = LEVEL_EFFORTS.len();

    /// Measures `maze`, given a shortest `route` through it. `cell_width` is the number of tiles
    /// from the middle of one passage to the middle of the next, which is usually 2.
    pub fn of_maze(maze: &Maze, route: &Route, cell_width: usize) -> Self {
        let mut closed = maze.walls().clone();
        let size = maze.size();
        let is_new = |tile: Point| {
            let is_new = size.contains(tile) && !closed.get(tile);
            if is_new {
                closed.set(tile, true);
            }
            is_new
        };

        let tiles = Vec::from_iter(route.tiles());
        let depths = wrong_turns(&tiles, |tile| maze.neighbours(tile), is_new);
        Self::from_depths(&depths, cell_width.max(1))
    }

    /// Measures a maze of any shape. Its `cells` are numbered from 0, `route` lists those of a
    /// shortest route, and `links` gives the cells that are one step from a cell.
    ///
    /// # Panics
    ///
    /// If a cell's number is not below `cells`.
    pub fn of_graph<Cells>(cells: usize, route: &[usize], links: impl Fn(usize) -> Cells) -> Self
    where
        Cells: IntoIterator<Item = usize>,
    {
        let mut seen = vec![false; cells];
        let is_new = |cell: usize| !std::mem::replace(&mut seen[cell], true);
        Self::from_depths(&wrong_turns(route, links, is_new), 1)
    }

    /// The measure as one number, which is about the number of cells that a pencil passes. Only
    /// half of the depth counts, since a person takes about half of the wrong turns.
    pub const fn effort(&self) -> usize {
        self.length + FORK_EFFORT * self.forks + self.depth / 2
    }

    /// The level, from 1 to [`Self::MAX_LEVEL`], whose typical effort is nearest to this one's.
    pub fn level(&self) -> usize {
        // Levels grow by a ratio, so the boundary between two is their geometric mean.
        let square = self.effort().saturating_mul(self.effort());
        let boundaries = LEVEL_EFFORTS.windows(2).map(|pair| pair[0] * pair[1]);
        1 + boundaries.filter(|&boundary| square > boundary).count()
    }

    /// The effort of a typical maze at `level`, if there is such a level.
    pub fn effort_of_level(level: usize) -> Option<usize> {
        LEVEL_EFFORTS.get(level.checked_sub(1)?).copied()
    }

    fn from_depths(depths: &[usize], cell_width: usize) -> Self {
        let mut forks: Vec<usize> = Vec::new();
        let mut last_place = 0;

        for (place, depth) in depths.iter().map(|depth| depth / cell_width).enumerate() {
            if depth < MIN_WRONG_TURN {
                continue;
            }
            match forks.last_mut() {
                // A wide opening lies beside several steps of the route, but is one fork.
                Some(deepest) if place - last_place < cell_width => *deepest = depth.max(*deepest),
                _ => forks.push(depth),
            }
            last_place = place;
        }
        Self {
            length: depths.len() / cell_width,
            forks: forks.len(),
            depth: forks.iter().sum(),
        }
    }
}

/// For each place on `route`, how far one can stray from it. Every other place belongs to the
/// nearest place on the route, so a loop counts as two wrong turns that meet. `is_new` is true only
/// the first time that it is asked about a place.
fn wrong_turns<Place: Copy, Places: IntoIterator<Item = Place>>(
    route: &[Place],
    neighbours: impl Fn(Place) -> Places,
    mut is_new: impl FnMut(Place) -> bool,
) -> Vec<usize> {
    let mut depths = vec![0; route.len()];
    let mut pending = VecDeque::new();
    for (fork, &place) in route.iter().enumerate() {
        is_new(place);
        pending.push_back((place, fork, 0));
    }
    // Nobody goes on past the goal.
    pending.pop_back();

    while let Some((place, fork, depth)) = pending.pop_front() {
        depths[fork] = depth;
        for next in neighbours(place) {
            if is_new(next) {
                pending.push_back((next, fork, depth + 1));
            }
        }
    }
    depths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    fn measure(text: &str, cell_width: usize) -> [usize; 3] {
        let maze: Maze = text.parse().unwrap();
        let (start, goals) = maze.ends().unwrap();
        let route = solve(&maze, start, &goals).unwrap().unwrap();
        let found = Difficulty::of_maze(&maze, &route, cell_width);
        [found.length, found.forks, found.depth]
    }

    const COMB: &str = "\
@ @@@@@@@
@       @
@ @@@@@@@
@   @   @
@ @@@ @@@
@       @
@ @@@@@@@";

    #[test]
    fn a_wrong_turn_counts_by_its_depth_unless_it_is_one_cell() {
        assert_eq!(measure(COMB, 2), [3, 2, 3 + 4]);
    }

    #[test]
    fn a_maze_with_wide_passages_measures_about_the_same() {
        let widened = |line: &str| line.chars().flat_map(|tile| [tile; 5]).collect::<String>();
        let lines = COMB.lines().flat_map(|line| vec![widened(line); 5]);
        let [length, forks, depth] = measure(&Vec::from_iter(lines).join("\n"), 10);
        assert_eq!([length, forks], [3, 2]);
        assert!((6..=8).contains(&depth), "{depth}");
    }

    #[test]
    fn what_lies_behind_the_goal_is_no_work() {
        let corridor = |cell: usize| [cell.saturating_sub(1), (cell + 1).min(9)];
        let found = Difficulty::of_graph(10, &[3, 4, 5], corridor);
        assert_eq!([found.length, found.forks, found.depth], [3, 1, 3]);
        assert_eq!(found.effort(), 3 + 2 + 1);
    }

    #[test]
    fn each_level_holds_its_own_typical_effort() {
        let level_of = |length| {
            Difficulty {
                length,
                ..Difficulty::default()
            }
            .level()
        };
        for level in 1..=Difficulty::MAX_LEVEL {
            assert_eq!(level_of(Difficulty::effort_of_level(level).unwrap()), level);
        }
        assert_eq!([0, 25, 26, usize::MAX].map(level_of), [1, 1, 2, 10]);
        assert_eq!([0, 11].map(Difficulty::effort_of_level), [None; 2]);
    }
}
