//! Watching a navigator, or steering by hand under its rules.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::{Direction, Point, Size};
use parlour_judge::referee::NavigateReferee;
use parlour_judge::{Bot, Limits};
use parlour_navigate::{Action as Turn, Course, MoveType, Outcome, Run, Sweep};

use super::bots::{Bench, CONTROLS, Control, Setup};
use super::tiles::{self, Look, Marker};
use super::{Flow, Screen};
use crate::ui::palette::{self, Rgb};
use crate::ui::{
    Area, Binding, Hint, Ink, Input, Key, KeyTable, Playback, Prompt, Reply, Surface, arrows,
    chrome, text,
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
const USUAL_SPEED: u32 = 20;

#[derive(Clone, Copy)]
enum Action {
    AskNumber,
    NextBot,
    Steer(Direction),
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Char('m'), Action::AskNumber)], ["m", "", "Type a maze's number"]),
    Binding::new(&[(Key::Char('b'), Action::NextBot), (Key::Tab, Action::NextBot)], ["b", "bot", "Switch navigator"]),
    Binding::new(arrows!(Action::Steer, Key::Arrow), ["↑↓→", "by hand", "Take over and steer by hand"]),
    Binding::new(&[(Key::Char('q'), Action::Quit), (Key::Esc, Action::Quit)], ["q", "leave", "Leave"]),
];

pub struct NavigateScreen {
    bench: Bench<NavigateReferee>,
    /// The navigators to switch between.
    bots: Vec<Bot>,
    is_by_hand: bool,
    has_tried_left: bool,
    number_prompt: Option<Prompt>,
}

impl NavigateScreen {
    pub const USUAL_BOT: &str = "sweep";

    pub fn new(setup: Setup<NavigateReferee>) -> Result<Self> {
        let mut bots = vec![setup.bot.clone()];
        bots.extend(
            [Self::USUAL_BOT, "random"]
                .map(Bot::built_in)
                .into_iter()
                .filter(|bot| *bot != setup.bot),
        );

        Ok(Self {
            bench: Bench::new(setup, Playback::new(&SPEEDS, USUAL_SPEED))?,
            bots,
            is_by_hand: false,
            has_tried_left: false,
            number_prompt: None,
        })
    }

    /// The usual navigator on the maze of that number.
    pub fn numbered(number: u64) -> Result<Self> {
        Self::new(Setup {
            bot: Bot::built_in(Self::USUAL_BOT),
            seed: number,
            limits: Limits::default(),
            referee: Box::new(|number| {
                Ok(NavigateReferee::new(Course::new(
                    number,
                    Course::DEFAULT_SIZE,
                )?))
            }),
        })
    }

    /// A run half done, as large as `area` holds.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let side = if area.width > 70 { 4 } else { 2 };
        let tiles = |pixels: i32| ((pixels / side - 1) as usize | 1).max(Course::MIN_SIDE);
        let size = Size::new(tiles(area.width), tiles(2 * area.height));

        let (mut run, mut sweep) = (Run::new(Course::new(7, size)?), Sweep::default());
        while run.position().x < size.width * 3 / 5 && run.outcome().is_none() {
            run.step(&mut sweep);
        }
        draw_maze(surface, area, &run);
        Ok(())
    }

    fn run(&self) -> &Run {
        self.bench.referee().run()
    }

    fn is_held(&self) -> bool {
        self.is_by_hand || self.number_prompt.is_some()
    }

    fn start(&mut self, number: u64) -> Result<()> {
        self.is_by_hand = false;
        self.bench.restart(number)
    }

    fn steer(&mut self, way: Direction) -> Result<()> {
        // After the end, steering means having a go oneself.
        let is_over = self.run().outcome().is_some() || self.bench.game.outcome().is_some();
        if is_over && !self.is_by_hand {
            self.start(self.bench.setup.seed)?;
        }
        self.is_by_hand = true;
        self.has_tried_left = way == Direction::Left;

        let referee = self.bench.game.referee_mut();
        referee.steer(Turn::Move(match way {
            Direction::Up => MoveType::Up,
            Direction::Down => MoveType::Down,
            Direction::Right => MoveType::Right,
            Direction::Left => MoveType::None,
        }));
        if referee.run().senses().is_on_target() {
            referee.steer(Turn::Stop);
        }
        Ok(())
    }

    fn control(&mut self, control: Control) -> Result<Flow> {
        let keeps_the_wheel = matches!(control, Control::Speed(_) | Control::Pane);
        if !keeps_the_wheel
            && std::mem::take(&mut self.is_by_hand)
            && matches!(control, Control::Pause)
        {
            self.bench.playback.is_paused = false;
        } else {
            self.bench.control(control, 1)?;
        }
        Ok(Flow::Stay)
    }

    fn act(&mut self, action: Action) -> Result<Flow> {
        match action {
            Action::AskNumber => self.number_prompt = Some(Prompt::new(20)),
            Action::NextBot => {
                self.bots.rotate_left(1);
                self.bench.setup.bot = self.bots[0].clone();
                self.start(self.bench.setup.seed)?;
            }
            Action::Steer(way) => self.steer(way)?,
            Action::Quit => return Ok(Flow::Leave),
        }
        Ok(Flow::Stay)
    }

    fn press(&mut self, key: Key) -> Result<Flow> {
        let Some(prompt) = &mut self.number_prompt else {
            return match (CONTROLS.action(key), KEYS.action(key)) {
                (Some(control), _) => self.control(control),
                (_, Some(action)) => self.act(action),
                _ => Ok(Flow::Stay),
            };
        };

        let (reply, typed) = (
            prompt.handle(key),
            prompt.text_or(&self.bench.setup.seed.to_string()),
        );
        self.number_prompt.take_if(|_| reply.is_some());
        if reply == Some(Reply::Accept) {
            let number = typed.parse().ok();
            self.start(number.with_context(|| format!("`{typed}` is not a whole number"))?)?;
        }
        Ok(Flow::Stay)
    }

    fn message(&self) -> (String, Ink) {
        let failed = |why: &str| (format!("Failed: {why}."), Ink::bold(palette::RED));
        match self.run().outcome() {
            Some(Outcome::Reached) => {
                let moves = text::counted(self.run().moves().len(), "move");
                (
                    format!("Reached the target in {moves}."),
                    Ink::bold(palette::GREEN),
                )
            }
            Some(Outcome::OutOfTurns) => failed(&format!(
                "it passed the limit of {} turns",
                self.run().turn_limit()
            )),
            Some(_) => failed("it stopped short of the target"),
            None if self.run().bump().is_some() && self.bench.game.outcome().is_none() => (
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
            None => self.bench.message().unwrap_or_else(|| {
                let rule = "It senses only its own tile, and cannot move left.";
                (rule.to_owned(), palette::MUTED.into())
            }),
        }
    }
}

fn draw_maze(surface: &mut Surface, area: Area, run: &Run) -> Area {
    let (course, position) = (run.course(), run.position());
    let size = course.maze().size();
    let bumped = run.bump().and_then(|way| size.step(position, way));

    let look = |tile: Point| match course.maze().is_wall(tile) {
        true if bumped == Some(tile) => BUMPED_WALL,
        true => WALL,
        false if run.trail().get(tile) => TRAIL,
        false => FLOOR,
    };
    let markers = [
        Marker::square(course.target(), palette::BLUE),
        Marker::circle(position, NAVIGATOR),
    ];
    tiles::draw(surface, area, size, look, &markers)
}

impl Screen for NavigateScreen {
    fn title(&self) -> String {
        "Navigate".to_owned()
    }

    fn status(&self) -> String {
        format!("{} turns a second", self.bench.playback.rate())
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            Prompt::hints()
        } else {
            [CONTROLS.hints(), KEYS.hints()].concat()
        }
    }

    fn is_typing(&self) -> bool {
        self.number_prompt.is_some()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let whole = surface.area();
        let mut body = whole;
        let message_row = body.take_bottom(1);
        self.bench.draw_pane_beside(surface, &mut body);
        body.take_top(2);
        let shown = draw_maze(surface, body, self.run());

        let mut stats = vec![
            ("Maze", self.bench.setup.seed.to_string()),
            ("Moves", self.run().moves().len().to_string()),
            ("Illegal", self.run().illegal_moves().to_string()),
        ];
        let navigator = match self.is_by_hand {
            true => "you".to_owned(),
            false => text::shortened_from_start(&self.bench.setup.bot.to_string(), 20),
        };
        // Beside the pane there may be no room for it.
        if body.width >= chrome::SMALLEST.0 {
            stats.insert(1, ("Navigator", navigator));
        }
        chrome::stats(surface, body.row(shown.y - body.y - 1), &stats);

        let (message, ink) = self.message();
        let under_maze = body.row(shown.bottom() - body.y);
        surface.centre(
            if self.bench.has_pane() {
                message_row
            } else {
                under_maze
            },
            &message,
            ink,
        );

        if let Some(prompt) = &self.number_prompt {
            let inside = chrome::dialog(surface, whole, "Maze number", 22, 1);
            prompt.draw(surface, inside, &self.bench.setup.seed.to_string());
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) => self.press(key).unwrap_or_else(Flow::Fail),
            _ => Flow::Stay,
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.bench.wake_after().filter(|_| !self.is_held())
    }

    fn advance(&mut self, elapsed: Duration) {
        if !self.is_held() {
            self.bench.advance(elapsed);
        }
    }
}
