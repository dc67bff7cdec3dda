//! Mazes in the style of a micromouse contest.

use parlour_core::{BitGrid, Direction, DisjointSets, Point, Rng, Size};

use super::centre_cells;
use crate::maze::tile_of;
use crate::{Maze, MazeError, distances, generate};

const SIDES: std::ops::RangeInclusive<usize> = 4..=256;
/// One extra wall is removed for every this many cells, which gives a choice of routes.
const CELLS_PER_LOOP: usize = 16;

/// A maze whose start cell opens only to the north, and whose centre is a room with one door. It
/// has loops, and no wall joins the room to the outer wall, so that following a wall never finds
/// it.
///
/// # Errors
///
/// If a side is not from 4 to 256 cells.
pub fn contest_maze(cells: Size, seed: u64) -> Result<Maze, MazeError> {
    if !SIDES.contains(&cells.width) || !SIDES.contains(&cells.height) {
        return Err(MazeError::BadContestSize(cells));
    }
    let mut rng = Rng::new(seed);
    let mut builder = Builder::new(generate(cells, rng.next_u64())?.walls().clone(), cells);

    let mut edges = builder.free_edges();
    rng.shuffle(&mut edges);
    builder.join_cells(&edges);
    builder.cut_off_room(&edges);
    builder.add_loops(&edges, cells.area() / CELLS_PER_LOOP);
    builder.open_door()?;

    let (start, room) = (builder.start, builder.room);
    Ok(Maze::new(builder.walls)?
        .with_marks(Some(start), &room)?
        .into_micromouse())
}

struct Builder {
    walls: BitGrid,
    start: Point,
    /// The tiles of the room's cells.
    room: Vec<Point>,
}

impl Builder {
    fn new(walls: BitGrid, cells: Size) -> Self {
        let mut builder = Self {
            start: tile_of(Point::new(0, cells.height - 1)),
            room: centre_cells(cells).into_iter().map(tile_of).collect(),
            walls,
        };

        for edge in builder.edges().collect::<Vec<_>>() {
            match builder.sides_in_room(edge) {
                0 => {}
                sides => builder.walls.set(edge, sides == 1),
            }
        }
        builder.walls.set(Point::new(2, builder.start.y), true);
        builder.walls.set(Point::new(1, builder.start.y - 1), false);
        builder
    }

    /// Every tile that lies between two cells.
    fn edges(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.walls.size();
        let is_inside = move |tile: &Point| {
            (1..size.width - 1).contains(&tile.x) && (1..size.height - 1).contains(&tile.y)
        };
        size.points()
            .filter(is_inside)
            .filter(|tile| (tile.x + tile.y) % 2 == 1)
    }

    /// The edges that may be changed: those that touch neither the room nor the start cell.
    fn free_edges(&self) -> Vec<Point> {
        let is_free = |&edge: &Point| {
            self.sides_in_room(edge) == 0 && !cells_beside(edge).contains(&self.start)
        };
        self.edges().filter(is_free).collect()
    }

    fn sides_in_room(&self, edge: Point) -> usize {
        cells_beside(edge)
            .iter()
            .filter(|cell| self.room.contains(cell))
            .count()
    }

    /// Walling in the room may have cut some cells off. This opens walls until all are joined
    /// again.
    fn join_cells(&mut self, edges: &[Point]) {
        let mut groups = Groups::new(self.walls.size());
        for edge in self.edges().filter(|&edge| !self.walls.get(edge)) {
            groups.join(cells_beside(edge));
        }
        for &edge in edges {
            if groups.join(cells_beside(edge)) {
                self.walls.set(edge, false);
            }
        }
    }

    /// Removes each wall that would connect the room's walls to the outer wall. It finds them by
    /// putting the walls back one by one, and keeping track of which posts are joined.
    fn cut_off_room(&mut self, edges: &[Point]) {
        let size = self.walls.size();
        let (outside, room) = (
            Point::new(0, 0),
            Point::new(self.room[0].x - 1, self.room[0].y - 1),
        );
        let mut fixed = self.walls.clone();
        edges.iter().for_each(|&edge| fixed.set(edge, false));

        let mut groups = Groups::new(size);
        for edge in fixed.ones().filter(|tile| (tile.x + tile.y) % 2 == 1) {
            groups.join(posts_of(edge));
        }
        for &edge in edges {
            let ends = posts_of(edge).map(|post| groups.root(post));
            let apart = [groups.root(outside), groups.root(room)];
            if ends == apart || ends == [apart[1], apart[0]] {
                self.walls.set(edge, false);
            } else if self.walls.get(edge) {
                groups.join(posts_of(edge));
            }
        }
    }

    /// Opens up to `count` more walls. It never removes the last wall that touches a post.
    fn add_loops(&mut self, edges: &[Point], mut count: usize) {
        for &edge in edges {
            let walls_at = |post| {
                let beside = Direction::ALL
                    .into_iter()
                    .filter_map(|way| self.walls.size().step(post, way));
                beside.filter(|&tile| self.walls.get(tile)).count()
            };
            if count > 0
                && self.walls.get(edge)
                && posts_of(edge).map(walls_at).iter().all(|&walls| walls > 1)
            {
                self.walls.set(edge, false);
                count -= 1;
            }
        }
    }

    /// Opens the room's one door, in the wall that is furthest from the start.
    fn open_door(&mut self) -> Result<(), MazeError> {
        let steps = distances(&Maze::new(self.walls.clone())?, self.start);
        let steps_to = |&edge: &Point| {
            cells_beside(edge)
                .map(|cell| steps[self.walls.size().index_of(cell)])
                .into_iter()
                .max()
        };

        let walls = self.edges().filter(|&edge| self.sides_in_room(edge) == 1);
        if let Some(door) = walls.max_by_key(steps_to) {
            self.walls.set(door, false);
        }
        Ok(())
    }
}

fn cells_beside(Point { x, y }: Point) -> [Point; 2] {
    match x % 2 {
        0 => [Point::new(x - 1, y), Point::new(x + 1, y)],
        _ => [Point::new(x, y - 1), Point::new(x, y + 1)],
    }
}

fn posts_of(Point { x, y }: Point) -> [Point; 2] {
    match x % 2 {
        0 => [Point::new(x, y - 1), Point::new(x, y + 1)],
        _ => [Point::new(x - 1, y), Point::new(x + 1, y)],
    }
}

/// Which tiles are joined.
struct Groups {
    size: Size,
    sets: DisjointSets,
}

impl Groups {
    fn new(size: Size) -> Self {
        Self {
            size,
            sets: DisjointSets::new(size.area()),
        }
    }

    fn root(&mut self, tile: Point) -> usize {
        self.sets.root(self.size.index_of(tile))
    }

    /// Joins two tiles, and returns whether they were apart before.
    fn join(&mut self, [one, other]: [Point; 2]) -> bool {
        self.sets
            .join(self.size.index_of(one), self.size.index_of(other))
    }
}
