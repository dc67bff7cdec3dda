//! Watching a maze being made, and then solved.

#[path = "../../../../crates/play/src/maze/timeline.rs"]
mod film;

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Point, Size};
use parlour_maze::{Algorithm, Maze, Solver};

use self::film::{Act, Film, Mark};
use super::maze::{FLOOR, SHORTEST, TRAIL, WALL};
use super::tiles::{self, Look, Marker};
use super::{Flow, Screen, next_of};
use crate::seed;
use crate::ui::palette::{self, Rgb};
use crate::ui::{
    Area, Binding, Button, Hint, Ink, Input, Key, KeyTable, Playback, Surface, chrome, text,
};

const ABANDONED: Look = Look {
    colour: Rgb(52, 48, 78),
    shape: ['░', '░'],
};

/// From near the start to far from it.
const HEAT: [Rgb; 5] = [
    Rgb(255, 244, 170),
    Rgb(255, 176, 56),
    Rgb(236, 82, 72),
    Rgb(150, 40, 120),
    Rgb(28, 60, 130),
];
const HEAT_SHAPES: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// Under the heat map the walls step back.
const COLD_WALL: Look = Look {
    colour: palette::BACKGROUND,
    ..WALL
};

/// Steps a second.
const SPEEDS: [u32; 11] = [2, 5, 15, 40, 100, 250, 600, 2000, 6000, 20_000, 100_000];
/// The first speed is the slowest that shows everything in about this many seconds.
const USUAL_SECONDS: usize = 20;

/// What there is to watch.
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
    pub fn fresh() -> Self {
        Self::Made {
            cells: Maze::DEFAULT_CELLS,
            algorithm: Algorithm::default(),
            braid: 0.0,
            seed: seed::fresh(),
        }
    }
}

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Step(isize),
    Faster,
    Slower,
    Skip,
    Restart,
    Heat,
    NextSolver,
    Remake(Change),
    Quit,
}

#[derive(Clone, Copy)]
enum Change {
    Algorithm,
    Braid,
    Seed,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char(' '), Action::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Action::Step(-1)), (Key::Arrow(Direction::Right), Action::Step(1))], ["←→", "step", "One step back or on, or click the bar"]),
    Binding::new(&[(Key::Char('a'), Action::Remake(Change::Algorithm))], ["a", "maker", "The next way of making a maze"]),
    Binding::new(&[(Key::Char('s'), Action::NextSolver)], ["s", "solver", "The next way of solving it"]),
    Binding::new(&[(Key::Char('h'), Action::Heat)], ["h", "heat", "Colour each tile by its distance from the start"]),
    Binding::new(&[(Key::Char('+'), Action::Faster), (Key::Char('='), Action::Faster), (Key::Char('-'), Action::Slower)], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Enter, Action::Skip)], ["Enter", "skip", "Skip to the end of this part"]),
    Binding::new(&[(Key::Char('b'), Action::Remake(Change::Braid))], ["b", "", "Remove none, half or all of the dead ends"]),
    Binding::new(&[(Key::Char('n'), Action::Remake(Change::Seed))], ["n", "new", "A new maze"]),
    Binding::new(&[(Key::Char('r'), Action::Restart), (Key::Home, Action::Restart)], ["r", "", "From the beginning"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct WatchScreen {
    subject: Subject,
    solver: Solver,
    film: Film,
    shows_heat: bool,
    playback: Playback,
    bar: Area,
}

impl WatchScreen {
    pub fn new(subject: Subject, solver: Solver) -> Result<Self> {
        let film = Film::shoot(&subject, solver)?;
        let rate = film.length().div_ceil(USUAL_SECONDS) as u32;

        Ok(Self {
            playback: Playback::new(&SPEEDS, rate),
            subject,
            solver,
            film,
            shows_heat: false,
            bar: Area::default(),
        })
    }

    fn remake(&mut self, change: Change) -> Result<()> {
        match (&mut self.subject, change) {
            (Subject::Given { .. }, _) => self.subject = Subject::fresh(),
            (Subject::Made { algorithm, .. }, Change::Algorithm) => {
                *algorithm = next_of(Algorithm::ALL, *algorithm);
            }
            (Subject::Made { braid, .. }, Change::Braid) => {
                *braid = next_of(&[0.0, 0.5, 1.0], *braid);
            }
            (Subject::Made { seed, .. }, Change::Seed) => *seed = seed::fresh(),
        }
        self.film = Film::shoot(&self.subject, self.solver)?;
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<Flow> {
        match action {
            Action::Pause => self.playback.toggle_pause(),
            Action::Step(steps) => {
                self.playback.is_paused = true;
                self.film
                    .seek(self.film.position().saturating_add_signed(steps));
            }
            Action::Faster => self.playback.change_speed(1),
            Action::Slower => self.playback.change_speed(-1),
            Action::Skip if self.film.act() == Act::Making => self.film.seek(self.film.made_at()),
            Action::Skip => self.film.seek(self.film.length()),
            Action::Restart => self.film.seek(0),
            Action::Heat => self.shows_heat = !self.shows_heat,
            Action::NextSolver => {
                let position = self.film.position().min(self.film.made_at());
                self.solver = next_of(Solver::ALL, self.solver);
                self.film = Film::shoot(&self.subject, self.solver)?;
                self.film.seek(position);
            }
            Action::Remake(change) => self.remake(change)?,
            Action::Quit => return Ok(Flow::Leave),
        }
        Ok(Flow::Stay)
    }

    fn look(&self, tile: Point) -> Look {
        let heat = self.film.remoteness(tile).filter(|_| self.shows_heat);
        match (self.film.mark(tile), heat) {
            (Mark::Wall, _) if self.shows_heat && self.film.act() != Act::Making => COLD_WALL,
            (Mark::Wall, _) => WALL,
            (Mark::Route, _) => SHORTEST,
            (_, Some(remoteness)) => heat_look(remoteness),
            (Mark::Open, _) => FLOOR,
            (Mark::Visited, _) => TRAIL,
            (Mark::Abandoned, _) => ABANDONED,
        }
    }

    fn markers(&self) -> Vec<Marker> {
        let mut markers = Vec::new();
        if self.film.act() != Act::Making {
            let (start, goals) = self.film.ends();
            markers.extend(
                goals
                    .iter()
                    .map(|&goal| Marker::square(goal, palette::GREEN)),
            );
            markers.push(Marker::square(start, palette::WHITE));
        }
        if let Some(head) = self.film.head() {
            markers.push(Marker::circle(head, palette::YELLOW));
        }
        markers
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let mut stats = Vec::new();
        if let Subject::Made {
            algorithm, braid, ..
        } = self.subject
        {
            stats.push(("Maker", algorithm.to_string()));
            if braid > 0.0 {
                stats.push(("Braid", format!("{braid:.2}")));
            }
        }
        stats.push(("Solver", self.solver.to_string()));
        stats
    }

    fn draw_progress(&mut self, surface: &mut Surface, mut row: Area) {
        let (words, colour) = match (self.film.act(), self.film.route_length()) {
            (Act::Over, Some(length)) => (
                format!("Found a route of {}", text::counted(length, "step")),
                palette::GREEN,
            ),
            (Act::Over, None) => ("It found no route".to_owned(), palette::RED),
            _ if self.playback.is_paused => ("Paused".to_owned(), palette::GOLD),
            (Act::Making, _) => ("Making".to_owned(), palette::TEXT),
            (Act::Solving, _) => ("Solving".to_owned(), palette::TEXT),
        };
        surface.left(
            row.take_left(text::width(&words).max(7) + 2),
            &words,
            Ink::bold(colour),
        );

        let (position, length) = (self.film.position(), self.film.length());
        let count = format!("Step {position} of {length}");
        surface.right(
            row.take_right(11 + 2 * length.to_string().len() as i32),
            &count,
            palette::MUTED,
        );
        self.bar = row;
        chrome::progress(surface, row, position as u64, length as u64, palette::GOLD);
    }
}

/// The look of a tile that is `remoteness`, from 0 to 1, of the way to the farthest.
fn heat_look(remoteness: f32) -> Look {
    let along = remoteness * (HEAT.len() - 1) as f32;
    let stop = (along as usize).min(HEAT.len() - 2);
    let digit = HEAT_SHAPES[((remoteness * 10.0) as usize).min(9)];
    Look {
        colour: HEAT[stop].mixed(HEAT[stop + 1], ((along - stop as f32) * 100.0) as u32),
        shape: [digit, ' '],
    }
}

impl Screen for WatchScreen {
    fn title(&self) -> String {
        "Maze watch".to_owned()
    }

    fn status(&self) -> String {
        let name = match &self.subject {
            Subject::Made { cells, seed, .. } => format!("{cells}, seed {seed}"),
            Subject::Given { name, .. } => text::shortened_from_start(name, 30),
        };
        format!("{name}, {} steps a second", self.playback.rate())
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let (window, look) = (tiles::window(body), |tile| self.look(tile));
        let shown = tiles::draw(surface, window, self.film.size(), look, &self.markers());

        let (above, below) = tiles::rows_beside(body, shown);
        chrome::stats(surface, above, &self.stats());
        self.draw_progress(surface, below.centred(shown.width.max(70), 1));
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) if let Some(action) = KEYS.action(key) => {
                return self.act(action).unwrap_or_else(Flow::Fail);
            }
            Input::Click(place, Button::Left) | Input::Drag(place, Button::Left)
                if self.bar.contains(place) =>
            {
                self.film
                    .seek(chrome::progress_at(self.bar, place, self.film.length() as u64) as usize);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.playback
            .wake_after()
            .filter(|_| self.film.act() != Act::Over)
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.film.act() != Act::Over {
            let steps = self.playback.steps(elapsed);
            self.film.seek(self.film.position() + steps as usize);
        }
    }
}
