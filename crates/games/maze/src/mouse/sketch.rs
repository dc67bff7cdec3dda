//! The walls, colours and text that a mouse has drawn. They are only for display, and do not affect
//! how it moves.

use std::collections::{HashMap, HashSet};

use parlour_core::{Point, Size};

use super::Heading;
use crate::maze::tile_of;

/// mms shows only this many characters of a cell's text.
const MAX_CHARACTERS: usize = 10;

/// A drawing command, which changes one cell or all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// `setWall`, on one side of a cell.
    SetWall(Point, Heading),
    /// `clearWall`
    ClearWall(Point, Heading),
    /// `setColor`, with one of the letters `kbacgorwyBCAGRYOV`.
    SetColour(Point, char),
    /// `clearColor`
    ClearColour(Point),
    /// `setText`
    SetText(Point, String),
    /// `clearText`
    ClearText(Point),
    /// `clearAllColor`
    ClearAllColours,
    /// `clearAllText`
    ClearAllTexts,
}

impl Stroke {
    fn cell(&self) -> Option<Point> {
        match *self {
            Self::SetWall(cell, _)
            | Self::ClearWall(cell, _)
            | Self::SetColour(cell, _)
            | Self::ClearColour(cell)
            | Self::SetText(cell, _)
            | Self::ClearText(cell) => Some(cell),
            Self::ClearAllColours | Self::ClearAllTexts => None,
        }
    }
}

/// The walls, colours and text that the [`Stroke`]s so far have drawn and not cleared.
#[derive(Clone, Debug)]
pub struct Sketch {
    cells: Size,
    walls: HashSet<Point>,
    colours: HashMap<Point, char>,
    texts: HashMap<Point, String>,
}

impl Sketch {
    /// An empty sketch, for a maze of `cells`.
    pub fn new(cells: Size) -> Self {
        Self {
            cells,
            walls: HashSet::new(),
            colours: HashMap::new(),
            texts: HashMap::new(),
        }
    }

    /// Draws `stroke`, unless it is outside the maze.
    pub fn draw(&mut self, stroke: &Stroke) {
        if stroke.cell().is_some_and(|cell| !self.cells.contains(cell)) {
            return;
        }

        match *stroke {
            Stroke::SetWall(cell, side) => {
                self.walls.insert(side.step(tile_of(cell)));
            }
            Stroke::ClearWall(cell, side) => {
                self.walls.remove(&side.step(tile_of(cell)));
            }
            Stroke::SetColour(cell, letter) => {
                self.colours.insert(cell, letter);
            }
            Stroke::ClearColour(cell) => {
                self.colours.remove(&cell);
            }
            Stroke::SetText(cell, ref text) if !text.is_empty() => {
                let shown = text.chars().take(MAX_CHARACTERS).collect();
                self.texts.insert(cell, shown);
            }
            Stroke::SetText(cell, _) | Stroke::ClearText(cell) => {
                self.texts.remove(&cell);
            }
            Stroke::ClearAllColours => self.colours.clear(),
            Stroke::ClearAllTexts => self.texts.clear(),
        }
    }

    /// Whether a wall is drawn at `place`, in half cells.
    pub fn has_wall(&self, place: Point) -> bool {
        self.walls.contains(&place)
    }

    /// The letter of `cell`'s colour.
    pub fn colour(&self, cell: Point) -> Option<char> {
        self.colours.get(&cell).copied()
    }

    /// Whether any cell has text.
    pub fn has_text(&self) -> bool {
        !self.texts.is_empty()
    }

    /// The first ten characters of `cell`'s text.
    pub fn text(&self, cell: Point) -> &str {
        self.texts.get(&cell).map_or("", String::as_str)
    }
}
