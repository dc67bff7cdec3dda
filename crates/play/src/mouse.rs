//! A micromouse's game: its rules, the colours that it paints with, and its scoreboard. It is
//! watched through [`BotWatch`](crate::bots::BotWatch).

use anyhow::{Result, anyhow};
use parlour_core::{Size, foreign, text};
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::{Effort, Finish, Mouse, contest_maze};
use parlour_maze::{Format, Hints, Maze, Reading};

/// The built-in mouse that runs unless the player chooses another.
pub const USUAL_BOT: &str = "best";

/// The rules that the player has chosen. A rule that is `None` has its usual value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub finish: Option<Finish>,
    pub max_moves: Option<u64>,
}

impl Rules {
    pub fn for_maze(self, maze: Maze) -> Result<MouseReferee> {
        let mouse = Mouse::new(maze, self.finish.unwrap_or_default())?;
        let max_moves = self.max_moves.unwrap_or(MouseReferee::DEFAULT_MAX_MOVES);
        Ok(MouseReferee::new(mouse).with_max_moves(max_moves))
    }

    /// Makes the referee of a contest-style maze, whose finish is always its centre.
    pub fn for_seed(self, cells: Size, seed: u64) -> Result<MouseReferee> {
        let finish = Some(Finish::Centre);
        Self { finish, ..self }.for_maze(contest_maze(cells, seed)?)
    }
}

/// Reads a maze of cells from the file called `name`. It may be in any format but a picture.
pub fn read_maze(name: &str, bytes: &[u8]) -> Result<Maze> {
    let mut hints = Hints::default();
    hints.needs_cells = true;
    hints.named_format = name
        .rsplit_once('.')
        .and_then(|(_, extension)| Format::from_name(extension));

    // The reader's own message would offer pictures, which this function cannot read.
    let explain = |error| match foreign::kind_of(&text::decode(bytes.to_vec())) {
        Some(kind) => anyhow!("it is {kind}, and not a maze written as text or as numbers"),
        None => anyhow::Error::new(error),
    };
    Ok(Reading::new(bytes, &hints).map_err(explain)?.into_maze())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Black,
    Blue,
    Grey,
    Cyan,
    Green,
    Orange,
    Red,
    White,
    Yellow,
    Violet,
}

/// A colour that a mouse has painted on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub hue: Hue,
    pub is_dark: bool,
}

impl Paint {
    /// The colour that a letter stands for in the mms simulator. A capital gives a darker one.
    pub fn of(letter: char) -> Self {
        let hue = match letter.to_ascii_lowercase() {
            'b' => Hue::Blue,
            'a' => Hue::Grey,
            'c' => Hue::Cyan,
            'g' => Hue::Green,
            'o' => Hue::Orange,
            'r' => Hue::Red,
            'w' => Hue::White,
            'y' => Hue::Yellow,
            'v' => Hue::Violet,
            _ => Hue::Black,
        };
        Self {
            hue,
            is_dark: letter.is_ascii_uppercase(),
        }
    }
}

/// The figures that are shown beside the maze.
pub struct Scoreboard {
    /// It is `None` until the mouse has finished a run.
    pub score: Option<f64>,
    /// Each row's name and its figures, if it has any yet.
    pub efforts: [(&'static str, Option<Effort>); 3],
}

impl Scoreboard {
    pub fn of(referee: &MouseReferee) -> Self {
        let tally = referee.mouse().tally();
        Self {
            score: tally.best_run.map(|_| tally.score()),
            efforts: [
                ("This run", Some(tally.current_run)),
                ("Best run", tally.best_run),
                ("In all", Some(tally.total)),
            ],
        }
    }
}
