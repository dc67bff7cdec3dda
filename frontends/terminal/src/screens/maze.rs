//! Walking a maze.

use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::{Direction, Point, Size};
use parlour_maze::{Maze, Path, Solver, Walk, WalkAction, generate};

use super::tiles::{self, Look, Marker};
use super::{Flow, Screen, Subject, WatchScreen};
use crate::seed;
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Binding, Hint, Ink, Input, Key, KeyTable, Surface, arrows, chrome, text};

pub(super) const WALL: Look = Look {
    colour: Rgb(104, 92, 204),
    shape: ['█', '█'],
};
pub(super) const FLOOR: Look = Look {
    colour: Rgb(22, 20, 40),
    shape: [' ', ' '],
};
pub(super) const TRAIL: Look = Look {
    colour: Rgb(176, 62, 110),
    shape: ['·', ' '],
};
pub(super) const SHORTEST: Look = Look {
    colour: Rgb(36, 150, 110),
    shape: ['◆', ' '],
};

const FOG: Look = Look {
    colour: Rgb(44, 42, 66),
    shape: ['░', '░'],
};

/// How many tiles of the way a hint shows.
const HINT_TILES: usize = 16;

#[derive(Clone, Copy)]
enum Action {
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
const KEYS: &[Binding<Action>] = &[
    Binding::new(arrows!(Action::Step, Key::Arrow), ["←↑↓→", "walk", "Walk a tile"]),
    Binding::new(arrows!(Action::Step, 'w' 'a' 's' 'd'), ["wasd", "", "Walk a tile"]),
    Binding::new(arrows!(Action::Step, 'k' 'h' 'j' 'l'), ["hjkl", "", "Walk a tile"]),
    Binding::new(arrows!(Action::Run, Key::ShiftArrow), ["Shift", "run", "With an arrow: run to the next junction"]),
    Binding::new(arrows!(Action::Run, 'W' 'A' 'S' 'D'), ["WASD", "", "Run to the next junction"]),
    Binding::new(&[(Key::Char('i'), Action::Hint), (Key::Tab, Action::Hint)], ["i", "hint", "Show the next stretch of the way"]),
    Binding::new(&[(Key::Char('f'), Action::Fog)], ["f", "fog", "Show only what you have seen"]),
    Binding::new(&[(Key::Char('v'), Action::Watch)], ["v", "watch", "Watch mazes being made and solved"]),
    Binding::new(&[(Key::Char('r'), Action::Restart)], ["r", "", "Start this maze again"]),
    Binding::new(&[(Key::Char('n'), Action::NewMaze)], ["n", "new", "A new maze"]),
    Binding::new(&[(Key::Char('+'), Action::Grow), (Key::Char('='), Action::Grow), (Key::Char('-'), Action::Shrink)], ["+ -", "", "A larger or smaller new maze"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct MazeScreen {
    /// The file's name, or the size and seed.
    name: String,
    /// The size of the next fresh maze.
    cells: Size,
    walk: Walk,
    /// Shown once the walker has arrived.
    shortest: Option<Path>,
    /// The tiles of the last hint that have not been walked yet, and how many hints were taken.
    hint: Vec<Point>,
    hints_taken: usize,
    is_foggy: bool,
    time: Duration,
}

impl MazeScreen {
    pub fn fresh(cells: Size, seed: u64) -> Result<Self> {
        ensure!(
            cells != Size::new(1, 1),
            "a maze of one cell has nowhere to walk; use a size of 2x1 or more"
        );
        let walk = Walk::new(generate(cells, seed)?)?;
        Ok(Self {
            cells,
            ..Self::named(format!("{cells}, seed {seed}"), walk)
        })
    }

    pub fn named(name: String, walk: Walk) -> Self {
        Self {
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

    /// A maze half walked, as large as `area` holds.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let side = if area.width > 70 { 3 } else { 2 };
        let cells = |pixels: i32| ((pixels / side - 1) / 2).max(2) as usize;
        let mut screen = Self::fresh(Size::new(cells(area.width), cells(2 * area.height)), 11)?;

        let moves = screen.walk.shortest().moves().to_vec();
        for &way in &moves[..moves.len() * 2 / 3] {
            screen.walk.apply(WalkAction::Step(way));
        }
        screen.draw_maze(surface, area);
        Ok(())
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

    fn start_fresh(&mut self, resize: fn(usize) -> usize) -> Flow {
        let cells = Size::new(resize(self.cells.width), resize(self.cells.height));
        match Self::fresh(cells, seed::fresh()) {
            Ok(fresh) => *self = fresh.foggy(self.is_foggy),
            Err(error) => return Flow::Fail(error),
        }
        Flow::Stay
    }

    fn draw_maze(&self, surface: &mut Surface, area: Area) -> Area {
        let maze = self.walk.maze();
        let look = |tile: Point| match &self.shortest {
            None if self.hint.contains(&tile) => SHORTEST,
            None if self.is_foggy && !self.walk.seen().get(tile) => FOG,
            _ if maze.is_wall(tile) => WALL,
            Some(shortest) if shortest.contains(tile) => SHORTEST,
            _ if self.walk.trail().get(tile) => TRAIL,
            _ => FLOOR,
        };

        let markers = markers(maze.goals(), self.walk.position());
        tiles::draw(surface, area, maze.size(), look, &markers)
    }

    fn verdict(&self) -> String {
        let (steps, fewest) = (self.walk.steps(), self.walk.shortest().moves().len());
        let out = format!("Out in {}", text::counted(steps, "step"));
        match steps - fewest {
            0 => format!("{out}: the shortest way there is!"),
            extra => format!("{out}. The shortest way, marked, is {fewest}: {extra} fewer."),
        }
    }
}

pub(super) fn markers(goals: &[Point], walker: Point) -> Vec<Marker> {
    let goals = goals
        .iter()
        .map(|&goal| Marker::square(goal, palette::GREEN));
    let walker = Marker::circle(walker, palette::YELLOW);
    goals.chain([walker]).collect()
}

impl Screen for MazeScreen {
    fn title(&self) -> String {
        "Maze".to_owned()
    }

    fn status(&self) -> String {
        text::shortened_from_start(&self.name, 56)
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let shown = self.draw_maze(surface, tiles::window(surface.area()));
        let (above, below) = tiles::rows_beside(surface.area(), shown);

        let mut stats = vec![
            ("Steps", self.walk.steps().to_string()),
            ("Time", text::clock(self.time)),
        ];
        stats.extend((self.hints_taken > 0).then(|| ("Hints", self.hints_taken.to_string())));
        chrome::stats(surface, above, &stats);

        if self.walk.has_arrived() {
            surface.centre(below, &self.verdict(), Ink::bold(palette::GREEN));
        } else {
            surface.centre(below, "Walk the circle to the square.", palette::MUTED);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        /// A new maze grows no further by key, since it is made while the player waits.
        const MOST_CELLS: usize = 1000;

        let Input::Key(key) = input else {
            return Flow::Stay;
        };
        match KEYS.action(key) {
            Some(Action::Step(way)) => self.walk(WalkAction::Step(way)),
            Some(Action::Run(way)) => self.walk(WalkAction::Run(way)),
            Some(Action::Hint) => self.take_hint(),
            Some(Action::Fog) => self.is_foggy = !self.is_foggy,
            Some(Action::Watch) => {
                return Flow::try_open(WatchScreen::new(Subject::fresh(), Solver::default()));
            }
            Some(Action::Restart) => self.walk(WalkAction::Restart),
            Some(Action::NewMaze) => return self.start_fresh(|side| side),
            Some(Action::Grow) => {
                return self.start_fresh(|side| (side * 3).div_ceil(2).min(MOST_CELLS));
            }
            Some(Action::Shrink) => return self.start_fresh(|side| (side * 2 / 3).max(2)),
            Some(Action::Quit) => return Flow::Leave,
            None => {}
        }
        Flow::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        let next_second = Duration::from_secs(self.time.as_secs() + 1);
        self.is_clock_running().then(|| next_second - self.time)
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_clock_running() {
            self.time += elapsed;
        }
    }
}
