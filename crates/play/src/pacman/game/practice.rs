//! What a practice game has that a real one lacks: rewinding and slow motion.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_pacman::{Phase, Recording, TICKS_PER_SECOND};

use super::{Command, Mode, PacmanGame};
use crate::pacman::TICK;

/// The speeds to choose from, in percent.
const SPEEDS: [u32; 4] = [25, 50, 75, 100];
/// One rewind goes back at least this many ticks of play, and less than twice as many.
const STEP_TICKS: u64 = TICKS_PER_SECOND as u64;
/// That makes five minutes.
const MAX_STEPS: usize = 300;

pub(super) struct Practice {
    /// The game as it was after each second of play, with the latest last.
    earlier: VecDeque<Recording>,
    /// How many ticks have been played since the latest of those.
    ticks_since: u64,
    speed: usize,
    /// After a rewind, the game stands still until the player steers.
    pub is_waiting: bool,
}

impl Practice {
    pub fn new(recording: &Recording) -> Self {
        Self {
            earlier: VecDeque::from([recording.clone()]),
            ticks_since: 0,
            speed: SPEEDS.len() - 1,
            is_waiting: false,
        }
    }

    pub fn percent(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// How long a tick takes.
    pub fn tick(&self) -> Duration {
        TICK * 100 / self.percent()
    }

    /// Call this after each tick. Pauses do not count, so one rewind after a death undoes it.
    pub fn follow(&mut self, recording: &Recording) {
        self.ticks_since += u64::from(recording.game().phase() == Phase::Playing);
        if self.ticks_since == STEP_TICKS {
            self.ticks_since = 0;
            self.earlier.push_back(recording.clone());
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MAX_STEPS));
        }
    }

    pub fn rewind(&mut self, recording: &mut Recording) {
        self.earlier.truncate((self.earlier.len() - 1).max(1));
        if let Some(earlier) = self.earlier.back() {
            recording.clone_from(earlier);
        }
        (self.ticks_since, self.is_waiting) = (0, true);
    }
}

impl PacmanGame {
    /// Makes it a practice game from here on, with rewinding and slow motion.
    #[must_use]
    pub fn practising(self) -> Self {
        Self {
            practice: Some(Practice::new(&self.recording)),
            ..self
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.practice
            .as_ref()
            .is_some_and(|practice| practice.is_waiting)
    }

    pub(super) fn tick(&self) -> Duration {
        self.practice.as_ref().map_or(TICK, Practice::tick)
    }

    /// Does what `command` means in a practice game, and returns whether that is all of it.
    pub(super) fn practise(&mut self, command: Command) -> bool {
        let Some(practice) = &mut self.practice else {
            return false;
        };
        match command {
            Command::Rewind => {
                practice.rewind(&mut self.recording);
                self.mode = Mode::Playing;
            }
            Command::Speed(by) => practice.change_speed(by),
            // A save could be loaded as a real game.
            Command::Save => {}
            Command::Steer(_) => {
                practice.is_waiting = false;
                return false;
            }
            _ => return false,
        }
        true
    }
}
