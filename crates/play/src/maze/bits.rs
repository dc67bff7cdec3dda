//! A maze as the classic exercise keeps it, with one 32-bit integer for each row.
//!
//! The player changes tiles or integers, and sees the other change to match.

use anyhow::{Result, anyhow, bail, ensure};
use parlour_core::text::counted;
use parlour_core::{BitGrid, Direction, Point, Size, UnknownName};
use parlour_maze::classic::{BIG_MAZE, BIG_PATH};
use parlour_maze::{Format, Maze, Path, ReadError, ReadOptions, solve};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::words::{fit_in_words, route_in_words};
use crate::keys::{Binding, Key, arrows};
use crate::words::{Message, Tone};

/// The bits in an integer. It is also the most rows, so that the maze fits on a screen.
const MAX_SIDE: usize = 32;
const MAX_UNDOS: usize = 200;
const MAX_FILE_BYTES: usize = 100_000;
const VALID: &str = "the classic maze and its path are well formed";

#[derive(Clone, Copy)]
pub enum Command {
    Move(Direction),
    Choose(Point),
    /// Flips the chosen tile.
    Toggle,
    /// Chooses this tile and flips it. That begins a stroke of paint.
    ToggleAt(Point),
    /// Goes on with a stroke: this tile becomes the same as the chosen one.
    PaintAt(Point),
    Undo,
    NextLine,
    ShowLine(Line),
    /// Opens every tile inside the outer wall.
    Clear,
    /// Brings back the classic maze.
    Reset,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(arrows!(Command::Move, Key::Arrow), ["←↑↓→", "choose", "Choose a tile"]),
    Binding::new(&[(Key::Char(' '), Command::Toggle), (Key::Enter, Command::Toggle)], ["Space", "flip", "Flip the tile's bit"]),
    Binding::new(&[(Key::Char('u'), Command::Undo), (Key::Ctrl('z'), Command::Undo)], ["u", "undo", "Undo the last change"]),
    Binding::new(&[(Key::Char('p'), Command::NextLine)], ["p", "path", "Show the classic path, the shortest route or neither"]),
    Binding::new(&[(Key::Char('r'), Command::Reset)], ["r", "reset", "Bring back the classic maze"]),
];

/// What is drawn through the maze.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    Serialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Line {
    /// The exercise's own path, which stays where it is and may meet a wall.
    #[default]
    Classic,
    Shortest,
    #[strum(serialize = "none")]
    Nothing,
}

impl Line {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Shortest, Self::Nothing];
}

/// All of an editor, to bring it back later.
#[derive(Deserialize, Serialize)]
pub struct Snapshot {
    /// The width and the rows of each earlier maze, and lastly of the present one.
    mazes: Vec<(usize, Vec<i32>)>,
    chosen: Point,
    line: Line,
}

pub struct MazeBits {
    maze: Maze,
    chosen: Point,
    line: Line,
    earlier: Vec<Maze>,
}

pub struct View<'a> {
    pub maze: &'a Maze,
    /// The integer for each row.
    pub rows: Vec<i32>,
    pub chosen: Point,
    /// Which bit of its row the chosen tile is, counting from 0 on the right.
    pub bit: usize,
    /// What that bit adds to the row's integer when it is 1.
    pub worth: i32,
    pub line: Line,
    pub path: Option<Path>,
    pub can_undo: bool,
    pub is_classic: bool,
    pub message: Message,
}

impl View<'_> {
    /// What the chosen tile is in its row's integer.
    pub fn explanation(&self) -> String {
        let Self {
            chosen, bit, worth, ..
        } = self;
        format!("Tile {chosen} is bit {bit}, which is worth {worth}.")
    }
}

impl Default for MazeBits {
    fn default() -> Self {
        Self {
            maze: classic_maze(),
            chosen: Point::new(1, 1),
            line: Line::default(),
            earlier: Vec::new(),
        }
    }
}

impl MazeBits {
    /// Starts from a list of integers. Without a `width`, the maze is square.
    pub fn of_ints(list: &str, width: Option<usize>) -> Result<Self> {
        let mut bits = Self::default();
        bits.show(editable(&read_ints(list, width)?)?);
        Ok(bits)
    }

    pub fn snapshot(&self) -> Snapshot {
        let mazes = self.earlier.iter().chain([&self.maze]);
        Snapshot {
            mazes: mazes
                .map(|maze| (maze.size().width, rows_of(maze)))
                .collect(),
            chosen: self.chosen,
            line: self.line,
        }
    }

    pub fn restore(snapshot: Snapshot) -> Result<Self> {
        let mut bits = Self::default();
        for (width, rows) in &snapshot.mazes {
            bits.earlier
                .push(editable(&Maze::from_ints(rows, *width)?)?);
        }
        (bits.chosen, bits.line) = (snapshot.chosen, snapshot.line);
        ensure!(!bits.earlier.is_empty(), "the snapshot has no maze");
        bits.apply(Command::Undo)?;
        Ok(bits)
    }

    pub fn view(&self) -> View<'_> {
        let bit = self.maze.size().width - 1 - self.chosen.x;
        let (path, message) = self.path();
        View {
            maze: &self.maze,
            rows: self.rows(),
            chosen: self.chosen,
            bit,
            worth: 1 << bit,
            line: self.line,
            path,
            can_undo: !self.earlier.is_empty(),
            is_classic: self.maze == classic_maze(),
            message,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<()> {
        let size = self.maze.size();
        match command {
            Command::Move(way) => self.chosen = size.step(self.chosen, way).unwrap_or(self.chosen),
            Command::Choose(tile) | Command::ToggleAt(tile) | Command::PaintAt(tile)
                if !size.contains(tile) => {}
            Command::Choose(tile) => self.chosen = tile,
            Command::Toggle => self.apply(Command::ToggleAt(self.chosen))?,
            Command::ToggleAt(tile) => {
                self.change_to(self.with_tile(tile, !self.maze.is_wall(tile))?);
                self.chosen = tile;
            }
            Command::PaintAt(tile) => {
                self.maze = self.with_tile(tile, self.maze.is_wall(self.chosen))?;
                self.chosen = tile;
            }
            Command::Undo => {
                if let Some(maze) = self.earlier.pop() {
                    self.show(maze);
                }
            }
            Command::NextLine => self.line = crate::next_of(&Line::ALL, self.line),
            Command::ShowLine(line) => self.line = line,
            Command::Clear => {
                let walls = BitGrid::from_fn(size, |tile| size.is_on_border(tile));
                self.change_to(Maze::new(walls)?);
            }
            Command::Reset => self.change_to(classic_maze()),
        }
        Ok(())
    }

    /// Sets row `y` to the integer that the player typed. It may be signed, unsigned, hexadecimal or
    /// binary.
    pub fn set_row(&mut self, y: usize, typed: &str) -> Result<()> {
        let Size { width, height } = self.maze.size();
        ensure!(y < height, "there is no row {y}");

        let [integer] = read_ints(typed, Some(MAX_SIDE))?.to_ints()?[..] else {
            bail!("a row takes just one integer");
        };

        let mut rows = self.rows();
        rows[y] = integer;
        self.change_to(Maze::from_ints(&rows, width)?);
        self.chosen.y = y;
        Ok(())
    }

    /// Replaces the whole maze with one in any of the listed formats.
    pub fn open(&mut self, file: &[u8]) -> Result<()> {
        ensure!(
            file.len() <= MAX_FILE_BYTES,
            "it is too large to be a maze of {MAX_SIDE}x{MAX_SIDE} tiles"
        );
        let maze = Maze::read(file, ReadOptions::default()).map_err(|error| {
            // Here a width can be given only in the text itself.
            match error
                .to_string()
                .split_once("give the width, such as --width ")
            {
                Some((problem, width)) => anyhow!("{problem}begin it with /* width {width} */"),
                None => error.into(),
            }
        })?;
        self.change_to(editable(&maze)?);
        Ok(())
    }

    /// The maze as a file in the format `ints`.
    pub fn file(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        self.maze.write(&mut file, Format::Ints)?;
        Ok(file)
    }

    fn rows(&self) -> Vec<i32> {
        rows_of(&self.maze)
    }

    fn with_tile(&self, tile: Point, is_wall: bool) -> Result<Maze> {
        let mut walls = self.maze.walls().clone();
        walls.set(tile, is_wall);
        Ok(Maze::new(walls)?)
    }

    fn change_to(&mut self, maze: Maze) {
        if maze != self.maze {
            if self.earlier.len() == MAX_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(self.maze.clone());
            self.show(maze);
        }
    }

    fn show(&mut self, maze: Maze) {
        let Size { width, height } = maze.size();
        self.chosen = Point::new(self.chosen.x.min(width - 1), self.chosen.y.min(height - 1));
        self.maze = maze;
    }

    /// The line to draw, and what there is to say about it.
    fn path(&self) -> (Option<Path>, Message) {
        match self.line {
            Line::Classic => self.classic_path(),
            Line::Shortest => self.shortest_path(),
            Line::Nothing => (
                None,
                Tone::Quiet.says("A wall is 1, and an open tile is 0."),
            ),
        }
    }

    fn classic_path(&self) -> (Option<Path>, Message) {
        let path = Path::from_ints(&BIG_PATH, MAX_SIDE).expect(VALID);
        let Ok(collision) = self.maze.first_collision(&path) else {
            return (
                None,
                Tone::Quiet.says("The classic path needs a maze of 32x32."),
            );
        };
        let tone = collision.map_or(Tone::Good, |_| Tone::Bad);
        (Some(path), tone.says(fit_in_words(collision)))
    }

    fn shortest_path(&self) -> (Option<Path>, Message) {
        let Some((start, goals)) = self.maze.ends() else {
            return (None, Tone::Bad.says("Every tile is a wall."));
        };
        match solve(&self.maze, start, &goals) {
            Ok(Some(route)) => {
                let length = counted(route.moves().len(), "step");
                let words = route_in_words(start, route.goal(), Some(&length));
                (Some(route.to_path()), Tone::Good.says(words))
            }
            _ => (None, Tone::Bad.says(route_in_words(start, goals[0], None))),
        }
    }
}

fn classic_maze() -> Maze {
    Maze::from_ints(&BIG_MAZE, MAX_SIDE).expect(VALID)
}

/// The walls of `maze` without its marks, if it is small enough.
fn editable(maze: &Maze) -> Result<Maze> {
    let size = maze.size();
    ensure!(
        size.width.max(size.height) <= MAX_SIDE,
        "it is {size}, over the limit of {MAX_SIDE}x{MAX_SIDE} tiles for editing bits"
    );
    Ok(Maze::new(maze.walls().clone())?)
}

fn rows_of(maze: &Maze) -> Vec<i32> {
    maze.to_ints().expect("no wider maze is taken")
}

/// Reads integers that were typed on one line.
fn read_ints(typed: &str, width: Option<usize>) -> Result<Maze> {
    let mut options = ReadOptions::default();
    (options.format, options.width) = (Some(Format::Ints), width);
    Maze::read(typed.as_bytes(), options).map_err(|error| match error {
        ReadError::Syntax { problem, .. } => anyhow!(problem),
        ReadError::Empty => anyhow!("a row needs an integer, such as -1, 4294967295 or 0xFF"),
        other => other.into(),
    })
}
