//! How each tile should be drawn, as the steps of a generator or a solver are played.
//!
//! A step names only one tile. The frontier, the sets and Wilson's walk are worked out from those
//! tiles here, so that the algorithms need not slow down to report them.

use parlour_core::{Direction, Point, Size};
use parlour_maze::{Algorithm, Maze, Solver, Step};

/// How many colours the sets take in turn.
pub const SET_COLOURS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    Open,
    /// The algorithm may come here next. In Wilson's, it is the walk that may become a wall.
    Frontier,
    Visited,
    Abandoned,
    Route,
    /// It is joined to other tiles that have this number, which is below [`SET_COLOURS`].
    Set(u8),
}

pub(super) struct Marks {
    size: Size,
    marks: Vec<Mark>,
    /// Wilson's walk, as its posts and the tiles between them.
    walk: Vec<Point>,
    /// For each tile that is in a set, the place of that set in `sets`.
    set_of: Vec<u32>,
    sets: Vec<Vec<Point>>,
}

impl Marks {
    pub fn of_solid_wall(size: Size) -> Self {
        Self {
            size,
            marks: vec![Mark::Wall; size.area()],
            walk: Vec::new(),
            set_of: Vec::new(),
            sets: Vec::new(),
        }
    }

    pub fn of(maze: &Maze) -> Self {
        let mark = |tile| {
            if maze.is_wall(tile) {
                Mark::Wall
            } else {
                Mark::Open
            }
        };
        Self {
            marks: maze.size().points().map(mark).collect(),
            ..Self::of_solid_wall(maze.size())
        }
    }

    pub fn get(&self, tile: Point) -> Mark {
        self.marks[self.size.index_of(tile)]
    }

    pub fn set(&mut self, tile: Point, mark: Mark) {
        self.marks[self.size.index_of(tile)] = mark;
    }

    pub fn make(&mut self, algorithm: Algorithm, step: Step) {
        match (step, algorithm) {
            (Step::Open(tile), Algorithm::Kruskal | Algorithm::Eller) => self.join(tile),
            (Step::Open(tile), Algorithm::Prim) => self.grow(tile),
            (Step::Open(tile), _) => self.set(tile, Mark::Open),
            (Step::Close(tile), _) => {
                self.walk.clear();
                self.set(tile, Mark::Wall);
            }
            (Step::Visit(post), Algorithm::Wilson) => self.walk_to(post),
            (Step::Visit(tile), _) => self.set(tile, Mark::Visited),
            (Step::Clear, _) => {
                let Size { width, height } = self.size;
                for y in 1..height - 1 {
                    self.marks[y * width..][1..width - 1].fill(Mark::Open);
                }
            }
            _ => {}
        }
    }

    /// Returns the step's tile if the solver has not been there before.
    pub fn solve(&mut self, solver: Solver, step: Step) -> Option<Point> {
        let (tile, mark) = match step {
            Step::Visit(tile) => (tile, Mark::Visited),
            Step::Abandon(tile) => (tile, Mark::Abandoned),
            _ => return None,
        };
        let is_new = matches!(self.get(tile), Mark::Open | Mark::Frontier);
        self.set(tile, mark);

        if matches!(solver, Solver::BreadthFirst | Solver::AStar) {
            for next in self.around(tile) {
                if self.get(next) == Mark::Open {
                    self.set(next, Mark::Frontier);
                }
            }
        }
        is_new.then_some(tile)
    }

    fn around(&self, tile: Point) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        Direction::ALL
            .into_iter()
            .filter_map(move |way| size.step(tile, way))
    }

    /// Opens a tile for Prim. The cells beside an open cell are its frontier.
    fn grow(&mut self, tile: Point) {
        self.set(tile, Mark::Open);
        if !is_cell(tile) {
            return;
        }
        for way in Direction::ALL {
            let beyond = self
                .size
                .step(tile, way)
                .and_then(|wall| self.size.step(wall, way));
            if let Some(cell) = beyond.filter(|&cell| self.get(cell) == Mark::Wall) {
                self.set(cell, Mark::Frontier);
            }
        }
    }

    /// Takes Wilson's walk on to `post`. If it has been there before, the loop is erased.
    fn walk_to(&mut self, post: Point) {
        if self.get(post) == Mark::Frontier {
            while let Some(tile) = self.walk.pop_if(|last| *last != post) {
                self.set(tile, Mark::Open);
            }
            return;
        }
        let between = |last: &Point| Point::new(last.x.midpoint(post.x), last.y.midpoint(post.y));
        for tile in self.walk.last().map(between).into_iter().chain([post]) {
            self.set(tile, Mark::Frontier);
            self.walk.push(tile);
        }
    }

    /// Opens `tile`, and merges the sets beside it. The larger keeps its colour, and a cell that is
    /// alone has none.
    fn join(&mut self, tile: Point) {
        let size = self.size;
        self.set_of.resize(size.area(), 0);
        self.set_of[size.index_of(tile)] = self.sets.len() as u32;
        self.sets.push(vec![tile]);
        self.set(tile, Mark::Open);

        for next in self.around(tile) {
            let mut pair = [tile, next].map(|tile| self.set_of[size.index_of(tile)] as usize);
            if self.get(next) == Mark::Wall || pair[0] == pair[1] {
                continue;
            }
            pair.sort_by_key(|&set| self.sets[set].len());
            let [smaller, larger] = pair;

            let first = self.sets[larger][0];
            // This stride makes neighbouring sets differ, along a row and down a column.
            let colour =
                Mark::Set(((first.x / 2 * 5 + first.y / 2 * 3) % usize::from(SET_COLOURS)) as u8);
            self.set(first, colour);
            for member in std::mem::take(&mut self.sets[smaller]) {
                self.set(member, colour);
                self.set_of[size.index_of(member)] = larger as u32;
                self.sets[larger].push(member);
            }
        }
    }
}

/// In a maze that is made of cells, whether `tile` is one.
pub(super) fn is_cell(tile: Point) -> bool {
    tile.x % 2 == 1 && tile.y % 2 == 1
}
