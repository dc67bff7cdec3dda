//! Watching a maze being made, and then solved.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::text::counted;
use parlour_core::{Direction, Size};
use parlour_maze::{Algorithm, Maze, Solver};
use serde::{Deserialize, Serialize};

use super::{Explanation, Part, Timeline};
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

/// The order in which solvers join a race. The first two make the most telling pair.
const RIVALS: [Solver; 5] = [
    Solver::BreadthFirst,
    Solver::AStar,
    Solver::DepthFirst,
    Solver::WallFollower,
    Solver::DeadEndFilling,
];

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

    /// How the maze is made, unless the player supplied it.
    pub fn algorithm(&self) -> Option<Algorithm> {
        match self {
            Self::Made { algorithm, .. } => Some(*algorithm),
            Self::Given { .. } => None,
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
    /// Adds the next solver to the race. If all are in it, this ends the race.
    NextRival,
    /// Puts this solver in the race, or takes it out.
    ToggleRival(Solver),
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
    Binding::new(&[(Key::Char('v'), Command::NextRival)], ["v", "race", "Race one more solver, or after the last, end the race"]),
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
    /// A timeline for each solver, with the chosen solver's first. There are several in a race.
    lanes: Vec<Timeline>,
    shows_heat: bool,
    playback: Playback,
}

pub struct View<'a> {
    pub subject: &'a Subject,
    pub solver: Solver,
    /// The longest of the lanes, by which progress is measured.
    pub timeline: &'a Timeline,
    /// A timeline for each solver, with the chosen solver's first. There are several in a race.
    pub lanes: &'a [Timeline],
    pub explanation: Explanation,
    /// Whether to colour each tile by its distance from the start.
    pub shows_heat: bool,
    pub steps_a_second: u32,
    pub is_paused: bool,
    pub message: Message,
}

impl View<'_> {
    /// Whether to show the lanes side by side. While the maze is being made, they are all alike.
    pub fn is_racing(&self) -> bool {
        self.lanes.len() > 1 && self.timeline.part() != Part::Making
    }

    /// How one lane of the race is doing, such as `1st, route 80, saw 40`.
    pub fn standing(&self, lane: &Timeline) -> Message {
        let is_done = lane.position() >= lane.made_at() + lane.solving_steps();
        let is_ahead = |other: &&Timeline| {
            other.route_length().is_some() && other.solving_steps() < lane.solving_steps()
        };
        let place =
            ["1st", "2nd", "3rd", "4th", "5th"].get(self.lanes.iter().filter(is_ahead).count());

        match (is_done, lane.route_length().zip(place)) {
            (false, _) => Tone::Quiet.says(lane.explored()),
            (true, None) => Tone::Bad.says("no route"),
            (true, Some((length, place))) => {
                let explored = lane.explored_count();
                Tone::Good.says(format!("{place}, route {length}, saw {explored}"))
            }
        }
    }
}

impl MazeWatch {
    pub fn new(seeds: Rc<dyn Seeds>, subject: Subject, solver: Solver) -> Result<Self> {
        let timeline = Timeline::record(&subject, solver)?;

        Ok(Self {
            playback: usual_playback(&timeline),
            seeds,
            subject,
            lanes: vec![timeline],
            shows_heat: false,
        })
    }

    pub fn view(&self) -> View<'_> {
        View {
            subject: &self.subject,
            solver: self.lanes[0].solver(),
            timeline: self.timeline(),
            lanes: &self.lanes,
            explanation: match self.subject.algorithm() {
                Some(algorithm) if self.timeline().part() == Part::Making => {
                    Explanation::of_algorithm(algorithm)
                }
                _ if self.lanes.len() > 1 => Explanation::RACE,
                _ => Explanation::of_solver(self.lanes[0].solver()),
            },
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
                self.seek(self.timeline().position().saturating_add_signed(steps));
            }
            Command::Seek(position) => self.seek(position),
            Command::Faster => self.playback.change_speed(1),
            Command::Slower => self.playback.change_speed(-1),
            Command::ChangeSpeed(by) => self.playback.change_speed(by),
            Command::Skip if self.timeline().part() == Part::Making => {
                self.seek(self.timeline().made_at())
            }
            Command::Skip => self.seek(self.timeline().length()),
            Command::Restart => self.seek(0),
            Command::Heat => self.shows_heat = !self.shows_heat,
            Command::NextSolver => self.use_solver(next_of(Solver::ALL, self.lanes[0].solver()))?,
            Command::NextRival => {
                let mut solvers = self.solvers();
                match RIVALS.into_iter().find(|rival| !solvers.contains(rival)) {
                    Some(rival) => solvers.push(rival),
                    None => solvers.truncate(1),
                }
                self.race(&solvers)?;
            }
            Command::ToggleRival(rival) => {
                let mut solvers = self.solvers();
                match solvers.iter().position(|&solver| solver == rival) {
                    Some(0) => {}
                    Some(place) => _ = solvers.remove(place),
                    None => solvers.push(rival),
                }
                self.race(&solvers)?;
            }
            Command::UseSolver(solver) => self.use_solver(solver)?,
            Command::Remake(change) => self.remake(change)?,
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.playback
            .wake_after()
            .filter(|_| self.timeline().part() != Part::Over)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.timeline().part() != Part::Over {
            let steps = self.playback.steps(elapsed);
            self.seek(self.timeline().position() + steps as usize);
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            position: self.timeline().position(),
            steps_a_second: self.playback.rate(),
            is_paused: self.playback.is_paused,
        }
    }

    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.seek(bookmark.position);
        self.playback = Playback::new(&SPEEDS, bookmark.steps_a_second);
        self.playback.is_paused = bookmark.is_paused;
    }

    /// Has these solvers race, from where the maze is finished. Each runs only once.
    pub fn race(&mut self, solvers: &[Solver]) -> Result<()> {
        let is_first_of_its_kind =
            |&(place, solver): &(usize, &Solver)| !solvers[..place].contains(solver);
        let distinct = solvers.iter().enumerate().filter(is_first_of_its_kind);
        let solvers = Vec::from_iter(distinct.map(|(_, &solver)| solver));
        ensure!(!solvers.is_empty(), "a race needs a solver");

        let position = self.timeline().position().min(self.timeline().made_at());
        self.lanes = record(&self.subject, &solvers)?;
        self.seek(position);
        Ok(())
    }

    fn solvers(&self) -> Vec<Solver> {
        self.lanes.iter().map(Timeline::solver).collect()
    }

    fn timeline(&self) -> &Timeline {
        let longest = self.lanes.iter().max_by_key(|lane| lane.length());
        longest.unwrap_or(&self.lanes[0])
    }

    fn seek(&mut self, position: usize) {
        self.lanes.iter_mut().for_each(|lane| lane.seek(position));
    }

    /// If the new solver is in the race already, the two change places.
    fn use_solver(&mut self, solver: Solver) -> Result<()> {
        let mut solvers = self.solvers();
        match solvers.iter().position(|&rival| rival == solver) {
            Some(place) => solvers.swap(0, place),
            None => solvers[0] = solver,
        }
        self.race(&solvers)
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

        self.lanes = record(&subject, &self.solvers())?;
        self.subject = subject;
        if let Change::CellsTo(_) = change {
            self.playback = usual_playback(self.timeline());
        }
        Ok(())
    }

    fn message(&self) -> Message {
        match (self.timeline().part(), self.timeline().route_length()) {
            (Part::Over, _) if self.lanes.len() > 1 => Tone::Won.says("Finished"),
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

fn record(subject: &Subject, solvers: &[Solver]) -> Result<Vec<Timeline>> {
    solvers
        .iter()
        .map(|&solver| Timeline::record(subject, solver))
        .collect()
}

fn usual_playback(timeline: &Timeline) -> Playback {
    Playback::new(&SPEEDS, timeline.length().div_ceil(USUAL_SECONDS) as u32)
}
