//! Watching a navigator, or steering by hand under its rules.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::Direction;
use parlour_core::text::counted;
use parlour_judge::referee::NavigateReferee;
use parlour_judge::{Bot, Limits};
use parlour_navigate::{Action, Course, MoveType, Outcome, Run};

use crate::Next;
use crate::bots::{self, Bookmark, BotWatch, Happening, Setup};
use crate::keys::{Binding, Key, arrows};
use crate::words::{Message, Tone};

#[derive(Clone, Copy)]
pub enum Command {
    /// A command that works for any bot, such as one from [`bots::PLAYBACK_KEYS`].
    Playback(bots::Command),
    /// Asks the player for a maze's number. The game waits until [`NavigateGame::answer_number`] is
    /// called.
    AskNumber,
    NextBot,
    Steer(Direction),
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char('m'), Command::AskNumber)], ["m", "", "Type a maze's number"]),
    Binding::new(&[(Key::Char('b'), Command::NextBot), (Key::Tab, Command::NextBot)], ["b", "bot", "Switch navigator"]),
    Binding::new(arrows!(Command::Steer, Key::Arrow), ["↑↓→", "by hand", "Take over and steer by hand"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

pub struct NavigateGame {
    watch: BotWatch<NavigateReferee>,
    /// The navigators to switch between, with the current one first.
    bots: Vec<Bot>,
    is_by_hand: bool,
    has_tried_left: bool,
    is_asking_number: bool,
}

pub struct View<'a> {
    pub watch: bots::View<'a, NavigateReferee>,
    pub run: &'a Run,
    pub is_by_hand: bool,
    /// Whether the player is being asked for a maze's number.
    pub is_asking_number: bool,
    pub message: Option<Message>,
}

/// One turn as the navigator met it.
pub struct Turn {
    /// Each thing that it can sense, and whether that was so.
    pub senses: [(&'static str, bool); 4],
    /// What it chose, such as `up`. Before the first turn, it has not chosen yet.
    pub choice: Option<&'static str>,
}

impl View<'_> {
    /// The latest turn, or before the first, what the navigator senses at the start.
    pub fn turn(&self) -> Turn {
        let at_start = self.run.senses();
        let senses = self.run.last_turn().map_or(&at_start, |(senses, _)| senses);
        let name = |action: &Action| match action {
            Action::Move(move_type) => move_type.direction().map_or("stay", Direction::name),
            _ => "done",
        };
        Turn {
            senses: [
                ("up", senses.can_move(MoveType::Up)),
                ("right", senses.can_move(MoveType::Right)),
                ("down", senses.can_move(MoveType::Down)),
                ("on target", senses.is_on_target()),
            ],
            choice: self.run.last_turn().map(|(_, action)| name(action)),
        }
    }

    /// The ways that the navigator senses to be open.
    pub fn open_ways(&self) -> Vec<Direction> {
        let senses = self.run.senses();
        let moves = [MoveType::Up, MoveType::Right, MoveType::Down].into_iter();
        let open = moves.filter(|&move_type| senses.can_move(move_type));
        open.filter_map(MoveType::direction).collect()
    }
}

impl NavigateGame {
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
            watch: BotWatch::new(setup)?,
            bots,
            is_by_hand: false,
            has_tried_left: false,
            is_asking_number: false,
        })
    }

    /// Starts the default bot on the maze with this number.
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

    pub fn view(&self) -> View<'_> {
        let watch = self.watch.view();
        View {
            run: watch.game.referee().run(),
            is_by_hand: self.is_by_hand,
            is_asking_number: self.is_asking_number,
            message: self.message(&watch),
            watch,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Playback(command) => return self.control_playback(command),
            Command::AskNumber => self.is_asking_number = true,
            Command::NextBot => {
                self.bots.rotate_left(1);
                self.watch.set_bot(self.bots[0].clone());
                self.start(self.maze_number())?;
            }
            Command::Steer(way) => self.steer(way)?,
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    /// Starts the maze whose number the player has `typed`. If that is empty, it starts the current
    /// maze again. With `None`, the current game goes on.
    pub fn answer_number(&mut self, typed: Option<&str>) -> Result<()> {
        self.is_asking_number = false;
        match typed.map(str::trim) {
            None => Ok(()),
            Some("") => self.start(self.maze_number()),
            Some(typed) => {
                let number = typed.parse().ok();
                self.start(number.with_context(|| format!("`{typed}` is not a whole number"))?)
            }
        }
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.watch.wake_after().filter(|_| !self.is_held())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_held() {
            self.watch.advance(elapsed);
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        self.watch.bookmark()
    }

    /// See [`BotWatch::return_to`].
    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.is_by_hand = bookmark.ends_by_hand();
        self.watch.return_to(bookmark);
    }

    fn maze_number(&self) -> u64 {
        self.watch.view().seed
    }

    fn is_held(&self) -> bool {
        (self.is_by_hand || self.is_asking_number) && !self.watch.is_retracing()
    }

    fn start(&mut self, number: u64) -> Result<()> {
        self.is_by_hand = false;
        self.watch.restart(number)
    }

    fn steer(&mut self, way: Direction) -> Result<()> {
        // Steering after the bot has finished starts the same maze again, for the player to try.
        let game = self.watch.view().game;
        let is_over = game.referee().run().outcome().is_some() || game.outcome().is_some();
        if is_over && !self.is_by_hand {
            self.start(self.maze_number())?;
        }
        self.is_by_hand = true;
        self.has_tried_left = way == Direction::Left;
        self.watch.intervene(Happening::Steer(way));
        Ok(())
    }

    /// Applies a playback command. If the player was steering, every command except `Speed` and
    /// `ErrorPane` also gives control back to the bot.
    fn control_playback(&mut self, command: bots::Command) -> Result<Next> {
        use bots::Command::{ErrorPane, Pause, Speed};

        let hands_back = self.is_by_hand && !matches!(command, Speed(_) | ErrorPane);
        self.is_by_hand &= !hands_back;

        if hands_back && matches!(command, Pause) {
            self.watch.unpause();
            return Ok(Next::Stay);
        }
        self.watch.apply(command)
    }

    fn message(&self, watch: &bots::View<NavigateReferee>) -> Option<Message> {
        let run = watch.game.referee().run();
        let failed = |why: &str| Tone::Lost.says(format!("Failed: {why}."));

        Some(match run.outcome() {
            Some(Outcome::Reached) => {
                let moves = counted(run.moves().len(), "move");
                Tone::Won.says(format!("Reached the target in {moves}."))
            }
            Some(Outcome::OutOfTurns) => failed(&format!(
                "it passed the limit of {} turns",
                run.turn_limit()
            )),
            Some(_) => failed("it stopped short of the target"),
            None if run.bump().is_some() && watch.game.outcome().is_none() => {
                Tone::Bad.says("Illegal move: that is a wall.")
            }
            None if self.is_by_hand && self.has_tried_left => {
                Tone::Notice.says("A navigator cannot move left.")
            }
            None if self.is_by_hand => Tone::Notice.says("You are steering. Space hands back."),
            None => return watch.message.clone(),
        })
    }
}
