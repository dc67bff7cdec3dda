use parlour_core::text::counted;
use parlour_core::{Direction, Point};
use parlour_episode::Ending;
use parlour_episode::pacman::Episode;
use parlour_pacman::{CellKind, Game as Pacman};

use super::rules::{Heard, Next, Rules, Ruling, look_up};
use crate::protocol::{self, PacmanStart};
use crate::{Game, Referee, Verdict};

const ANSWERS: [(&str, Option<Direction>); 5] = [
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
}

impl PacmanReferee {
    /// Makes a referee for `game`, which must be a new game.
    pub fn new(game: Pacman) -> Self {
        Self {
            episode: Episode::new(game),
            answer: None,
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
        let level = self.pacman().level();
        let symbol = |x, y| match level.cell(Point::new(x, y)).kind() {
            CellKind::Wall => '%',
            CellKind::Pellet => '.',
            CellKind::Power => 'o',
            _ => ' ',
        };
        let row = |y| (0..level.size().width).map(|x| symbol(x, y)).collect();
        let rows = (0..level.size().height).map(row).collect();
        protocol::write_start(out, Game::Pacman, PacmanStart { rows });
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
