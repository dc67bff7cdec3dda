//! What a mouse has learnt of its maze. Places are in half cells, as the simulator counts them.

use std::collections::VecDeque;

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::mouse::Heading;

pub(super) const SIDES: [Heading; 4] =
    [Heading::North, Heading::East, Heading::South, Heading::West];

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub place: Point,
    pub heading: Heading,
}

pub(super) const START: Pose = Pose {
    place: Point::new(1, 1),
    heading: Heading::North,
};

impl Pose {
    pub fn cell(self) -> Point {
        cell_of(self.place)
    }
}

/// The cell that `place` is in. An edge between two cells belongs to the northern or eastern one.
pub(super) fn cell_of(place: Point) -> Point {
    Point::new(place.x / 2, place.y / 2)
}

pub(super) fn poses_at(place: Point) -> [Pose; 8] {
    Heading::ALL.map(|heading| Pose { place, heading })
}

/// Every pose at a place that belongs to one of `cells`.
pub(super) fn poses_in(cells: &[Point]) -> impl Iterator<Item = Pose> {
    let places = |&cell: &Point| {
        let middle = middle_of(cell);
        [
            middle,
            Heading::South.step(middle),
            Heading::West.step(middle),
        ]
    };
    cells.iter().flat_map(places).flat_map(poses_at)
}

fn middle_of(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, 2 * cell.y + 1)
}

pub(super) struct KnownMaze {
    cells: Size,
    /// The places that are known to be walls, including the outer wall and the posts at the corners
    /// of cells. The middles of cells are always in `open`.
    walls: BitGrid,
    open: BitGrid,
    visited: BitGrid,
}

impl KnownMaze {
    pub fn new(cells: Size) -> Self {
        let places = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
        let is_post = |place: Point| place.x.is_multiple_of(2) && place.y.is_multiple_of(2);
        let is_fixed = |place| is_post(place) || places.is_on_border(place);
        Self {
            cells,
            walls: BitGrid::from_fn(places, is_fixed),
            open: BitGrid::from_fn(places, |place| place.x % 2 + place.y % 2 == 2),
            visited: BitGrid::from_fn(cells, |cell| cell == START.cell()),
        }
    }

    pub fn cells(&self) -> Size {
        self.cells
    }

    pub fn places(&self) -> Size {
        self.walls.size()
    }

    pub fn is_wall(&self, place: Point) -> bool {
        self.walls.get(place)
    }

    pub fn is_open(&self, place: Point) -> bool {
        self.open.get(place)
    }

    pub fn is_unseen(&self, place: Point) -> bool {
        !self.is_wall(place) && !self.is_open(place)
    }

    pub fn has_visited(&self, cell: Point) -> bool {
        self.visited.get(cell)
    }

    /// The cells on both sides of an inner `edge`, the northern or eastern one last.
    pub fn cells_beside(Point { x, y }: Point) -> [Point; 2] {
        [
            Point::new((x - 1) / 2, (y - 1) / 2),
            Point::new(x / 2, y / 2),
        ]
    }

    /// Finds an unseen edge in a straight, open line from the mouse. Returns the edge and the
    /// command that asks whether it is a wall.
    pub fn unseen_edge_in_sight(&self, Pose { place, heading }: Pose) -> Option<(Point, String)> {
        let queries = [
            ("wallFront", 0),
            ("wallRight", 2),
            ("wallBack", 4),
            ("wallLeft", -2),
        ];
        queries.into_iter().find_map(|(query, turn)| {
            let way = heading.turned(turn);
            let line = std::iter::successors(Some(place), |&place| Some(way.step(place)));
            let (half_steps, edge) = line.enumerate().find(|&(_, place)| !self.is_open(place))?;
            self.is_unseen(edge)
                .then(|| (edge, format!("{query} {half_steps}")))
        })
    }

    pub fn record(&mut self, edge: Point, is_wall: bool, say: &mut VecDeque<String>) {
        self.walls.set(edge, is_wall);
        self.open.set(edge, !is_wall);
        if is_wall {
            let side = if edge.x.is_multiple_of(2) { 'w' } else { 's' };
            say.push_back(format!("setWall {} {} {side}", edge.x / 2, edge.y / 2));
        }
    }

    pub fn visit(&mut self, cell: Point, say: &mut VecDeque<String>) {
        self.visited.set(cell, true);
        say.push_back(format!("setColor {} {} B", cell.x, cell.y));
    }

    /// The cells next to `cell`, except those behind a known wall.
    pub fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        SIDES
            .into_iter()
            .filter(move |way| !self.is_wall(way.step(middle_of(cell))))
            .map(move |way| way.step(cell))
    }
}

/// Generates the inner edges of a maze of `cells`, in a random order.
#[cfg(test)]
pub(super) fn shuffled_edges(cells: Size) -> impl proptest::strategy::Strategy<Value = Vec<Point>> {
    use proptest::strategy::{Just, Strategy};

    let known = KnownMaze::new(cells);
    let edges = known.places().points().filter(|&it| known.is_unseen(it));
    Just(Vec::from_iter(edges)).prop_shuffle()
}
