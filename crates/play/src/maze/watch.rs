//! Watching a maze being made, and then solved.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use parlour_core::text::counted;
use parlour_core::{Direction, Size};
use parlour_maze::{Algorithm, Maze, Solver};
use serde::{Deserialize, Serialize};

use super::{Part, Timeline};
use crate::keys::{Binding, Key};
use crate::platform::Seeds;
use crate::timing::Playback;
use crate::words::{Message, Tone};
use crate::{Next, next_of};

/// The speeds that the player can choose from, in steps a second.
pub const SPEEDS: [u32; 11] = [2, 5, 15, 40, 100, 250, 600, 2000, 6000, 20_000, 100_000];
/// Playback starts at the slowest speed that shows everything within about this many seconds.
const USUAL_SECONDS: usize = 20;
/// The shares of dead ends that the player can choose to remove.
pub const BRAIDS: [f64; 3] = [0.0, 0.5, 1.0];

/// The maze to watch: either one that is generated from these settings, or one that the player
/// supplied.
#[derive(Clone)]
pub enum Subject {
    Made {
        cells: Size,
        algorithm: Algorithm,
        braid: f64,
        seed: u64,
    },
    Given {
        maze: Maze,
        name: String,
    },
}

impl Subject {
    /// A maze of the usual size and kind.
    pub fn fresh(seed: u64) -> Self {
        Self::Made {
            cells: Maze::DEFAULT_CELLS,
            algorithm: Algorithm::default(),
            braid: 0.0,
            seed,
        }
    }

    /// The file's name, or the size and seed.
    pub fn name(&self) -> String {
        match self {
            Self::Made { cells, seed, .. } => format!("{cells}, seed {seed}"),
            Self::Given { name, .. } => name.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    Step(isize),
    /// Goes to the step with this number.
    Seek(usize),
    Faster,
    Slower,
    /// Moves this many places along the list of speeds.
    ChangeSpeed(isize),
    Skip,
    Restart,
    Heat,
    NextSolver,
    UseSolver(Solver),
    Remake(Change),
    Quit,
}

/// Which setting to change before the maze is made again. It goes to its next value, unless one is
/// given.
#[derive(Clone, Copy)]
pub enum Change {
    Algorithm,
    AlgorithmTo(Algorithm),
    Braid,
    BraidTo(f64),
    CellsTo(Size),
    Seed,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char(' '), Command::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Step(-1)), (Key::Arrow(Direction::Right), Command::Step(1))], ["←→", "step", "One step back or on, or click the bar"]),
    Binding::new(&[(Key::Char('a'), Command::Remake(Change::Algorithm))], ["a", "maker", "The next way of making a maze"]),
    Binding::new(&[(Key::Char('s'), Command::NextSolver)], ["s", "solver", "The next way of solving it"]),
    Binding::new(&[(Key::Char('h'), Command::Heat)], ["h", "heat", "Colour each tile by its distance from the start"]),
    Binding::new(&[(Key::Char('+'), Command::Faster), (Key::Char('='), Command::Faster), (Key::Char('-'), Command::Slower)], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Enter, Command::Skip)], ["Enter", "skip", "Skip to the end of this part"]),
    Binding::new(&[(Key::Char('b'), Command::Remake(Change::Braid))], ["b", "", "Remove none, half or all of the dead ends"]),
    Binding::new(&[(Key::Char('n'), Command::Remake(Change::Seed))], ["n", "new", "A new maze"]),
    Binding::new(&[(Key::Char('r'), Command::Restart), (Key::Home, Command::Restart)], ["r", "", "From the beginning"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

/// Where the playing has got to, so that it can go on from there later.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Bookmark {
    position: usize,
    steps_a_second: u32,
    is_paused: bool,
}

pub struct MazeWatch {
    seeds: Rc<dyn Seeds>,
    subject: Subject,
    solver: Solver,
    timeline: Timeline,
    shows_heat: bool,
    playback: Playback,
}

pub struct View<'a> {
    pub subject: &'a Subject,
    pub solver: Solver,
    pub timeline: &'a Timeline,
    /// Whether to colour each tile by its distance from the start.
    pub shows_heat: bool,
    pub steps_a_second: u32,
    pub is_paused: bool,
    pub message: Message,
}

impl MazeWatch {
    pub fn new(seeds: Rc<dyn Seeds>, subject: Subject, solver: Solver) -> Result<Self> {
        let timeline = Timeline::record(&subject, solver)?;

        Ok(Self {
            playback: usual_playback(&timeline),
            seeds,
            subject,
            solver,
            timeline,
            shows_heat: false,
        })
    }

    pub fn view(&self) -> View<'_> {
        View {
            subject: &self.subject,
            solver: self.solver,
            timeline: &self.timeline,
            shows_heat: self.shows_heat,
            steps_a_second: self.playback.rate(),
            is_paused: self.playback.is_paused,
            message: self.message(),
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Pause => self.playback.toggle_pause(),
            Command::Step(steps) => {
                self.playback.is_paused = true;
                self.timeline
                    .seek(self.timeline.position().saturating_add_signed(steps));
            }
            Command::Seek(position) => self.timeline.seek(position),
            Command::Faster => self.playback.change_speed(1),
            Command::Slower => self.playback.change_speed(-1),
            Command::ChangeSpeed(by) => self.playback.change_speed(by),
            Command::Skip if self.timeline.part() == Part::Making => {
                self.timeline.seek(self.timeline.made_at())
            }
            Command::Skip => self.timeline.seek(self.timeline.length()),
            Command::Restart => self.timeline.seek(0),
            Command::Heat => self.shows_heat = !self.shows_heat,
            Command::NextSolver => self.use_solver(next_of(Solver::ALL, self.solver))?,
            Command::UseSolver(solver) => self.use_solver(solver)?,
            Command::Remake(change) => self.remake(change)?,
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.playback
            .wake_after()
            .filter(|_| self.timeline.part() != Part::Over)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.timeline.part() != Part::Over {
            let steps = self.playback.steps(elapsed);
            self.timeline
                .seek(self.timeline.position() + steps as usize);
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            position: self.timeline.position(),
            steps_a_second: self.playback.rate(),
            is_paused: self.playback.is_paused,
        }
    }

    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.timeline.seek(bookmark.position);
        self.playback = Playback::new(&SPEEDS, bookmark.steps_a_second);
        self.playback.is_paused = bookmark.is_paused;
    }

    fn use_solver(&mut self, solver: Solver) -> Result<()> {
        let position = self.timeline.position().min(self.timeline.made_at());
        self.timeline = Timeline::record(&self.subject, solver)?;
        self.solver = solver;
        self.timeline.seek(position);
        Ok(())
    }

    fn remake(&mut self, change: Change) -> Result<()> {
        let mut subject = self.subject.clone();
        match &mut subject {
            Subject::Given { .. } => subject = Subject::fresh(self.seeds.fresh()),
            Subject::Made {
                cells,
                algorithm,
                braid,
                seed,
            } => match change {
                Change::Algorithm => *algorithm = next_of(Algorithm::ALL, *algorithm),
                Change::AlgorithmTo(chosen) => *algorithm = chosen,
                Change::Braid => *braid = next_of(&BRAIDS, *braid),
                Change::BraidTo(share) => *braid = share,
                Change::CellsTo(size) => *cells = size,
                Change::Seed => *seed = self.seeds.fresh(),
            },
        }

        self.timeline = Timeline::record(&subject, self.solver)?;
        self.subject = subject;
        if let Change::CellsTo(_) = change {
            self.playback = usual_playback(&self.timeline);
        }
        Ok(())
    }

    fn message(&self) -> Message {
        match (self.timeline.part(), self.timeline.route_length()) {
            (Part::Over, Some(length)) => {
                Tone::Won.says(format!("Found a route of {}", counted(length, "step")))
            }
            (Part::Over, None) => Tone::Lost.says("It found no route"),
            _ if self.playback.is_paused => Tone::Paused.says("Paused"),
            (Part::Making, _) => Tone::Plain.says("Making"),
            (Part::Solving, _) => Tone::Plain.says("Solving"),
        }
    }
}

fn usual_playback(timeline: &Timeline) -> Playback {
    Playback::new(&SPEEDS, timeline.length().div_ceil(USUAL_SECONDS) as u32)
}
