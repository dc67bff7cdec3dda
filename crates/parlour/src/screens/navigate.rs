//! Watching a navigator, or steering by hand under its rules.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::{Direction, Point, Size};
use parlour_navigate::{Action as Turn, Course, MoveType, Navigator, Outcome, Random, Run, Sweep};

use super::tiles::{self, Look, Marker, Shape};
use super::{Flow, Screen, next_of};
use crate::ui::palette::{self, Rgb};
use crate::ui::{
    Area, Binding, Hint, Ink, Input, Key, KeyTable, Pacer, Prompt, Reply, Surface, arrows, chrome,
    text,
};

const WALL: Look = Look {
    colour: Rgb(30, 140, 78),
    shape: ['█', '█'],
};
const FLOOR: Look = Look {
    colour: Rgb(246, 246, 240),
    shape: [' ', ' '],
};
const TRAIL: Look = Look {
    colour: Rgb(255, 220, 80),
    shape: ['·', ' '],
};
const BUMPED_WALL: Look = Look {
    colour: palette::RED,
    shape: ['╳', '╳'],
};
const NAVIGATOR: Rgb = Rgb(226, 24, 36);

/// Turns a second.
const SPEEDS: [u32; 9] = [2, 5, 10, 20, 40, 80, 200, 1000, 10_000];
const USUAL_SPEED: usize = 3;

/// A built-in navigator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Sweep,
    Random,
}

impl Bot {
    pub const ALL: &[Self] = &[Self::Sweep, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Random => "random",
        }
    }

    pub fn navigator(self, seed: u64) -> Box<dyn Navigator> {
        match self {
            Self::Sweep => Box::new(Sweep::default()),
            Self::Random => Box::new(Random::new(seed)),
        }
    }
}

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Step,
    Faster,
    Slower,
    Restart,
    NextMaze,
    PreviousMaze,
    AskNumber,
    NextBot,
    Steer(Direction),
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char(' '), Action::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Char('s'), Action::Step), (Key::Char('.'), Action::Step)], ["s", "step", "One turn"]),
    Binding::new(&[(Key::Char('+'), Action::Faster), (Key::Char('='), Action::Faster), (Key::Char('-'), Action::Slower)], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Char('n'), Action::NextMaze)], ["n", "next", "The next maze"]),
    Binding::new(&[(Key::Char('p'), Action::PreviousMaze)], ["p", "", "The maze before"]),
    Binding::new(&[(Key::Char('m'), Action::AskNumber)], ["m", "", "Type a maze's number"]),
    Binding::new(&[(Key::Char('b'), Action::NextBot), (Key::Tab, Action::NextBot)], ["b", "bot", "Switch navigator"]),
    Binding::new(arrows!(Action::Steer, Key::Arrow), ["↑↓→", "by hand", "Take over and steer by hand"]),
    Binding::new(&[(Key::Char('r'), Action::Restart)], ["r", "restart", "Start this maze again"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct NavigateScreen {
    run: Run,
    bot: Bot,
    navigator: Box<dyn Navigator>,
    is_by_hand: bool,
    has_tried_left: bool,
    is_paused: bool,
    speed: usize,
    pacer: Pacer,
    number_prompt: Option<Prompt>,
}

impl NavigateScreen {
    pub fn new(course: Course, bot: Bot) -> Self {
        Self {
            navigator: bot.navigator(course.number()),
            run: Run::new(course),
            bot,
            is_by_hand: false,
            has_tried_left: false,
            is_paused: false,
            speed: USUAL_SPEED,
            pacer: Pacer::default(),
            number_prompt: None,
        }
    }

    /// A run half done, as large as `area` holds.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let side = if area.width > 70 { 4 } else { 2 };
        let tiles = |pixels: i32| ((pixels / side - 1) as usize | 1).max(Course::MIN_SIDE);
        let size = Size::new(tiles(area.width), tiles(2 * area.height));

        let mut screen = Self::new(Course::new(7, size)?, Bot::Sweep);
        while screen.run.position().x < size.width * 3 / 5 && screen.run.outcome().is_none() {
            screen.step();
        }
        screen.draw_maze(surface, area);
        Ok(())
    }

    fn is_running(&self) -> bool {
        let is_held = self.is_paused || self.is_by_hand || self.number_prompt.is_some();
        !is_held && self.run.outcome().is_none()
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn step(&mut self) {
        self.run.step(self.navigator.as_mut());
    }

    fn start(&mut self, number: u64) -> Result<()> {
        *self = Self {
            speed: self.speed,
            is_paused: self.is_paused,
            ..Self::new(
                Course::new(number, self.run.course().maze().size())?,
                self.bot,
            )
        };
        Ok(())
    }

    fn steer(&mut self, way: Direction) {
        // After the end, steering means having a go oneself.
        if self.run.outcome().is_some() && !self.is_by_hand {
            self.run = Run::new(self.run.course().clone());
        }
        self.is_by_hand = true;
        self.has_tried_left = way == Direction::Left;

        self.run.apply(Turn::Move(match way {
            Direction::Up => MoveType::Up,
            Direction::Down => MoveType::Down,
            Direction::Right => MoveType::Right,
            Direction::Left => MoveType::None,
        }));
        if self.run.senses().is_on_target() {
            self.run.apply(Turn::Stop);
        }
    }

    fn act(&mut self, action: Action) -> Result<Flow> {
        let number = self.run.course().number();
        match action {
            Action::Pause => {
                self.is_paused = !std::mem::take(&mut self.is_by_hand) && !self.is_paused
            }
            Action::Step => {
                (self.is_paused, self.is_by_hand) = (true, false);
                self.step();
            }
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Restart => self.start(number)?,
            Action::NextMaze => self.start(number.saturating_add(1))?,
            Action::PreviousMaze => self.start(number.saturating_sub(1))?,
            Action::AskNumber => self.number_prompt = Some(Prompt::new(20)),
            Action::NextBot => {
                self.bot = next_of(Bot::ALL, self.bot);
                self.start(number)?;
            }
            Action::Steer(way) => self.steer(way),
            Action::Quit => return Ok(Flow::Leave),
        }
        Ok(Flow::Stay)
    }

    fn press(&mut self, key: Key) -> Result<Flow> {
        let Some(prompt) = &mut self.number_prompt else {
            return KEYS
                .action(key)
                .map_or(Ok(Flow::Stay), |action| self.act(action));
        };

        let (reply, typed) = (
            prompt.handle(key),
            prompt.text_or(&self.run.course().number().to_string()),
        );
        self.number_prompt.take_if(|_| reply.is_some());
        if reply == Some(Reply::Accept) {
            let number = typed.parse().ok();
            self.start(number.with_context(|| format!("`{typed}` is not a whole number"))?)?;
        }
        Ok(Flow::Stay)
    }

    fn draw_maze(&self, surface: &mut Surface, area: Area) -> Area {
        let (course, position) = (self.run.course(), self.run.position());
        let size = course.maze().size();
        let bumped = self.run.bump().and_then(|way| size.step(position, way));

        let look = |tile: Point| match course.maze().is_wall(tile) {
            true if bumped == Some(tile) => BUMPED_WALL,
            true => WALL,
            false if self.run.trail().get(tile) => TRAIL,
            false => FLOOR,
        };
        let markers = [
            Marker {
                tile: course.target(),
                shape: Shape::Square,
                colour: palette::BLUE,
            },
            Marker {
                tile: position,
                shape: Shape::Circle,
                colour: NAVIGATOR,
            },
        ];
        tiles::draw(surface, area, size, look, &markers)
    }

    fn message(&self) -> (String, Ink) {
        let failed = |why: &str| (format!("Failed: {why}."), Ink::bold(palette::RED));
        match self.run.outcome() {
            Some(Outcome::Reached) => {
                let moves = text::counted(self.run.moves().len(), "move");
                (
                    format!("Reached the target in {moves}."),
                    Ink::bold(palette::GREEN),
                )
            }
            Some(Outcome::OutOfTurns) => failed(&format!(
                "it passed the limit of {} turns",
                self.run.turn_limit()
            )),
            Some(_) => failed("it stopped short of the target"),
            None if self.run.bump().is_some() => (
                "Illegal move: that is a wall.".to_owned(),
                palette::RED.into(),
            ),
            None if self.is_by_hand && self.has_tried_left => (
                "A navigator cannot move left.".to_owned(),
                palette::GOLD.into(),
            ),
            None if self.is_by_hand => (
                "You are steering. Space hands back.".to_owned(),
                palette::GOLD.into(),
            ),
            None if self.is_paused => ("Paused".to_owned(), Ink::bold(palette::GOLD)),
            None => (
                "It senses only its own tile, and cannot move left.".to_owned(),
                palette::MUTED.into(),
            ),
        }
    }
}

impl Screen for NavigateScreen {
    fn title(&self) -> String {
        "Navigate".to_owned()
    }

    fn status(&self) -> String {
        format!("{} turns a second", SPEEDS[self.speed])
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            Prompt::hints()
        } else {
            KEYS.hints()
        }
    }

    fn is_typing(&self) -> bool {
        self.number_prompt.is_some()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let shown = self.draw_maze(surface, tiles::window(body));
        let row_at = |y| Area {
            y,
            height: 1,
            ..body
        };

        let stats = [
            ("Maze", self.run.course().number().to_string()),
            (
                "Navigator",
                if self.is_by_hand {
                    "you"
                } else {
                    self.bot.name()
                }
                .to_owned(),
            ),
            ("Moves", self.run.moves().len().to_string()),
            ("Illegal", self.run.illegal_moves().to_string()),
        ];
        chrome::stats(surface, row_at(shown.y - 1), &stats);

        let (message, ink) = self.message();
        surface.centre(row_at(shown.bottom()), &message, ink);

        if let Some(prompt) = &self.number_prompt {
            let inside = chrome::dialog(surface, body, "Maze number", 22, 1);
            prompt.draw(surface, inside, &self.run.course().number().to_string());
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) => self.press(key).unwrap_or_else(Flow::Fail),
            _ => Flow::Stay,
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.is_running().then(|| self.pacer.wait(self.interval()))
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.is_running() {
            for _ in 0..self.pacer.steps(elapsed, self.interval()) {
                self.step();
            }
        }
    }
}
