//! Walking a printed maze on a screen, by finger or by keys.

use kurbo::{Point, Rect, Size, Vec2};

use crate::draw::{self, Placement, line_through};
use crate::format::svg_path;
use crate::{Page, Puzzle};

/// The longer side of the drawing, in points.
const DRAWING_SIDE: f64 = 600.0;
/// The walker finds its own way to a finger that is within this many cells.
const REACH: usize = 3;
/// A finger is in a cell if it is within this many cell widths of the middle.
const TOUCH: f64 = 0.75;
/// A passage is taken only if it runs within 70 degrees of the way that was asked. This is the
/// cosine.
const MIN_ALIGNMENT: f64 = 0.34;

/// A person's way through one maze. Places are in the points of its [drawing](Self::drawing).
pub struct Walk {
    puzzle: Puzzle,
    size: Size,
    placement: Placement,
    /// The cells from the start to the walker. Going back to one rubs out those after it.
    trail: Vec<usize>,
}

impl Walk {
    /// Starts at the entrance.
    pub fn new(puzzle: Puzzle) -> Self {
        let extent = puzzle.passages.tiling().bounds().size();
        let margin = 0.07 * DRAWING_SIDE;
        let size = extent * (DRAWING_SIDE / extent.max_side()) + Size::new(margin, margin) * 2.0;
        let room = Rect::from_origin_size(Point::ZERO, size).inset(-margin / 4.0);

        Self {
            placement: Placement::new(&puzzle, room),
            trail: vec![puzzle.passages.plan.start],
            puzzle,
            size,
        }
    }

    /// The maze that is walked.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The maze alone, with a small margin.
    pub fn drawing(&self) -> Page {
        let mut page = Page::new(self.size, "Maze".to_owned());
        draw::maze(&mut page, &self.puzzle, self.placement);
        page
    }

    /// The width of a passage.
    pub fn passage(&self) -> f64 {
        self.placement.passage
    }

    /// The line from the entrance to the walker, as an SVG path.
    pub fn line(&self) -> String {
        svg_path(&(self.placement.to_page * line_through(&self.puzzle.passages, &self.trail)))
    }

    /// Where the walker is.
    pub fn place(&self) -> [f64; 2] {
        let Point { x, y } = self.placement.to_page * self.middle(self.cell());
        [x, y]
    }

    /// The cells from the start to the walker.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// Whether the walker is at the goal. It then moves no more.
    pub fn is_solved(&self) -> bool {
        self.cell() == self.puzzle.passages.plan.goal
    }

    /// Follows `cells` from the start, for as long as each is linked to the last.
    pub fn restore(&mut self, cells: &[usize]) {
        self.trail.truncate(1);
        for &cell in cells.iter().skip(1) {
            if !self.exits(self.cell()).any(|(_, next)| next == cell) {
                return;
            }
            self.enter(cell);
        }
    }

    /// Goes back by one cell.
    pub fn back(&mut self) {
        if self.trail.len() > 1 && !self.is_solved() {
            self.trail.pop();
        }
    }

    /// Takes the passage that best matches a direction, such as `[1, -1]` for up and to the right.
    pub fn step(&mut self, [x, y]: [f64; 2]) {
        if let Some(next) = self.exit_towards(Vec2::new(x, y), MIN_ALIGNMENT) {
            self.enter(next);
        }
    }

    /// Follows a finger. The walker finds its own way to one that is near, and otherwise slides
    /// towards it until it meets a wall.
    pub fn drag_to(&mut self, place: [f64; 2]) {
        let finger = self.in_maze(place);
        while !self.is_solved() {
            if let Some(way) = self.short_way_to(finger) {
                return way.into_iter().for_each(|cell| self.enter(cell));
            }
            let distance = |cell| self.middle(cell).distance(finger);
            match self.exit_towards(finger - self.middle(self.cell()), 0.8) {
                Some(next) if distance(next) < distance(self.cell()) => self.enter(next),
                _ => return,
            }
        }
    }

    /// A finger that comes down on the line takes the walker back there. Elsewhere it drags.
    pub fn touch(&mut self, place: [f64; 2]) {
        let finger = self.in_maze(place);
        let cells = 0..self.puzzle.passages.tiling().cell_count();
        let touched = self.touched(finger, cells.map(|cell| (cell, cell)));

        match touched.filter(|cell| self.trail.contains(cell)) {
            Some(cell) => self.enter(cell),
            None => self.drag_to(place),
        }
    }

    fn cell(&self) -> usize {
        self.trail[self.trail.len() - 1]
    }

    fn middle(&self, cell: usize) -> Point {
        let maze = &self.puzzle.passages;
        maze.tiling().middles[maze.place_of(cell)]
    }

    fn exits(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        self.puzzle.passages.exits(cell)
    }

    fn in_maze(&self, [x, y]: [f64; 2]) -> Point {
        self.placement.to_page.inverse() * Point::new(x, y)
    }

    fn enter(&mut self, cell: usize) {
        match self.trail.iter().rposition(|&passed| passed == cell) {
            _ if self.is_solved() => {}
            Some(index) => self.trail.truncate(index + 1),
            None => self.trail.push(cell),
        }
    }

    fn exit_towards(&self, direction: Vec2, min_alignment: f64) -> Option<usize> {
        let tiling = self.puzzle.passages.tiling();
        let aligned = self.exits(self.cell()).map(|(side, next)| {
            let way = tiling.middle_of_side(side) - self.middle(self.cell());
            (way.normalize().dot(direction.normalize()), next)
        });
        let aligned = aligned.filter(|&(alignment, _)| alignment >= min_alignment);
        aligned
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, next)| next)
    }

    /// The cells after the walker's that lead to the one under `finger`, if that is within reach.
    fn short_way_to(&self, finger: Point) -> Option<Vec<usize>> {
        let mut ways = vec![vec![self.cell()]];
        let mut done = 0;
        while let Some(way) = ways.get(done).filter(|way| way.len() <= REACH).cloned() {
            let onwards = self
                .exits(way[way.len() - 1])
                .filter(|(_, next)| !way.contains(next));
            ways.extend(onwards.map(|(_, next)| [&way[..], &[next]].concat()));
            done += 1;
        }
        let ways = ways
            .into_iter()
            .map(|way| (way[way.len() - 1], way[1..].to_vec()));
        self.touched(finger, ways)
    }

    /// Of some cells that each have a value, the value of the first one that `finger` is in.
    fn touched<T>(&self, finger: Point, cells: impl Iterator<Item = (usize, T)>) -> Option<T> {
        let reach = TOUCH * self.puzzle.grid().cell_width();
        let measured = cells.map(|(cell, value)| (self.middle(cell).distance(finger), value));
        let near = measured.filter(|(distance, _)| *distance <= reach);
        near.min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, value)| value)
    }
}
