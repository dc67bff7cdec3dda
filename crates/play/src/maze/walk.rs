//! Walking a maze against the clock, with hints and fog.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::text::counted;
use parlour_core::{Direction, Point, Size};
use parlour_maze::{Maze, Path, Solver, Walk, WalkAction, generate};

use super::watch::{MazeWatch, Subject};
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

#[derive(Clone, Copy)]
pub enum Command {
    Step(Direction),
    Run(Direction),
    Hint,
    Fog,
    Watch,
    Restart,
    NewMaze,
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

pub struct MazeWalk {
    seeds: Rc<dyn Seeds>,
    /// The file's name, or the size and seed.
    name: String,
    /// The size of the next fresh maze.
    cells: Size,
    walk: Walk,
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
    pub walk: &'a Walk,
    pub time: Duration,
    pub hints_taken: usize,
    pub message: Message,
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
            ..Self::named(seeds, format!("{cells}, seed {seed}"), walk)
        })
    }

    /// Starts a walk in a maze that the player has supplied, for example from a file.
    pub fn named(seeds: Rc<dyn Seeds>, name: String, walk: Walk) -> Self {
        Self {
            seeds,
            name,
            cells: Maze::DEFAULT_CELLS,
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

    pub fn view(&self) -> View<'_> {
        View {
            name: &self.name,
            walk: &self.walk,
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
            Command::Step(way) => self.walk(WalkAction::Step(way)),
            Command::Run(way) => self.walk(WalkAction::Run(way)),
            Command::Hint => self.take_hint(),
            Command::Fog => self.is_foggy = !self.is_foggy,
            Command::Watch => {
                let subject = Subject::fresh(self.seeds.fresh());
                let watch = MazeWatch::new(self.seeds.clone(), subject, Solver::default())?;
                return Ok(Next::open(Activity::MazeWatch(watch)));
            }
            Command::Restart => self.walk(WalkAction::Restart),
            Command::NewMaze => self.start_fresh(|side| side)?,
            Command::Grow => self.start_fresh(|side| (side * 3).div_ceil(2).min(MAX_GROWN_SIDE))?,
            Command::Shrink => self.start_fresh(|side| (side * 2 / 3).max(2))?,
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

    fn walk(&mut self, action: WalkAction) {
        self.walk.apply(action);
        let position = self.walk.position();
        if let Some(reached) = self.hint.iter().position(|&tile| tile == position) {
            self.hint.drain(..=reached);
        }
        if action == WalkAction::Restart {
            (self.time, self.hints_taken) = (Duration::ZERO, 0);
            self.hint.clear();
        }
        self.shortest = self
            .walk
            .has_arrived()
            .then(|| self.walk.shortest().to_path());
    }

    fn take_hint(&mut self) {
        if let Some(route) = self.walk.hint().filter(|_| !self.walk.has_arrived()) {
            self.hint = route.tiles().skip(1).take(HINT_TILES).collect();
            self.hints_taken += 1;
        }
    }

    fn start_fresh(&mut self, resize: fn(usize) -> usize) -> Result<()> {
        let cells = Size::new(resize(self.cells.width), resize(self.cells.height));
        *self = Self::fresh(self.seeds.clone(), cells, self.seeds.fresh())?.foggy(self.is_foggy);
        Ok(())
    }

    fn message(&self) -> Message {
        if !self.walk.has_arrived() {
            return Tone::Quiet.says("Walk the circle to the square.");
        }
        let (steps, fewest) = (self.walk.steps(), self.walk.shortest().moves().len());
        let out = format!("Out in {}", counted(steps, "step"));
        Tone::Won.says(match steps - fewest {
            0 => format!("{out}: the shortest way there is!"),
            extra => format!("{out}. The shortest way, marked, is {fewest}: {extra} fewer."),
        })
    }
}
