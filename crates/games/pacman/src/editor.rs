//! A level editor without a screen: a map, a cursor, an undo history and the `:` commands.
//!
//! ```
//! use parlour_core::Direction;
//! use parlour_pacman::Cell;
//! use parlour_pacman::editor::{Edit, Editor};
//!
//! let mut editor = Editor::default();
//! editor.apply(Edit::Put(Cell::PACMAN));
//! editor.apply(Edit::Move(Direction::Right));
//! editor.apply(Edit::Put(Cell::PELLET));
//! assert!(editor.level().check().is_playable());
//!
//! editor.apply(Edit::Undo);
//! assert!(!editor.level().check().is_playable());
//! ```

mod authors;
mod commands;
mod history;
mod shapes;

use parlour_core::{Direction, Point, Size};

pub use self::commands::{COMMANDS, Command, CommandError, Outcome};
use self::history::History;
use crate::{Cell, CellKind, Level};

/// A level being worked on, with the name that it is saved under.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Draft {
    /// The file name, once it has one.
    pub name: Option<String>,
    /// The level.
    pub level: Level,
}

impl Draft {
    /// Makes a draft of `level`, which will be saved under `name`.
    pub fn new(name: Option<String>, level: Level) -> Self {
        Self { name, level }
    }
}

/// What the commands need from the program around the editor. Errors are messages for the user.
pub trait Host {
    /// Reads the level file of exactly this name.
    ///
    /// # Errors
    ///
    /// If there is no such file, or it does not hold a level.
    fn read(&mut self, name: &str) -> Result<Level, String>;

    /// Writes `level` under `name`, replacing any file there.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    fn write(&mut self, name: &str, level: &Level) -> Result<(), String>;

    /// Backs up unsaved work that a command is about to discard, so that `:recover` can restore it.
    ///
    /// # Errors
    ///
    /// If the backup fails. The command still goes ahead, and reports the failure.
    fn keep(&mut self, draft: &Draft) -> Result<(), String>;

    /// Returns the latest backup that [`Host::keep`] made.
    ///
    /// # Errors
    ///
    /// If there is none, or it cannot be read.
    fn recover(&mut self) -> Result<Draft, String>;

    /// The size of the largest map that fits in the window.
    fn window(&self) -> Size;

    /// A fresh seed for the generator.
    fn seed(&mut self) -> u64;
}

/// One thing that the user can do in edit mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Edit {
    /// Moves the cursor, which stops at the edges.
    Move(Direction),
    /// Moves the cursor to a point, unless the point is outside the map.
    MoveTo(Point),
    /// Puts a cell under the cursor.
    Put(Cell),
    /// Paints a line from the cursor to a point, and moves the cursor there. One undo takes back
    /// the whole stroke: the [`Edit::Put`] that began it and all the drags that followed.
    Drag(Point, Cell),
    /// Takes back the last change.
    Undo,
    /// Makes the last undone change again.
    Redo,
    /// Turns the mirror on or off. While it is on, a cell that is put on one side of the map is
    /// also put on the other side.
    ToggleMirror,
    /// Paints a straight line from a point to the cursor.
    Line(Point, Cell),
    /// Paints the edge of the rectangle whose opposite corners are a point and the cursor.
    Rectangle(Point, Cell),
    /// Paints all of that rectangle.
    Block(Point, Cell),
    /// Paints the cell under the cursor, and all the cells of its kind that are joined to it.
    Fill(Cell),
    /// Copies the rectangle whose opposite corners are a point and the cursor. The copy is kept
    /// when another map is opened.
    Copy(Point),
    /// Puts the last copy with its top left corner at the cursor, as far as it fits.
    Paste,
}

/// The state of the editor.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// The level as it was last read or written. It is `None` for recovered work, which has never
    /// been saved.
    saved: Option<Level>,
    cursor: Point,
    history: History,
    is_mirroring: bool,
    is_joining: bool,
    /// Whether the history already has an undo step for the stroke that is being painted.
    is_stroke_recorded: bool,
    marks: Vec<Point>,
    /// Each copied cell, with its place from the top left corner of the copy.
    copied: Vec<(Point, Cell)>,
}

impl Default for Editor {
    /// An editor with a blank map that has no name.
    fn default() -> Self {
        let level = Level::blank(Level::STANDARD_SIZE).expect("the standard size is allowed");
        Self::new(Draft { name: None, level })
    }
}

impl Editor {
    /// An editor for `draft`, which counts as saved.
    pub fn new(draft: Draft) -> Self {
        Self {
            saved: Some(draft.level.clone()),
            draft,
            cursor: Point::default(),
            history: History::default(),
            is_mirroring: false,
            is_joining: false,
            is_stroke_recorded: false,
            marks: Vec::new(),
            copied: Vec::new(),
        }
    }

    /// An editor for `draft`, which counts as unsaved until `:w` has written it.
    pub fn unsaved(draft: Draft) -> Self {
        Self {
            saved: None,
            ..Self::new(draft)
        }
    }

    /// The level and its name.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.draft.level
    }

    /// The cell that the cursor is on.
    pub fn cursor(&self) -> Point {
        self.cursor
    }

    /// Whether there is work that has not been saved.
    pub fn is_modified(&self) -> bool {
        self.saved.as_ref() != Some(self.level())
    }

    /// Whether the mirror is on.
    pub fn is_mirroring(&self) -> bool {
        self.is_mirroring
    }

    /// The levels that one [`Edit::Undo`] after another would bring back.
    pub fn undo_steps(&self) -> impl Iterator<Item = &Level> {
        self.history.earlier()
    }

    /// The levels that one [`Edit::Redo`] after another would bring back.
    pub fn redo_steps(&self) -> impl Iterator<Item = &Level> {
        self.history.undone()
    }

    /// Replaces what can be undone with levels in the order that [`Self::undo_steps`] gives.
    pub fn set_undo_steps(&mut self, levels: impl IntoIterator<Item = Level>) {
        self.history.set_earlier(levels.into_iter().collect());
        self.is_stroke_recorded = false;
    }

    /// Replaces what can be redone with levels in the order that [`Self::redo_steps`] gives.
    pub fn set_redo_steps(&mut self, levels: impl IntoIterator<Item = Level>) {
        self.history.set_undone(levels.into_iter().collect());
    }

    /// Whether walls are [joined up](Self::set_joining) as they are painted.
    pub fn is_joining(&self) -> bool {
        self.is_joining
    }

    /// Turns joining on or off. While it is on, putting or removing a wall also joins up the walls
    /// around it, as part of the same change. It starts off.
    pub fn set_joining(&mut self, is_joining: bool) {
        self.is_joining = is_joining;
    }

    /// The cells where `:check` found a problem. The list is cleared when the map changes.
    pub fn marks(&self) -> &[Point] {
        &self.marks
    }

    /// Whether there is anything for [`Edit::Paste`] to put.
    pub fn can_paste(&self) -> bool {
        !self.copied.is_empty()
    }

    /// Carries out `edit`. One that names a point outside the map does nothing.
    pub fn apply(&mut self, edit: Edit) {
        let (size, cursor) = (self.level().size(), self.cursor);
        self.is_stroke_recorded &= matches!(edit, Edit::Drag(..));

        match edit {
            Edit::Move(way) => self.cursor = size.step(self.cursor, way).unwrap_or(self.cursor),
            Edit::MoveTo(point) if size.contains(point) => self.cursor = point,
            Edit::Put(cell) => self.paint([cursor], cell),
            // It paints every cell on the way, since a quick mouse skips some.
            Edit::Drag(point, cell) if size.contains(point) => {
                self.cursor = point;
                self.paint(shapes::line(cursor, point).skip(1), cell);
            }
            Edit::Line(point, cell) if size.contains(point) => {
                self.paint(shapes::line(point, cursor), cell)
            }
            Edit::Rectangle(point, cell) if size.contains(point) => {
                self.paint(shapes::rectangle(point, cursor), cell)
            }
            Edit::Block(point, cell) if size.contains(point) => {
                self.paint(shapes::block(point, cursor), cell)
            }
            Edit::Fill(cell) => self.paint(shapes::region(self.level(), cursor), cell),
            Edit::Copy(point) if size.contains(point) => self.copy(point),
            Edit::Paste => self.paste(),
            Edit::MoveTo(_)
            | Edit::Drag(..)
            | Edit::Line(..)
            | Edit::Rectangle(..)
            | Edit::Block(..)
            | Edit::Copy(_) => {}
            Edit::Undo => {
                self.history.undo(&mut self.draft.level);
                self.after_change();
            }
            Edit::Redo => {
                self.history.redo(&mut self.draft.level);
                self.after_change();
            }
            Edit::ToggleMirror => self.is_mirroring = !self.is_mirroring,
        }
    }

    fn copy(&mut self, corner: Point) {
        let (left, top) = (corner.x.min(self.cursor.x), corner.y.min(self.cursor.y));
        let copy = |at: Point| (Point::new(at.x - left, at.y - top), self.level().cell(at));
        self.copied = shapes::block(corner, self.cursor).map(copy).collect();
    }

    fn paste(&mut self) {
        let (Point { x, y }, size) = (self.cursor, self.level().size());
        let moved = self
            .copied
            .iter()
            .map(|&(at, cell)| (Point::new(at.x + x, at.y + y), cell));
        self.put_all(Vec::from_iter(moved.filter(|&(at, _)| size.contains(at))));
    }

    fn paint(&mut self, points: impl IntoIterator<Item = Point>, cell: Cell) {
        self.put_all(points.into_iter().map(|point| (point, cell)));
    }

    fn put_all(&mut self, cells: impl IntoIterator<Item = (Point, Cell)>) {
        let mut level = self.level().clone();
        let put = |level: &mut Level, point: Point, cell: Cell| {
            let changes_walls = cell.is_wall() || level.cell(point).is_wall();
            level.set_cell(point, cell);
            if self.is_joining && changes_walls {
                level.join_walls_around(point);
            }
        };

        for (point, cell) in cells {
            // Pac-Man is not mirrored, because a level uses only one spawn for him.
            if self.is_mirroring && cell.kind() != CellKind::Pacman {
                let opposite = level.mirror_of(point);
                put(&mut level, opposite, cell.mirrored());
            }
            put(&mut level, point, cell);
        }

        if self.is_stroke_recorded {
            self.draft.level = level;
        } else {
            self.is_stroke_recorded = self.replace_level(level);
        }
    }

    /// Replaces the level as one step of the history, and says whether that changed anything.
    fn replace_level(&mut self, level: Level) -> bool {
        if level == self.draft.level {
            return false;
        }
        self.history
            .record(std::mem::replace(&mut self.draft.level, level));
        self.after_change();
        true
    }

    fn after_change(&mut self) {
        self.marks.clear();
        if !self.level().size().contains(self.cursor) {
            self.cursor = Point::default();
        }
    }

    /// Switches to another map. Everything is reset except the mirror, joining and the copy.
    fn open(&mut self, draft: Draft) {
        *self = Self {
            is_mirroring: self.is_mirroring,
            is_joining: self.is_joining,
            copied: std::mem::take(&mut self.copied),
            ..Self::new(draft)
        };
    }
}
