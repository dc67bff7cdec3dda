//! Jump point search: A* over only those tiles where a shortest route may have to turn.
//!
//! Many routes are equally short, and it keeps only the one that takes its diagonal steps first.
//! That route turns only where a wall at its side has just ended. So the search scans straight
//! lines for such tiles, and queues no others.

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::Point;

use super::landmarks::LandmarkDistances;
use super::nodes::{Node, Nodes, Tile};
use super::queue::Queue;
use super::{DIAGONAL, DiagonalRoute, Pathfinder, STRAIGHT, flood};
use crate::MazeError;

/// Why a search stopped before it had an answer.
pub(super) enum Unfinished {
    /// Its nodes would take more memory than the limit allows.
    OutOfMemory,
    Cancelled,
}

/// Answers queries on a [`Pathfinder`]'s maze, reusing its memory from one to the next.
pub struct Search<'a> {
    map: &'a Pathfinder<'a>,
    nodes: Nodes,
    queue: Queue,
    query: u64,
    goal: Tile,
    goal_distances: LandmarkDistances,
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("map", self.map)
            .finish_non_exhaustive()
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(map: &'a Pathfinder<'a>) -> Self {
        Self {
            map,
            nodes: Nodes::new(map.maze.size(), map.max_node_bytes / 2),
            queue: Queue::default(),
            query: 0,
            goal: Tile::default(),
            goal_distances: LandmarkDistances::default(),
        }
    }

    /// A shortest route from `start` to `goal`, if there is one.
    ///
    /// # Errors
    ///
    /// If an end is in a wall or outside the maze.
    pub fn route(&mut self, start: Point, goal: Point) -> Result<Option<DiagonalRoute>, MazeError> {
        let maze = self.map.maze;
        maze.check_open(&[start, goal])?;

        // The nodes of earlier queries are freed if they would leave this one too little memory.
        if self.nodes.bytes() > self.map.max_node_bytes / 2 {
            *self = Self::new(self.map);
        }
        let unobserved = |_| ControlFlow::Continue(());
        self.jump(start, goal, unobserved).or_else(|_| {
            *self = Self::new(self.map);
            flood::route(maze, start, &[goal], unobserved)
        })
    }

    /// Like [`Self::route`], but uses only jump point search, and fails if that runs out of memory.
    /// `observer` is told how many bytes the nodes take.
    pub(super) fn jump(
        &mut self,
        start: Point,
        goal: Point,
        observer: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Option<DiagonalRoute>, Unfinished> {
        let ends = [start, goal];
        let [mut waypoints, mut last_part] = match &self.map.dead_ends {
            Some(dead_ends) => dead_ends.ways_out(ends),
            None => ends.map(|end| vec![end]),
        };
        let [from, to] = [&mut waypoints, &mut last_part].map(|way| {
            let end = way.pop().unwrap_or(start);
            Tile {
                x: end.x as i32,
                y: end.y as i32,
            }
        });
        if from != to && !self.connect(from, to, observer)? {
            return Ok(None);
        }

        let back = std::iter::successors(Some(to), |&tile| {
            (tile != from).then(|| self.nodes.at(tile).parent)
        });
        last_part.extend(back.map(|tile| Point::new(tile.x as usize, tile.y as usize)));
        waypoints.extend(last_part.into_iter().rev());
        let size = self.map.maze.size();
        Ok(Some(DiagonalRoute::of_waypoints(size, waypoints)))
    }

    /// Runs the search, and returns whether it reached `goal`. If so, the nodes' parents lead from
    /// there back to `start`.
    fn connect(
        &mut self,
        start: Tile,
        goal: Tile,
        mut observer: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<bool, Unfinished> {
        if let Some(landmarks) = &self.map.landmarks {
            self.goal_distances = *landmarks.distances(goal);
            if landmarks
                .distances(start)
                .are_apart_from(&self.goal_distances)
            {
                return Ok(false);
            }
        }
        self.goal = goal;
        self.query += 1;
        self.queue.clear();
        self.offer(start, start, 0, (0, 0));

        let max_bytes = self.map.max_node_bytes;
        while let Some(tile) = self.queue.pop() {
            if self.nodes.bytes() > max_bytes {
                return Err(Unfinished::OutOfMemory);
            }
            if observer(self.nodes.bytes()).is_break() {
                return Err(Unfinished::Cancelled);
            }
            if tile == goal {
                return Ok(true);
            }
            let node = self.nodes.at(tile);
            if !std::mem::replace(&mut node.is_closed, true) {
                let node = *node;
                self.expand(tile, &node);
            }
        }
        Ok(false)
    }

    fn expand(&mut self, tile: Tile, node: &Node) {
        let (dx, dy) = (i32::from(node.heading.0), i32::from(node.heading.1));

        if (dx, dy) == (0, 0) {
            for step in [-1, 1] {
                self.jump_straight(tile, tile, node.cost, step, 0);
                self.jump_straight(tile, tile, node.cost, 0, step);
                self.jump_diagonally(tile, node.cost, step, step);
                self.jump_diagonally(tile, node.cost, step, -step);
            }
            return;
        }

        self.jump_straight(tile, tile, node.cost, dx, dy);
        for (side_x, side_y) in [(dy, dx), (-dy, -dx)] {
            let (x, y) = (tile.x + side_x, tile.y + side_y);
            if !self.is_wall(x, y) && self.is_wall(x - dx, y - dy) {
                self.jump_straight(tile, tile, node.cost, side_x, side_y);
                self.jump_diagonally(tile, node.cost, dx + side_x, dy + side_y);
            }
        }
    }

    /// Walks along a diagonal, and scans across and down from each tile on it. The diagonal's own
    /// tiles are not queued.
    fn jump_diagonally(&mut self, parent: Tile, mut cost: u64, dx: i32, dy: i32) {
        let Tile { mut x, mut y } = parent;

        while !(self.is_wall(x + dx, y) | self.is_wall(x, y + dy) | self.is_wall(x + dx, y + dy)) {
            (x, y, cost) = (x + dx, y + dy, cost + DIAGONAL);
            let tile = Tile { x, y };
            if tile == self.goal {
                return self.offer(parent, tile, cost, (dx as i8, 0));
            }
            self.jump_straight(parent, tile, cost, dx, 0);
            self.jump_straight(parent, tile, cost, 0, dy);
        }
    }

    #[inline(always)]
    fn jump_straight(&mut self, parent: Tile, from: Tile, cost: u64, dx: i32, dy: i32) {
        let goal = self.goal;
        let (stop, is_goal_in_line, to_goal) = if dy == 0 {
            (
                self.map.rows.scan(from.x, from.y, dx),
                goal.y == from.y,
                (goal.x - from.x) * dx,
            )
        } else {
            (
                self.map.columns.scan(from.y, from.x, dy),
                goal.x == from.x,
                (goal.y - from.y) * dy,
            )
        };

        let distance = match is_goal_in_line && (1..=stop.distance).contains(&to_goal) {
            true => to_goal,
            false if stop.is_wall => return,
            false => stop.distance,
        };
        let tile = Tile {
            x: from.x + dx * distance,
            y: from.y + dy * distance,
        };
        self.offer(
            parent,
            tile,
            cost + distance as u64 * STRAIGHT,
            (dx as i8, dy as i8),
        );
    }

    /// Queues `tile`, unless this query has already reached it at the same cost or less.
    fn offer(&mut self, parent: Tile, tile: Tile, cost: u64, heading: (i8, i8)) {
        let node = self.nodes.at(tile);
        if node.query == self.query && node.cost <= cost {
            return;
        }
        *node = Node {
            cost,
            parent,
            query: self.query,
            heading,
            is_closed: false,
        };
        self.queue.push(cost + self.least_cost_to_goal(tile), tile);
    }

    fn least_cost_to_goal(&self, tile: Tile) -> u64 {
        let (across, down) = (tile.x.abs_diff(self.goal.x), tile.y.abs_diff(self.goal.y));
        let in_the_open =
            u64::from(across.min(down)) * DIAGONAL + u64::from(across.abs_diff(down)) * STRAIGHT;

        match &self.map.landmarks {
            Some(landmarks) => in_the_open.max(
                landmarks
                    .distances(tile)
                    .least_cost_to(&self.goal_distances),
            ),
            None => in_the_open,
        }
    }

    #[inline]
    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.map.rows.is_wall(x, y)
    }
}
