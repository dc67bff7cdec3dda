//! The sliding puzzle: one puzzle after another, with a picture and the player's records.

mod advisor;
mod glide;
mod puzzle;
mod results;
mod snapshot;
mod view;

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Direction, Size};
use parlour_slide::{Action, Board, Picture, Shuffle};

pub use self::advisor::{AdviceJob, Plan, find_plans};
pub use self::glide::Glides;
pub use self::puzzle::Start;
use self::puzzle::{Help, Puzzle};
pub use self::results::NewBests;
use self::results::Results;
pub use self::snapshot::Snapshot;
pub use self::view::View;
use crate::keys::{Binding, Key, arrows};
use crate::{Next, Platform, next_of};

#[derive(Clone, Copy)]
pub enum Command {
    Slide(Direction),
    /// Any other action on the puzzle, such as touching a tile or undoing a move.
    Move(Action),
    Hint,
    /// Lets the solver play, or stops it.
    Solve,
    Numbers,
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

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Slide, Key::Arrow), ["←↑↓→", "slide", "Move a tile that way; a click slides a whole run"]),
    Binding::new(&[(Key::Char('u'), Command::Move(Action::Undo)), (Key::Backspace, Command::Move(Action::Undo))], ["u", "undo", "Undo, or click the blank"]),
    Binding::new(&[(Key::Char('y'), Command::Move(Action::Redo)), (Key::Ctrl('r'), Command::Move(Action::Redo))], ["y", "redo", "Redo"]),
    Binding::new(&[(Key::Char('h'), Command::Hint)], ["h", "hint", "Show the best move, and how many remain"]),
    Binding::new(&[(Key::Char('s'), Command::Solve)], ["s", "solve", "Play the solution, or stop it"]),
    Binding::new(&[(Key::Char('n'), Command::Numbers)], ["n", "numbers", "Show or hide the tiles' numbers"]),
    Binding::new(&[(Key::Char('r'), Command::NewGame)], ["r", "new", "A new game"]),
    Binding::new(&[(Key::Char('b'), Command::Move(Action::Rewind))], ["b", "rewind", "Take back every move and the scramble"]),
    Binding::new(&[(Key::Char('p'), Command::NextPicture)], ["p", "picture", "The next picture"]),
    Binding::new(&[(Key::Char('m'), Command::NextShuffle)], ["m", "shuffle", "A new game with the other kind of shuffle"]),
    Binding::new(&[(Key::Char('+'), Command::Resize(1)), (Key::Char('='), Command::Resize(1)), (Key::Char('-'), Command::Resize(-1))], ["+ -", "size", "A new game, larger or smaller"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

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
        })
    }

    /// Says whether the tiles should be numbered, if the player has not chosen. A front end that
    /// cannot show the picture well asks for numbers.
    pub fn suggest_numbers(&mut self, has_numbers: bool) {
        self.has_numbers.get_or_insert(has_numbers);
    }

    pub fn view(&self) -> View<'_> {
        View::of(&self.puzzle, self.picture, self.has_numbers == Some(true))
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        let size = self.puzzle.start.size();
        let shuffle = self.puzzle.start.shuffle().unwrap_or_default();

        match command {
            Command::Slide(way) => self.puzzle.play(Action::Slide(way), &mut self.results)?,
            Command::Move(action) => self.puzzle.play(action, &mut self.results)?,
            Command::Hint => self.puzzle.ask(Help::Hint),
            Command::Solve => self.puzzle.ask(Help::Solving),
            Command::Numbers => self.has_numbers = Some(self.has_numbers != Some(true)),
            Command::NextPicture => {
                let mut choices: Vec<_> = Picture::ALL.iter().copied().map(Some).collect();
                choices.extend(self.has_photo.then_some(None));
                self.picture = next_of(&choices, self.picture);
            }
            Command::ShowPicture(picture) => {
                self.has_photo |= picture.is_none();
                self.picture = picture;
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

    fn start_afresh(&mut self, size: Size, shuffle: Shuffle) -> Result<()> {
        let start = Start::Shuffled {
            size,
            shuffle,
            seed: self.platform.seeds.fresh(),
        };
        self.puzzle = Puzzle::new(&self.platform, start)?;
        Ok(())
    }
}
