//! Plays a solve again at its own pace, and marks each move that lost ground.

use std::time::Duration;

use parlour_core::{Direction, Point};
use parlour_slide::Board;

use super::{Colours, Review, Solve};
use crate::keys::{Binding, Key};
use crate::words::{Message, Tone};
use crate::{Next, Platform};

/// The speeds to choose from, in percent of the solve's own.
pub const SPEEDS: [u32; 6] = [10, 25, 50, 100, 200, 400];
const FULL_SPEED: usize = 3;
/// How long the first board is shown before its move.
const LEAD_IN: Duration = Duration::from_millis(700);
/// A longer pause for thought is cut down to this.
const MAX_GAP: Duration = Duration::from_secs(2);
/// How often to look for the solver's verdicts.
const POLL: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub enum Command {
    /// Pauses, or plays. At the end, it plays from the start.
    Pause,
    Step(isize),
    /// Goes to the board after this many moves.
    Seek(usize),
    /// Goes to the board just before the next move that lost ground.
    NextLoss,
    PreviousLoss,
    Speed(isize),
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char(' '), Command::Pause)], ["Space", "play", "Play or pause"]),
    Binding::new(&[(Key::Arrow(Direction::Left), Command::Step(-1)), (Key::Arrow(Direction::Right), Command::Step(1))], ["← →", "step", "One move back or forward"]),
    Binding::new(&[(Key::Arrow(Direction::Up), Command::PreviousLoss), (Key::Arrow(Direction::Down), Command::NextLoss)], ["↑ ↓", "lost ground", "The last or the next move that lost ground"]),
    Binding::new(&[(Key::Char('+'), Command::Speed(1)), (Key::Char('='), Command::Speed(1)), (Key::Char('-'), Command::Speed(-1))], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Home, Command::Seek(0)), (Key::End, Command::Seek(usize::MAX))], ["Home End", "", "The first or the last board"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

pub struct SlideReplay {
    solve: Solve,
    colours: Colours,
    review: Review,
    board: Board,
    made: usize,
    /// How much of the solve's own time has passed since the last move.
    waited: Duration,
    is_paused: bool,
    speed: usize,
}

pub struct View<'a> {
    pub solve: &'a Solve,
    pub colours: Colours,
    pub review: &'a Review,
    pub board: &'a Board,
    /// How many moves have been made.
    pub made: usize,
    pub is_playing: bool,
    /// One of [`SPEEDS`].
    pub speed: u32,
}

impl View<'_> {
    /// When the last move was made, if the solve has its times.
    pub fn time(&self) -> Option<Duration> {
        let last = self.made.saturating_sub(1);
        self.solve.has_times().then(|| self.solve.time_of(last))
    }

    /// The tile that moves next, and its way, if that move loses ground.
    pub fn mistake(&self) -> Option<(Point, Direction)> {
        let way = *self.solve.moves().get(self.made)?;
        let tile = self.board.mover(way)?;
        self.review.lost_ground(self.made).then_some((tile, way))
    }

    /// The move that the solver would make in place of [`Self::mistake`].
    pub fn better(&self) -> Option<(Point, Direction)> {
        let way = self.mistake().and(self.review.best_move(self.made))?;
        Some((self.board.mover(way)?, way))
    }

    /// What to say of the next move.
    pub fn comment(&self) -> Message {
        let name = |way: Direction| {
            let cell = self.board.mover(way).unwrap_or(self.board.blank());
            format!(
                "{} {way}",
                self.board.tiles()[self.board.size().index_of(cell)]
            )
        };
        let Some(&way) = self.solve.moves().get(self.made) else {
            return Tone::Won.says("Solved");
        };
        match self.better() {
            Some((_, best)) => {
                Tone::Bad.says(format!("{} loses ground. Best: {}", name(way), name(best)))
            }
            None if self.made < self.review.first_move() => {
                Tone::Quiet.says("Too many tiles are left for the solver")
            }
            None if self.review.distance(self.made + 1).is_none() => Tone::Quiet.says("Thinking…"),
            None => Tone::Good.says(format!("{} is as good as any", name(way))),
        }
    }
}

impl SlideReplay {
    pub fn new(platform: &Platform, solve: Solve, colours: Option<Colours>) -> Self {
        Self {
            review: Review::start(&solve, &*platform.worker),
            board: solve.board().clone(),
            solve,
            colours: colours.unwrap_or(Colours::Fringe),
            made: 0,
            waited: Duration::ZERO,
            is_paused: false,
            speed: FULL_SPEED,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            solve: &self.solve,
            colours: self.colours,
            review: &self.review,
            board: &self.board,
            made: self.made,
            is_playing: self.next_gap().is_some(),
            speed: SPEEDS[self.speed],
        }
    }

    pub fn apply(&mut self, command: Command) -> Next {
        let made = self.made;
        let stop_at = match command {
            Command::Pause if made == self.solve.moves().len() => {
                self.seek(0);
                self.is_paused = false;
                None
            }
            Command::Pause => {
                self.is_paused = !self.is_paused;
                None
            }
            Command::Speed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
                None
            }
            Command::Step(by) => Some(made.saturating_add_signed(by)),
            Command::Seek(made) => Some(made),
            Command::NextLoss => self.review.losses().find(|&index| index > made),
            Command::PreviousLoss => self.review.losses().rfind(|&index| index < made),
            Command::Quit => return Next::Leave,
        };
        if let Some(made) = stop_at {
            self.seek(made);
            self.is_paused = true;
        }
        Next::Stay
    }

    pub fn wake_after(&self) -> Option<Duration> {
        let next_move = self.next_gap().map(|gap| {
            // The extra millisecond makes up for rounding.
            gap.saturating_sub(self.waited) * 100 / SPEEDS[self.speed] + Duration::from_millis(1)
        });
        let poll = self.review.is_thinking().then_some(POLL);
        next_move.into_iter().chain(poll).min()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.review.listen();
        let mut waited = self.waited + elapsed * SPEEDS[self.speed] / 100;
        while let Some(gap) = self.next_gap() {
            if waited < gap {
                self.waited = waited;
                break;
            }
            waited -= gap;
            self.seek(self.made + 1);
        }
    }

    /// The time between the last move and the next, unless the replay stands still.
    fn next_gap(&self) -> Option<Duration> {
        let is_playing = !self.is_paused && self.made < self.solve.moves().len();
        is_playing.then(|| match self.made.checked_sub(1) {
            None => LEAD_IN,
            Some(last) => MAX_GAP.min(self.solve.time_of(self.made) - self.solve.time_of(last)),
        })
    }

    fn seek(&mut self, made: usize) {
        let moves = self.solve.moves();
        while self.made < made.min(moves.len()) {
            self.board.slide(moves[self.made]);
            self.made += 1;
        }
        while self.made > made {
            self.made -= 1;
            self.board.slide(moves[self.made].opposite());
        }
        self.waited = Duration::ZERO;
    }
}
