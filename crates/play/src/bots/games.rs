//! What differs from game to game when a bot is watched.

use std::time::Duration;

use parlour_core::text::counted;
use parlour_core::{Direction, Size};
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{Bot, Limits, Referee};
use parlour_navigate::{Action, MoveType};
use parlour_pacman::TICKS_PER_SECOND;

use super::{Command, Setup};
use crate::keys::{Binding, Key};
use crate::mouse;
use crate::pacman::TICK_RATES;
use crate::words::{Message, Tone};

/// A referee whose game can be watched.
pub trait Watchable: Referee {
    const TITLE: &str;
    /// What one step of the game is called.
    const STEP: &str;
    /// The speeds on offer, in steps a second, with the slowest first.
    const SPEEDS: &[u32];
    const USUAL_SPEED: u32;
    /// How many steps [`Command::Step`] takes.
    const STEPS_BY_HAND: u32 = 1;
    /// The keys that only this game has.
    const KEYS: &[Binding<Command>] = &[];

    /// The time that a watched bot gets, unless the player chooses a limit.
    fn usual_limits() -> Limits {
        Limits::default()
    }

    /// A message about the game. It is shown only when there is no message about the bot.
    fn message(&self) -> Option<Message> {
        None
    }

    /// Presses the reset button, if the game has one.
    fn reset_button(&mut self) {}

    /// Makes the player's move in place of the bot's, if the game allows that.
    fn steer_by_hand(&mut self, _way: Direction) {}
}

impl Watchable for MazeReferee {
    const TITLE: &str = "Maze";
    const STEP: &str = "move";
    const SPEEDS: &[u32] = &[2, 5, 10, 30, 60, 200, 1000, 10_000];
    const USUAL_SPEED: u32 = 30;

    fn message(&self) -> Option<Message> {
        Some(answer_message(self.answer_length()))
    }
}

impl Watchable for NavigateReferee {
    const TITLE: &str = "Navigate";
    const STEP: &str = "turn";
    const SPEEDS: &[u32] = &[2, 5, 10, 20, 40, 80, 200, 1000, 10_000];
    const USUAL_SPEED: u32 = 20;

    fn message(&self) -> Option<Message> {
        Some(Tone::Quiet.says("It senses only its own tile, and cannot move left."))
    }

    fn steer_by_hand(&mut self, way: Direction) {
        self.steer(Action::Move(match way {
            Direction::Up => MoveType::Up,
            Direction::Down => MoveType::Down,
            Direction::Right => MoveType::Right,
            Direction::Left => MoveType::None,
        }));
        if self.run().senses().is_on_target() {
            self.steer(Action::Stop);
        }
    }
}

impl Watchable for SlideReferee {
    const TITLE: &str = "Slide";
    const STEP: &str = "move";
    const SPEEDS: &[u32] = &[1, 2, 6, 15, 60, 250, 2000];
    const USUAL_SPEED: u32 = 6;

    fn message(&self) -> Option<Message> {
        Some(answer_message(self.answer_length()))
    }
}

impl Watchable for PacmanReferee {
    const TITLE: &str = "Pac-Man";
    const STEP: &str = "tick";
    const SPEEDS: &[u32] = TICK_RATES;
    const USUAL_SPEED: u32 = TICKS_PER_SECOND;
    /// In this many ticks Pac-Man moves about one cell, which is one turn for the bot.
    const STEPS_BY_HAND: u32 = 8;
    const KEYS: &[Binding<Command>] = &[Binding::new(
        &[(Key::Char('t'), Command::Targets)],
        ["t", "targets", "Show each ghost's target and route"],
    )];
}

impl Watchable for MouseReferee {
    const TITLE: &str = "Micromouse";
    const STEP: &str = "step";
    const SPEEDS: &[u32] = &[2, 5, 10, 25, 60, 200, 1000];
    const USUAL_SPEED: u32 = 25;
    const KEYS: &[Binding<Command>] = &[Binding::new(
        &[(Key::Char('x'), Command::Reset)],
        [
            "x",
            "reset",
            "Press the reset button, for a mouse that heeds it",
        ],
    )];

    /// Turns have no time limit, since a mouse may be waiting for the reset button.
    fn usual_limits() -> Limits {
        Limits::turn(Duration::MAX)
    }

    fn message(&self) -> Option<Message> {
        let mouse = self.mouse();
        Some(if mouse.is_reset_pending() {
            Tone::Notice.says("Reset is pressed. The mouse has yet to acknowledge it.")
        } else if mouse.tally().best_run.is_some() {
            Tone::Good.says("It has finished a run, and may go on to better it.")
        } else if mouse.ignores_marks() {
            Tone::Notice
                .says("The finish is the centre, not the G marks; --finish marked uses those.")
        } else {
            Tone::Quiet.says("It must find the centre, and knows only the walls that it has seen.")
        })
    }

    fn reset_button(&mut self) {
        self.press_reset();
    }
}

impl Setup<MouseReferee> {
    /// Sets up the built-in `best` mouse in a contest-style maze.
    pub fn best_mouse(cells: Size, seed: u64) -> Self {
        Self {
            bot: Bot::built_in(mouse::USUAL_BOT),
            seed,
            limits: MouseReferee::usual_limits(),
            referee: Box::new(move |seed| {
                Ok(mouse::Rules::default().for_seed(cells, seed)?.with_sketch())
            }),
        }
    }
}

/// The message for a game in which the bot answers once, with a list of moves.
fn answer_message(length: Option<usize>) -> Message {
    Tone::Quiet.says(match length {
        Some(length) => format!("Playing its answer of {}.", counted(length, "move")),
        None => "The bot is thinking…".to_owned(),
    })
}
