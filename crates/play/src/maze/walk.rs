//! Walking a maze against the clock, with hints and fog.

mod bookmark;
mod finger;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::text::counted;
use parlour_core::{Direction, Point, Size};
use parlour_maze::{Maze, Path, Solver, Walk, WalkAction, generate};

pub use self::bookmark::Bookmark;
use self::finger::Finger;
use super::floor::{Floor, Place};
use super::watch::{MazeWatch, Subject};
use crate::daily::Day;
use crate::keys::{Binding, Key, arrows};
use crate::platform::Seeds;
use crate::timing::until_next_second;
use crate::words::{Message, Tone};
use crate::{Activity, Next};

/// How many tiles of the route to the goal a hint shows.
const HINT_TILES: usize = 16;
/// [`Command::Grow`] stops at this many cells a side, since the player waits while the maze is
/// made.
const MAX_GROWN_SIDE: usize = 1000;
/// The most cells on a side when walking [by cells](MazeWalk::by_cells). A phone must be able to
/// make such a maze between two frames.
pub const MAX_SIDE_BY_CELLS: usize = 500;
/// The puzzle of the day has this many cells on every screen. It fits a phone that is held upright.
pub const DAILY_CELLS: Size = Size::new(14, 16);

#[derive(Clone, Copy)]
pub enum Command {
    Step(Direction),
    Run(Direction),
    /// A finger that leads the walker has moved to this place.
    Drag(Place),
    Tap(Place),
    Hint,
    Fog,
    Watch,
    Restart,
    NewMaze,
    NewMazeOf(Size),
    Grow,
    Shrink,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Step, Key::Arrow), ["←↑↓→", "walk", "Walk a tile"]),
    Binding::new(arrows!(Command::Step, 'w' 'a' 's' 'd'), ["wasd", "", "Walk a tile"]),
    Binding::new(arrows!(Command::Step, 'k' 'h' 'j' 'l'), ["hjkl", "", "Walk a tile"]),
    Binding::new(arrows!(Command::Run, Key::ShiftArrow), ["Shift", "run", "With an arrow: run to the next junction"]),
    Binding::new(arrows!(Command::Run, 'W' 'A' 'S' 'D'), ["WASD", "", "Run to the next junction"]),
    Binding::new(&[(Key::Char('i'), Command::Hint), (Key::Tab, Command::Hint)], ["i", "hint", "Show the next stretch of the way"]),
    Binding::new(&[(Key::Char('f'), Command::Fog)], ["f", "fog", "Show only what you have seen"]),
    Binding::new(&[(Key::Char('v'), Command::Watch)], ["v", "watch", "Watch mazes being made and solved"]),
    Binding::new(&[(Key::Char('r'), Command::Restart)], ["r", "", "Start this maze again"]),
    Binding::new(&[(Key::Char('n'), Command::NewMaze)], ["n", "new", "A new maze"]),
    Binding::new(&[(Key::Char('+'), Command::Grow), (Key::Char('='), Command::Grow), (Key::Char('-'), Command::Shrink)], ["+ -", "", "A larger or smaller new maze"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

/// What the player sees on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Fog,
    Wall,
    Floor,
    /// The player has been here.
    Trail,
    /// The tile is part of a hint, or of the shortest route that is shown after the player
    /// finishes.
    Shortest,
}

/// How far the walker goes for one key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Tile,
    /// A whole cell, if the maze has cells.
    Cell {
        has_cells: bool,
    },
}

pub struct MazeWalk {
    seeds: Rc<dyn Seeds>,
    /// The file's name, or the size and seed.
    name: String,
    /// The size of the next fresh maze.
    cells: Size,
    /// The seed that made this maze, unless the player supplied it.
    seed: Option<u64>,
    walk: Walk,
    stride: Stride,
    /// Every step since the start.
    moves: Vec<Direction>,
    /// The tiles from the start to the walker, less any that the walker has backed out of.
    line: Vec<Point>,
    /// The shortest route. It is worked out only when the player reaches the goal.
    shortest: Option<Path>,
    /// The tiles of the last hint that have not been walked yet.
    hint: Vec<Point>,
    hints_taken: usize,
    is_foggy: bool,
    time: Duration,
}

pub struct View<'a> {
    pub name: &'a str,
    /// The size in cells and the seed, unless the player supplied the maze.
    pub made_from: Option<(Size, u64)>,
    pub walk: &'a Walk,
    /// Whether the maze is walked from cell to cell, and so should be drawn with thin walls.
    pub has_cells: bool,
    /// The tiles from the start to the walker, less any that the walker has backed out of.
    pub line: &'a [Point],
    /// The tiles of the last hint that have not been walked yet, in order.
    pub hint: &'a [Point],
    pub is_foggy: bool,
    pub time: Duration,
    pub hints_taken: usize,
    pub message: Message,
}

/// The size of a fresh maze when the player names none. A day or a seed must give the same maze on
/// every screen. Any other maze suits the screen, which has `room` for this many fingertips.
pub fn usual_cells(day: Option<Day>, seed: Option<u64>, room: Size) -> Size {
    match (day, seed) {
        (Some(_), _) => DAILY_CELLS,
        (None, Some(_)) => Maze::DEFAULT_CELLS,
        (None, None) => Size::new(room.width.clamp(7, 22), room.height.clamp(7, 16)),
    }
}

impl View<'_> {
    /// Where the walker is and can go, for a player who cannot see the maze.
    pub fn surroundings(&self) -> String {
        let (maze, here) = (self.walk.maze(), self.walk.position());
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| maze.step(here, way).is_some());
        let ways = Vec::from_iter(open.map(Direction::name)).join(", ");

        let hinted = self.hint.first().and_then(|&tile| here.direction_to(tile));
        let hint = hinted.map_or(String::new(), |way| {
            format!(" The hint leads {}.", way.name())
        });
        format!("At {here}. Open: {ways}.{hint}")
    }
}

impl MazeWalk {
    /// A walk in a maze that is made from `seed`.
    pub fn fresh(seeds: Rc<dyn Seeds>, cells: Size, seed: u64) -> Result<Self> {
        ensure!(
            cells != Size::new(1, 1),
            "a maze of one cell has nowhere to walk; use a size of 2x1 or more"
        );
        let walk = Walk::new(generate(cells, seed)?)?;
        Ok(Self {
            cells,
            seed: Some(seed),
            ..Self::named(seeds, format!("{cells}, seed {seed}"), walk)
        })
    }

    /// Starts a walk in a maze that the player has supplied, for example from a file.
    pub fn named(seeds: Rc<dyn Seeds>, name: String, walk: Walk) -> Self {
        Self {
            seeds,
            name,
            cells: Maze::DEFAULT_CELLS,
            seed: None,
            stride: Stride::Tile,
            moves: Vec::new(),
            line: vec![walk.position()],
            walk,
            shortest: None,
            hint: Vec::new(),
            hints_taken: 0,
            is_foggy: false,
            time: Duration::ZERO,
        }
    }

    pub fn foggy(self, is_foggy: bool) -> Self {
        Self { is_foggy, ..self }
    }

    /// Walks a whole cell for each step, if the maze has cells. This suits a screen that draws thin
    /// walls, where the tile between two cells is too narrow to stand on.
    pub fn by_cells(self) -> Self {
        let has_cells = self.walk.maze().cells().is_ok();
        Self {
            stride: Stride::Cell { has_cells },
            ..self
        }
    }

    /// A [`fresh`](Self::fresh) maze that is walked [by cells](Self::by_cells).
    pub fn fresh_by_cells(seeds: Rc<dyn Seeds>, cells: Size, seed: u64) -> Result<Self> {
        ensure!(
            cells.width.max(cells.height) <= MAX_SIDE_BY_CELLS,
            "{cells} is over the limit of {MAX_SIDE_BY_CELLS} cells a side for walking here"
        );
        Ok(Self::fresh(seeds, cells, seed)?.by_cells())
    }

    pub fn view(&self) -> View<'_> {
        View {
            name: &self.name,
            made_from: self.seed.map(|seed| (self.cells, seed)),
            walk: &self.walk,
            has_cells: self.floor().has_cells,
            line: &self.line,
            hint: &self.hint,
            is_foggy: self.is_foggy,
            time: self.time,
            hints_taken: self.hints_taken,
            message: self.message(),
        }
    }

    /// What the player sees at `tile`. A maze can be huge, so ask only for the tiles that are in
    /// sight.
    pub fn tile(&self, tile: Point) -> Tile {
        match &self.shortest {
            None if self.hint.contains(&tile) => Tile::Shortest,
            None if self.is_foggy && !self.walk.seen().get(tile) => Tile::Fog,
            _ if self.walk.maze().is_wall(tile) => Tile::Wall,
            Some(shortest) if shortest.contains(tile) => Tile::Shortest,
            _ if self.walk.trail().get(tile) => Tile::Trail,
            _ => Tile::Floor,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Step(way) => self.follow(&self.floor().stride(self.walk.position(), way)),
            Command::Run(way) => self.run(way),
            Command::Drag(place) => self.follow(&self.finger().drag(place)),
            Command::Tap(place) => self.follow(&self.finger().tap(place)),
            Command::Hint => self.take_hint(),
            Command::Fog => self.is_foggy = !self.is_foggy,
            Command::Watch => {
                let subject = Subject::fresh(self.seeds.fresh());
                let watch = MazeWatch::new(self.seeds.clone(), subject, Solver::default())?;
                return Ok(Next::open(Activity::MazeWatch(watch)));
            }
            Command::Restart => self.restart(),
            Command::NewMaze => self.start_fresh(self.cells)?,
            Command::NewMazeOf(cells) => self.start_fresh(cells)?,
            Command::Grow => {
                let most = match self.stride {
                    Stride::Tile => MAX_GROWN_SIDE,
                    Stride::Cell { .. } => MAX_SIDE_BY_CELLS,
                };
                self.resize(|side| (side * 3).div_ceil(2).min(most))?;
            }
            Command::Shrink => self.resize(|side| (side * 2 / 3).max(2))?,
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.is_clock_running()
            .then(|| until_next_second(self.time))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_clock_running() {
            self.time += elapsed;
        }
    }

    fn is_clock_running(&self) -> bool {
        self.walk.steps() > 0 && !self.walk.has_arrived()
    }

    fn floor(&self) -> Floor<'_> {
        Floor {
            maze: self.walk.maze(),
            has_cells: self.stride == Stride::Cell { has_cells: true },
        }
    }

    fn finger(&self) -> Finger<'_> {
        Finger {
            floor: self.floor(),
            walker: self.walk.position(),
            line: &self.line,
            seen: self.is_foggy.then(|| self.walk.seen()),
        }
    }

    /// Walks over `tiles`, each of which is next to the one before.
    fn follow(&mut self, tiles: &[Point]) {
        for &tile in tiles {
            if let Some(way) = self.walk.position().direction_to(tile) {
                self.step(way);
            }
        }
    }

    fn step(&mut self, way: Direction) {
        let from = self.walk.position();
        self.walk.apply(WalkAction::Step(way));
        if self.walk.position() != from {
            self.note_steps(from, &[self.walk.position()]);
        }
    }

    fn run(&mut self, way: Direction) {
        let (from, steps_before) = (self.walk.position(), self.walk.steps());
        self.walk.apply(WalkAction::Run(way));

        let passage = self.floor().passage(from, way);
        let walked = Vec::from_iter(passage.take(self.walk.steps() - steps_before));
        self.note_steps(from, &walked);
    }

    /// Brings everything else up to date after the walker has left `from` and crossed `tiles`.
    fn note_steps(&mut self, mut from: Point, tiles: &[Point]) {
        for &tile in tiles {
            self.moves.extend(from.direction_to(tile));
            if self.line.iter().nth_back(1) == Some(&tile) {
                self.line.pop();
            } else {
                self.line.push(tile);
            }
            from = tile;
        }

        if let Some(reached) = self.hint.iter().position(|&tile| tile == from) {
            self.hint.drain(..=reached);
        }
        if self.walk.has_arrived() && self.shortest.is_none() {
            self.shortest = Some(self.walk.shortest().to_path());
        }
    }

    fn restart(&mut self) {
        self.walk.apply(WalkAction::Restart);
        (self.time, self.hints_taken, self.shortest) = (Duration::ZERO, 0, None);
        self.line = vec![self.walk.position()];
        self.moves.clear();
        self.hint.clear();
    }

    fn take_hint(&mut self) {
        if let Some(route) = self.walk.hint().filter(|_| !self.walk.has_arrived()) {
            self.hint = route.tiles().skip(1).take(HINT_TILES).collect();
            self.hints_taken += 1;
        }
    }

    fn resize(&mut self, resized: impl Fn(usize) -> usize) -> Result<()> {
        self.start_fresh(Size::new(
            resized(self.cells.width),
            resized(self.cells.height),
        ))
    }

    fn start_fresh(&mut self, cells: Size) -> Result<()> {
        let (seeds, seed) = (self.seeds.clone(), self.seeds.fresh());
        let fresh = match self.stride {
            Stride::Tile => Self::fresh(seeds, cells, seed)?,
            Stride::Cell { .. } => Self::fresh_by_cells(seeds, cells, seed)?,
        };
        *self = fresh.foggy(self.is_foggy);
        Ok(())
    }

    fn message(&self) -> Message {
        if !self.walk.has_arrived() {
            return Tone::Quiet.says(match self.stride {
                Stride::Tile => "Walk the circle to the square.",
                Stride::Cell { .. } => "Find the way to the flag.",
            });
        }
        let (steps, fewest) = (self.walk.steps(), self.walk.shortest().moves().len());
        let out = format!("Out in {}", counted(steps, "step"));
        Tone::Won.says(match steps - fewest {
            0 => format!("{out}: the shortest way there is!"),
            extra => format!("{out}. The shortest way, marked, is {fewest}: {extra} fewer."),
        })
    }
}
