use parlour_core::text::counted;
use parlour_core::{Direction, Point};
use parlour_pacman::{Action, CellKind, Game as Pacman, GhostState, GhostView, Phase};

use super::rules::{Heard, Next, Rules, Ruling, look_up};
use crate::protocol::{self, Actor, Ghost, PacmanStart, PacmanTurn, Position, Way, position};
use crate::{Game, Referee, Verdict};

const MAX_TICKS: u64 = 36_000;
/// A standing Pac-Man is asked this often.
const STANDING_TICKS: u32 = 8;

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
    game: Pacman,
    /// Whether the bot should be asked as soon as no pause is in the way.
    is_turn_due: bool,
    ticks_standing: u32,
    eaten: Vec<Position>,
}

impl PacmanReferee {
    /// Referees `game`, which has just begun.
    pub fn new(game: Pacman) -> Self {
        Self {
            game,
            is_turn_due: true,
            ticks_standing: 0,
            eaten: Vec::new(),
        }
    }

    /// The game as it stands.
    pub fn pacman(&self) -> &Pacman {
        &self.game
    }

    fn ruling(&self) -> Option<Ruling> {
        let left = || counted(self.game.pellets_left() as usize, "pellet");
        let (verdict, detail) = match self.game.phase() {
            Phase::Cleared => (
                Verdict::Solved,
                format!(
                    "it cleared the level, with {} of its lives",
                    self.game.lives()
                ),
            ),
            Phase::GameOver => (
                Verdict::Failed,
                format!("it lost its last life with {} left", left()),
            ),
            _ if self.game.ticks() >= MAX_TICKS => (
                Verdict::Failed,
                format!("it still had {} left after {MAX_TICKS} ticks", left()),
            ),
            _ => return None,
        };
        Some(Ruling::new(verdict, detail))
    }

    fn tick(&mut self) {
        let was_ready = self.game.phase() == Phase::Ready;
        let is_standing = self.game.phase() == Phase::Playing && !self.game.pacman().is_moving;
        let events = self.game.tick();

        self.ticks_standing += u32::from(is_standing);
        self.is_turn_due |=
            was_ready || events.reached_cell || self.ticks_standing >= STANDING_TICKS;
        if events.ate_pellet {
            self.eaten.push(position(self.game.pacman().cell));
        }
    }

    fn turn(&mut self) -> PacmanTurn {
        let (game, pacman) = (&self.game, self.game.pacman());
        PacmanTurn {
            score: game.score(),
            lives: game.lives(),
            pacman: Actor {
                at: position(pacman.cell),
                heading: Way(pacman.heading),
            },
            ghosts: game.ghosts().map(ghost_of).collect(),
            eaten: std::mem::take(&mut self.eaten),
            fruit: game.fruit().map(|(_, at)| position(at)),
            legal: game.open_ways().iter().map(Way).collect(),
        }
    }
}

fn ghost_of(ghost: GhostView) -> Ghost {
    Ghost {
        name: ghost.name.name().to_lowercase(),
        at: position(ghost.actor.cell),
        heading: Way(ghost.actor.heading),
        state: match ghost.state {
            GhostState::House => protocol::GhostState::House,
            GhostState::Scatter => protocol::GhostState::Scatter,
            GhostState::Chase => protocol::GhostState::Chase,
            GhostState::Frightened => protocol::GhostState::Frightened,
            GhostState::Eyes => protocol::GhostState::Eyes,
        },
    }
}

impl Referee for PacmanReferee {
    fn game(&self) -> Game {
        Game::Pacman
    }

    fn score(&self) -> f64 {
        self.game.score() as f64
    }
}

impl Rules for PacmanReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        let level = self.game.level();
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
        if let Some(ruling) = self.ruling() {
            return Next::Over(ruling);
        }
        if self.is_turn_due && self.game.phase() == Phase::Playing {
            self.is_turn_due = false;
            self.ticks_standing = 0;
            protocol::write_turn(out, self.turn());
            return Next::Listen;
        }
        self.tick();
        Next::Moved
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        match look_up(line, &ANSWERS) {
            Ok(Some(way)) => self.game.apply(Action::Steer(way)),
            Ok(None) => {}
            Err(ruling) => return Heard::Over(ruling),
        }
        Heard::Answer
    }
}
