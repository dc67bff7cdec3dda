//! Watching a recorded game, forwards and back.

use std::fmt;
use std::time::Duration;

use parlour_core::Direction;
use parlour_pacman::{Events, Game, Recording, Replay, TICKS_PER_SECOND};

use super::TICK_RATES;
use crate::Next;
use crate::keys::{Binding, Key};
use crate::timing::Playback;

const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
/// Limits how much of the game one frame replays to reach a distant tick, so that the screen does
/// not freeze. Each tick costs one unit for each cell of the level, since a ghost may search them
/// all.
const MAX_WINDING_WORK: u64 = 20_000_000;

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    /// Goes this many ticks on, or back if it is negative.
    Skip(i64),
    /// Does the same as `Skip`, and also pauses.
    Step(i64),
    /// Goes to the tick with this number.
    Seek(u64),
    Faster,
    Slower,
    Targets,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char(' '), Command::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Skip(-SKIP_TICKS)), (Key::Arrow(Direction::Right), Command::Skip(SKIP_TICKS))], ["←→", "seek", "Five seconds back or on, or click the bar"]),
    Binding::new(&[(Key::Char('.'), Command::Step(1)), (Key::Char(','), Command::Step(-1))], [", .", "step", "One tick back or on"]),
    Binding::new(&[(Key::Home, Command::Skip(i64::MIN)), (Key::End, Command::Skip(i64::MAX))], ["Home End", "", "To the start or the end"]),
    Binding::new(&[(Key::Char('+'), Command::Faster), (Key::Char('='), Command::Faster), (Key::Char('-'), Command::Slower)], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Char('t'), Command::Targets)], ["t", "targets", "Show each ghost's target and route"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

pub struct ReplayViewer {
    replay: Replay,
    playback: Playback,
    shows_targets: bool,
    /// The latest tick that has been shown. Any earlier tick can be reached at once.
    furthest: u64,
    /// The tick to fast-forward to, when it is too far away to reach in one frame.
    winding_to: Option<u64>,
    events: Events,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// A speed of 1 is the speed at which the game was played.
    Playing {
        speed: f64,
    },
    Paused,
    /// The replay is fast-forwarding to a distant tick.
    Winding,
    Ended,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Playing { speed } => write!(f, "▶ {speed}×"),
            Self::Paused => f.write_str("Paused"),
            Self::Winding => f.write_str("Winding"),
            Self::Ended => f.write_str("The end"),
        }
    }
}

pub struct View<'a> {
    pub game: &'a Game,
    /// How many ticks the whole recording has.
    pub length: u64,
    pub state: State,
    /// The speed at which it plays when it is not paused.
    pub speed: f64,
    pub shows_targets: bool,
    /// What happened during the last [`ReplayViewer::advance`], unless it was faster than life.
    pub events: Events,
    /// How much of the time to the next tick has passed, from 0 to 1, for drawing smoothly.
    pub tick_fraction: f32,
}

impl ReplayViewer {
    pub fn new(recording: &Recording) -> Self {
        Self {
            replay: Replay::new(recording),
            playback: Playback::new(TICK_RATES, TICKS_PER_SECOND),
            shows_targets: false,
            furthest: 0,
            winding_to: None,
            events: Events::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        let speed = f64::from(self.playback.rate()) / f64::from(TICKS_PER_SECOND);
        let state = if self.is_at_end() {
            State::Ended
        } else if self.winding_to.is_some() {
            State::Winding
        } else if self.playback.is_paused {
            State::Paused
        } else {
            State::Playing { speed }
        };
        View {
            game: self.replay.game(),
            length: self.replay.length(),
            state,
            speed,
            shows_targets: self.shows_targets,
            events: self.events,
            tick_fraction: self.playback.fraction(),
        }
    }

    pub fn apply(&mut self, command: Command) -> Next {
        match command {
            Command::Pause if self.is_at_end() => {
                self.seek(0);
                self.playback.is_paused = false;
            }
            Command::Pause if self.winding_to.is_some() => self.pause(),
            Command::Pause => self.playback.toggle_pause(),
            Command::Skip(ticks) => self.skip(ticks),
            Command::Step(ticks) => {
                self.playback.is_paused = true;
                self.skip(ticks);
            }
            Command::Seek(tick) => self.seek(tick),
            Command::Faster => self.playback.change_speed(1),
            Command::Slower => self.playback.change_speed(-1),
            Command::Targets => self.shows_targets = !self.shows_targets,
            Command::Quit => return Next::Leave,
        }
        Next::Stay
    }

    pub fn pause(&mut self) {
        self.winding_to = None;
        self.playback.is_paused = true;
    }

    pub fn wake_after(&self) -> Option<Duration> {
        if self.winding_to.is_some() {
            return Some(Duration::from_millis(1));
        }
        self.playback.wake_after().filter(|_| !self.is_at_end())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.events = Events::default();
        if let Some(tick) = self.winding_to {
            self.seek(tick);
        } else if !self.is_at_end() {
            let ticks = self.playback.steps(elapsed);
            if self.playback.rate() > TICKS_PER_SECOND {
                return self.skip(ticks.into());
            }
            for _ in 0..ticks {
                self.events += self.replay.tick();
            }
            self.furthest = self.furthest.max(self.replay.game().ticks());
        }
    }

    fn is_at_end(&self) -> bool {
        self.replay.game().ticks() == self.replay.length()
    }

    fn seek(&mut self, tick: u64) {
        let cells = self.replay.game().level().size().area() as u64;
        let wanted = tick.min(self.replay.length());
        let reached = wanted.min(self.furthest + MAX_WINDING_WORK / cells);

        self.replay.seek(reached);
        self.furthest = self.furthest.max(reached);
        self.winding_to = (reached < wanted).then_some(wanted);
    }

    fn skip(&mut self, ticks: i64) {
        self.seek(self.replay.game().ticks().saturating_add_signed(ticks));
    }
}
