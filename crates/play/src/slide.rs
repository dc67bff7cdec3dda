//! The sliding puzzle: one puzzle after another, with a picture and the player's records.

mod advisor;
mod colours;
mod glide;
pub mod history;
mod keys;
mod puzzle;
pub mod replay;
mod results;
mod review;
mod snapshot;
mod solve;
mod view;

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::{Direction, Point, Size};
use parlour_slide::{Action, Board, Phase, Picture, Shuffle};

pub use self::advisor::{AdviceJob, Plan, find_plans};
pub use self::colours::Colours;
pub use self::glide::Glides;
use self::history::SolveList;
pub use self::puzzle::Start;
use self::puzzle::{Help, Puzzle};
use self::replay::SlideReplay;
pub use self::results::NewBests;
use self::results::Results;
pub use self::review::Review;
pub use self::snapshot::Snapshot;
pub use self::solve::{Solve, pace, pace_in_words};
pub use self::view::View;
use crate::keys::Binding;
use crate::stored::SlideRecord;
use crate::{Activity, Next, Platform, next_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Slide(Direction),
    /// Any other action on the puzzle, such as touching a tile or undoing a move.
    Move(Action),
    /// The pointer has come to this cell, with no button held. In the speed mode, the blank follows
    /// the pointer once that has been on it.
    Hover(Point),
    /// A finger or a held button has come to this cell. In the speed mode, the blank follows.
    Drag(Point),
    Hint,
    /// Lets the solver play, or stops it.
    Solve,
    Numbers,
    NextColours,
    /// Shows only the numbers, in these colours. With none, it shows the picture.
    ShowColours(Option<Colours>),
    /// Starts a new game in the speed mode, or leaves that mode.
    SpeedMode,
    /// Opens the replay of the last solve.
    Replay,
    /// Opens the list of solves.
    Solves,
    NextPicture,
    /// Shows this picture. With none, it shows the photo that the player has given the front end.
    ShowPicture(Option<Picture>),
    NewGame,
    /// A new game of this size, with this kind of shuffle.
    NewGameOf(Size, Shuffle),
    NextShuffle,
    /// A new game with this many more rows and columns.
    Resize(isize),
    Quit,
}

impl Command {
    /// Whether it would cost the player the solve that they are in the middle of.
    fn forfeits(self) -> bool {
        matches!(
            self,
            Self::Hint
                | Self::Solve
                | Self::Move(Action::Rewind)
                | Self::NewGame
                | Self::NewGameOf(..)
                | Self::NextShuffle
                | Self::Resize(_)
                | Self::SpeedMode
                | Self::Quit
        )
    }
}

/// The pictures that a seed chooses from. Do not add new ones here, because that would change which
/// picture each seed gets.
const PICTURES_BY_SEED: [Picture; 4] = [
    Picture::Balloon,
    Picture::Sunset,
    Picture::Planet,
    Picture::Lighthouse,
];

/// What the player has asked the tiles to show.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// Whether the player has given the front end a photo of their own.
    pub has_photo: bool,
    pub picture: Option<Picture>,
    pub has_numbers: bool,
    pub colours: Option<Colours>,
}

pub struct SlideGame {
    platform: Platform,
    puzzle: Puzzle,
    results: Results,
    has_photo: bool,
    /// If there is no picture, the photo is shown.
    picture: Option<Picture>,
    /// Whether the tiles show their numbers. It is `None` until the player or the front end has
    /// chosen.
    has_numbers: Option<bool>,
    colours: Option<Colours>,
    is_speed_mode: bool,
    /// Whether the blank follows the pointer.
    is_blank_held: bool,
    /// A command that would forfeit a solve in the speed mode, and so must be given again.
    doubted: Option<Command>,
}

impl SlideGame {
    pub fn new(platform: &Platform, start: Start, look: Look) -> Result<Self> {
        let by_seed = match start {
            Start::Shuffled { seed, .. } => {
                PICTURES_BY_SEED[(seed % PICTURES_BY_SEED.len() as u64) as usize]
            }
            Start::Board(_) => Picture::ALL[0],
        };

        Ok(Self {
            puzzle: Puzzle::new(platform, start)?,
            results: Results::new(platform.data.slide_records()),
            platform: platform.clone(),
            has_photo: look.has_photo,
            picture: look.picture.or((!look.has_photo).then_some(by_seed)),
            has_numbers: look.has_numbers.then_some(true),
            colours: look.colours,
            is_speed_mode: false,
            is_blank_held: false,
            doubted: None,
        })
    }

    /// Plays this very puzzle in the speed mode.
    #[must_use]
    pub fn in_speed_mode(mut self) -> Self {
        self.enter_speed_mode();
        self
    }

    pub fn keys(&self) -> &'static [Binding<Command>] {
        if self.is_speed_mode {
            keys::SPEED
        } else {
            keys::USUAL
        }
    }

    /// Says whether the tiles should be numbered, if the player has not chosen. A front end that
    /// cannot show the picture well asks for numbers.
    pub fn suggest_numbers(&mut self, has_numbers: bool) {
        self.has_numbers.get_or_insert(has_numbers);
    }

    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        let size = self.puzzle.start.size();
        let shuffle = self.puzzle.start.shuffle().unwrap_or_default();

        if !self.is_meant(command) {
            return Ok(Next::Stay);
        }

        match command {
            Command::Slide(way) => {
                self.is_blank_held = false;
                self.play(Action::Slide(way))?;
            }
            Command::Hover(cell) => {
                self.is_blank_held |= cell == self.puzzle.state.board().blank();
                if self.is_blank_held {
                    self.lead_blank_to(cell)?;
                }
            }
            Command::Drag(cell) => self.lead_blank_to(cell)?,
            Command::Move(Action::Touch(cell)) if self.is_speed_mode => self.lead_blank_to(cell)?,
            Command::Move(action) => self.play(action)?,
            Command::NextColours => {
                let choices = [None, Some(Colours::Fringe), Some(Colours::Rows)];
                self.colours = next_of(&choices, self.colours);
            }
            Command::ShowColours(colours) => self.colours = colours,
            Command::SpeedMode if self.is_speed_mode => self.is_speed_mode = false,
            Command::SpeedMode => {
                self.start_afresh(size, Shuffle::Uniform)?;
                self.enter_speed_mode();
            }
            // The clock would stand still behind another screen.
            Command::Replay | Command::Solves if self.is_racing() => {}
            Command::Replay => {
                let replay = SlideReplay::new(&self.platform, self.last_solve()?, self.colours);
                return Ok(Next::open(Activity::SlideReplay(replay)));
            }
            Command::Solves => {
                let is_this = |record: &SlideRecord| record.is_for(size, shuffle);
                let list = SolveList::open(&self.platform, self.colours, is_this)?;
                return Ok(Next::open(Activity::SlideSolves(list)));
            }
            Command::Hint => self.puzzle.ask(Help::Hint),
            Command::Solve => self.puzzle.ask(Help::Solving),
            Command::Numbers => self.has_numbers = Some(self.has_numbers != Some(true)),
            Command::NextPicture => {
                let mut choices: Vec<_> = Picture::ALL.iter().copied().map(Some).collect();
                choices.extend(self.has_photo.then_some(None));
                if self.colours.take().is_none() {
                    self.picture = next_of(&choices, self.picture);
                }
            }
            Command::ShowPicture(picture) => {
                self.has_photo |= picture.is_none();
                self.picture = picture;
                self.colours = None;
            }
            Command::NewGameOf(size, shuffle) => self.start_afresh(size, shuffle)?,
            Command::NewGame => self.start_afresh(size, shuffle)?,
            Command::NextShuffle => self.start_afresh(size, next_of(Shuffle::ALL, shuffle))?,
            Command::Resize(by) => {
                let [width, height] =
                    [size.width, size.height].map(|side| side.saturating_add_signed(by));
                if let Ok(board) = Board::goal(Size::new(width, height)) {
                    self.start_afresh(board.size(), shuffle)?;
                }
            }
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.puzzle.wake_after()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.puzzle.advance(elapsed);
    }

    pub fn close(&mut self) -> Result<()> {
        self.results.close()
    }

    fn enter_speed_mode(&mut self) {
        self.is_speed_mode = true;
        self.colours.get_or_insert(Colours::Fringe);
    }

    fn is_racing(&self) -> bool {
        self.is_speed_mode && self.puzzle.is_under_way()
    }

    /// Whether to obey `command`. One that would forfeit a race must be given twice in a row.
    fn is_meant(&mut self, command: Command) -> bool {
        if command.forfeits() && self.is_racing() && self.doubted != Some(command) {
            self.doubted = Some(command);
            return false;
        }
        // A pointer that only rests on the board sends these without end.
        if !matches!(command, Command::Hover(_)) {
            self.doubted = None;
        }
        true
    }

    fn play(&mut self, action: Action) -> Result<()> {
        self.doubted = None;
        let played = self.puzzle.play(action, &mut self.results);
        if self.is_speed_mode {
            self.puzzle.glides = Glides::default();
        }
        played
    }

    /// Slides the run of tiles between the blank and `cell`, in the speed mode. Unlike a touch, it
    /// never undoes a move.
    fn lead_blank_to(&mut self, cell: Point) -> Result<()> {
        let blank = self.puzzle.state.board().blank();
        if self.is_speed_mode && (cell.x == blank.x) != (cell.y == blank.y) {
            self.is_blank_held = true;
            self.play(Action::Touch(cell))?;
        }
        Ok(())
    }

    /// The solve that has just ended, or else the last one of this size and shuffle.
    fn last_solve(&self) -> Result<Solve> {
        let (state, record) = (&self.puzzle.state, self.puzzle.record.as_ref());
        if state.phase() == Phase::Solved && !state.moves().is_empty() {
            return Ok(self.puzzle.solve());
        }
        let last = record.and_then(|record| record.solves.last());
        last.context("solve the puzzle first, and then you can watch it again")?
            .replay()
    }

    fn start_afresh(&mut self, size: Size, shuffle: Shuffle) -> Result<()> {
        let start = Start::Shuffled {
            size,
            shuffle,
            seed: self.platform.seeds.fresh(),
        };
        self.puzzle = Puzzle::new(&self.platform, start)?;
        self.is_blank_held = false;
        Ok(())
    }
}
