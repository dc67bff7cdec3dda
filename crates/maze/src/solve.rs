use std::collections::VecDeque;
use std::ops::ControlFlow;

use parlour_core::{BitGrid, Direction, Point, Size};

use crate::{Maze, Path};

/// A way through a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    size: Size,
    start: Point,
    moves: Vec<Direction>,
}

impl Route {
    /// The steps, a tile each.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The steps as the letters `U`, `D`, `L` and `R`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|step| step.letter()).collect()
    }

    /// Every tile on the way, from the start to the goal.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        let later = self.moves.iter().scan(self.start, |here, &step| {
            *here = self.size.wrapping_step(*here, step);
            Some(*here)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The tiles on the way, as a grid.
    pub fn to_path(&self) -> Path {
        let mut tiles = BitGrid::new(self.size);
        for tile in self.tiles() {
            tiles.set(tile, true);
        }
        Path::new(tiles)
    }
}

/// The observer stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
#[non_exhaustive]
pub struct Cancelled;

/// A shortest route from `start` to the nearest of `goals`, if one can be reached.
pub fn solve(maze: &Maze, start: Point, goals: &[Point]) -> Option<Route> {
    solve_observed(maze, start, goals, |_| ControlFlow::Continue(())).unwrap_or(None)
}

/// [`solve`], telling `on_visit` of each tile as the breadth-first search reaches it.
///
/// # Errors
///
/// If `on_visit` breaks.
pub fn solve_observed(
    maze: &Maze,
    start: Point,
    goals: &[Point],
    mut on_visit: impl FnMut(Point) -> ControlFlow<()>,
) -> Result<Option<Route>, Cancelled> {
    if !maze.is_open(start) {
        return Ok(None);
    }

    let size = maze.size();
    let mut is_goal = BitGrid::new(size);
    for &goal in goals.iter().filter(|&&goal| size.contains(goal)) {
        is_goal.set(goal, true);
    }

    let mut arrivals = Arrivals::new(size);
    let mut closed = maze.walls().clone();
    closed.set(start, true);
    let mut frontier = VecDeque::from([start]);

    while let Some(here) = frontier.pop_front() {
        if on_visit(here).is_break() {
            return Err(Cancelled);
        }
        if is_goal.get(here) {
            return Ok(Some(arrivals.route(start, here)));
        }
        for direction in Direction::ALL {
            if let Some(next) = size.step(here, direction).filter(|&next| !closed.get(next)) {
                closed.set(next, true);
                arrivals.record(next, direction);
                frontier.push_back(next);
            }
        }
    }
    Ok(None)
}

/// The direction in which the search entered each tile, at two bits a tile.
struct Arrivals {
    low: BitGrid,
    high: BitGrid,
}

impl Arrivals {
    fn new(size: Size) -> Self {
        Self {
            low: BitGrid::new(size),
            high: BitGrid::new(size),
        }
    }

    fn record(&mut self, tile: Point, direction: Direction) {
        self.low.set(tile, direction.index() & 1 != 0);
        self.high.set(tile, direction.index() & 2 != 0);
    }

    fn route(&self, start: Point, goal: Point) -> Route {
        let size = self.low.size();
        let mut moves = Vec::new();
        let mut here = goal;

        while here != start {
            let index = usize::from(self.low.get(here)) + 2 * usize::from(self.high.get(here));
            let direction = Direction::ALL[index];
            moves.push(direction);
            here = size.wrapping_step(here, direction.opposite());
        }
        moves.reverse();
        Route { size, start, moves }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use parlour_core::Rng;

    use super::*;

    /// Distances by relaxing every tile until nothing changes.
    fn plain_distances(maze: &Maze, start: Point) -> HashMap<Point, usize> {
        let mut distances = HashMap::from([(start, 0)]);
        loop {
            let before = distances.clone();
            for (&tile, &distance) in &before {
                for next in Direction::ALL
                    .into_iter()
                    .filter_map(|way| maze.step(tile, way))
                {
                    let known = distances.entry(next).or_insert(usize::MAX);
                    *known = (*known).min(distance + 1);
                }
            }
            if distances == before {
                return distances;
            }
        }
    }

    #[test]
    fn routes_are_shortest_and_lead_to_the_nearest_goal() {
        let mut rng = Rng::new(1);
        let size = Size::new(12, 9);
        let start = Point::new(0, 0);

        for _ in 0..100 {
            let walls = BitGrid::from_fn(size, |tile| tile != start && rng.chance(30));
            let maze = Maze::new(walls).unwrap();
            let goals = [(); 2].map(|()| size.point_at(rng.below(size.area())));

            let distances = plain_distances(&maze, start);
            let shortest = goals.iter().filter_map(|goal| distances.get(goal)).min();
            let route = solve(&maze, start, &goals);

            assert_eq!(
                route.as_ref().map(|route| route.moves().len()),
                shortest.copied()
            );
            if let Some(route) = route {
                assert_eq!(maze.fits(&route.to_path()), Ok(true));
                assert!(goals.contains(&route.tiles().last().unwrap()));
            }
        }
    }

    #[test]
    fn an_observer_can_cancel() {
        let maze: Maze = "S G".parse().unwrap();
        let result = solve_observed(&maze, Point::new(0, 0), maze.goals(), |_| {
            ControlFlow::Break(())
        });
        assert_eq!(result, Err(Cancelled));
    }
}
