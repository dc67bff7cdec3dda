//! What a mouse has drawn on its maze, which changes nothing but the picture.

use std::collections::{HashMap, HashSet};

use parlour_core::{Point, Size};

use super::Heading;

/// mms shows no more of a cell's text.
const MOST_CHARACTERS: usize = 10;

/// A drawing command, for a cell or for all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// `setWall`, or with `false` `clearWall`.
    Wall(Point, Heading, bool),
    /// `setColor` with one of the letters `kbacgorwyBCAGRYOV`, or `clearColor`.
    Colour(Point, Option<char>),
    /// `setText`, or with no text `clearText`.
    Text(Point, String),
    /// `clearAllColor`
    ClearColours,
    /// `clearAllText`
    ClearTexts,
}

/// The walls, colours and text that stand after some [`Stroke`]s.
#[derive(Clone, Debug)]
pub struct Sketch {
    cells: Size,
    walls: HashSet<Point>,
    colours: HashMap<Point, char>,
    texts: HashMap<Point, String>,
}

impl Sketch {
    /// A blank one, for a maze of `cells`.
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
        let edge =
            |cell: &Point, side: &Heading| side.step(Point::new(2 * cell.x + 1, 2 * cell.y + 1));

        match stroke {
            Stroke::Wall(cell, ..) | Stroke::Colour(cell, _) | Stroke::Text(cell, _)
                if !self.cells.contains(*cell) => {}
            Stroke::Wall(cell, side, true) => _ = self.walls.insert(edge(cell, side)),
            Stroke::Wall(cell, side, false) => _ = self.walls.remove(&edge(cell, side)),
            Stroke::Colour(cell, Some(letter)) => _ = self.colours.insert(*cell, *letter),
            Stroke::Colour(cell, None) => _ = self.colours.remove(cell),
            Stroke::Text(cell, text) if text.is_empty() => _ = self.texts.remove(cell),
            Stroke::Text(cell, text) => {
                self.texts
                    .insert(*cell, text.chars().take(MOST_CHARACTERS).collect());
            }
            Stroke::ClearColours => self.colours.clear(),
            Stroke::ClearTexts => self.texts.clear(),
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
