use std::time::Duration;

use parlour_core::Direction;
use parlour_core::text::counted;
use parlour_episode::Ending;
use parlour_episode::pacman::Episode;
use parlour_pacman::{Action, Game as Pacman};

use super::rules::{Consulted, Heard, Next, Rules, Ruling, look_up};
use crate::protocol::{self, PacmanStart};
use crate::{Bot, BotError, Game, GhostOrders, Ghosts, Limits, Referee, Verdict};

pub(super) const ANSWERS: [(&str, Option<Direction>); 5] = [
    ("up", Some(Direction::Up)),
    ("down", Some(Direction::Down)),
    ("left", Some(Direction::Left)),
    ("right", Some(Direction::Right)),
    ("none", None),
];

/// The bot steers Pac-Man at each cell, until the level is cleared. A step is a tick.
#[derive(Clone, Debug)]
pub struct PacmanReferee {
    episode: Episode,
    /// The bot's answer, until it is played. The answer `none` is `Some(None)`.
    answer: Option<Option<Direction>>,
    ghosts: Option<Bot>,
}

impl PacmanReferee {
    /// Makes a referee for `game`, which must be a new game.
    pub fn new(game: Pacman) -> Self {
        Self {
            episode: Episode::new(game),
            answer: None,
            ghosts: None,
        }
    }

    /// Lets `bot` steer the ghosts. If that bot fails, the match ends with its verdict, and
    /// [`Match::have_ghosts_failed`](crate::Match::have_ghosts_failed) is true.
    #[must_use]
    pub fn with_ghosts(self, bot: Bot) -> Self {
        Self {
            ghosts: Some(bot),
            ..self
        }
    }

    /// The current state of the game.
    pub fn pacman(&self) -> &Pacman {
        self.episode.game()
    }

    fn ruling(&self, ending: Ending) -> Ruling {
        let lives = self.pacman().lives();
        let left = counted(self.pacman().pellets_left() as usize, "pellet");
        match ending {
            Ending::Solved => Ruling::new(
                Verdict::Solved,
                format!("it cleared the level, with {lives} of its lives"),
            ),
            Ending::OutOfTime => Ruling::new(
                Verdict::Failed,
                format!(
                    "it still had {left} left after {} ticks",
                    Episode::MAX_TICKS
                ),
            ),
            _ => Ruling::new(
                Verdict::Failed,
                format!("it lost its last life with {left} left"),
            ),
        }
    }
}

impl Referee for PacmanReferee {
    fn game(&self) -> Game {
        Game::Pacman
    }

    fn score(&self) -> f64 {
        self.pacman().score() as f64
    }
}

impl Rules for PacmanReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        protocol::write_start(out, Game::Pacman, PacmanStart::of(self.pacman()));
    }

    fn start_ghosts(&self, limits: Limits) -> Result<Option<Ghosts>, BotError> {
        let start = |bot| Ghosts::start(self.pacman(), bot, limits);
        self.ghosts.as_ref().map(start).transpose()
    }

    fn consult(&mut self, ghosts: &mut Ghosts, patience: Duration) -> Consulted {
        // Pac-Man moves first, since his move can change which ghosts have a choice.
        let awaits_pacman = self.episode.is_turn_due() && self.answer.is_none();
        if awaits_pacman || self.episode.ending().is_some() {
            return Consulted::Done;
        }
        if let Some(way) = self.answer.as_mut().and_then(Option::take) {
            self.episode.apply(Action::Steer(way));
        }

        match ghosts.orders(self.pacman(), patience) {
            GhostOrders::Ready(orders) => {
                orders
                    .into_iter()
                    .for_each(|order| self.episode.apply(order));
                Consulted::Done
            }
            GhostOrders::Waiting => Consulted::Waiting,
            GhostOrders::Failed(outcome) => Consulted::Failed(outcome),
        }
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        if let Some(ending) = self.episode.ending() {
            return Next::Over(self.ruling(ending));
        }
        if self.episode.is_turn_due() && self.answer.is_none() {
            protocol::write_turn(out, self.episode.observe());
            return Next::Listen;
        }
        self.episode.tick(self.answer.take().flatten());
        Next::Moved
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        match look_up(line, &ANSWERS) {
            Ok(way) => self.answer = Some(way),
            Err(ruling) => return Heard::Over(ruling),
        }
        Heard::Answer
    }
}
