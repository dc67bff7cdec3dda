//! Lines, rectangles, fills, selections and pasting, by key and by pointer.
//!
//! A shape is on the map from its start. Each time that it is stretched, it is undone and drawn
//! afresh, so it makes one step of the history.

use parlour_core::Point;
use parlour_pacman::Cell;
use parlour_pacman::editor::Edit;
use serde::{Deserialize, Serialize};

use super::LevelEditor;

/// What a pointer does on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
    Paste,
}

/// A shape or a selection that reaches from an anchor to the cursor.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub tool: Tool,
    pub anchor: Point,
    cell: Cell,
    /// A pointer's shape ends with its drag. That of the keys goes on until Enter.
    is_by_pointer: bool,
    is_on_map: bool,
}

impl Stretch {
    /// What the player can do next, or nothing if the shape is as good as finished.
    pub fn advice(self) -> Option<&'static str> {
        match self.tool {
            Tool::Select if self.is_by_pointer => Some("Selected"),
            Tool::Select => Some("Move to select. y copies, a cell's key fills, and Esc cancels."),
            _ if self.is_by_pointer => None,
            _ => {
                Some("Move to stretch it. A cell's key changes it, Enter ends it, and Esc cancels.")
            }
        }
    }
}

impl LevelEditor {
    /// Starts `tool` at the cursor.
    pub(super) fn start(&mut self, tool: Tool, cell: Cell, is_by_pointer: bool) {
        if tool == Tool::Paste && !self.editor.can_paste() {
            self.message =
                Err("nothing has been copied yet; select a part, and copy it".to_owned());
            return;
        }
        self.stretch = Some(Stretch {
            tool,
            anchor: self.editor.cursor(),
            cell,
            is_by_pointer,
            is_on_map: false,
        });
        self.stretch_to(self.editor.cursor(), None);

        if tool == Tool::Fill || (tool == Tool::Paste && !is_by_pointer) {
            self.stretch = None;
        }
    }

    /// Moves the cursor, and draws the shape afresh, with another `cell` if one is given.
    pub(super) fn stretch_to(&mut self, cursor: Point, cell: Option<Cell>) {
        let stretch = self.cancel();
        self.editor.apply(Edit::MoveTo(cursor));
        let Some(mut stretch) = stretch else { return };

        stretch.cell = cell.unwrap_or(stretch.cell);
        let edit = match stretch.tool {
            Tool::Line => Some(Edit::Line(stretch.anchor, stretch.cell)),
            Tool::Rectangle => Some(Edit::Rectangle(stretch.anchor, stretch.cell)),
            Tool::Fill => Some(Edit::Fill(stretch.cell)),
            Tool::Paste => Some(Edit::Paste),
            Tool::Brush | Tool::Select => None,
        };
        stretch.is_on_map = edit.is_some_and(|edit| {
            let before = self.editor.level().clone();
            // Nobody wants a rectangle of one wall piece, but a copy keeps the pieces that it has.
            self.edit_joining(edit, stretch.tool != Tool::Paste);
            *self.editor.level() != before
        });
        self.stretch = Some(stretch);
    }

    /// Takes the shape off the map, and returns it.
    pub(super) fn cancel(&mut self) -> Option<Stretch> {
        let stretch = self.stretch.take()?;
        if stretch.is_on_map {
            self.edit(Edit::Undo);
        }
        Some(stretch)
    }

    /// Leaves a pointer's shape as it is. Its selection stays, since there is more to do with that.
    pub(super) fn end_drag(&mut self) {
        self.stretch
            .take_if(|stretch| stretch.is_by_pointer && stretch.tool != Tool::Select);
    }

    /// Puts `cell` in the shape or all over the selection, or else under the cursor.
    pub(super) fn put(&mut self, cell: Cell) {
        match self.take_selection() {
            Some(anchor) => self.edit_joining(Edit::Block(anchor, cell), true),
            None if self.stretch.is_some() => self.stretch_to(self.editor.cursor(), Some(cell)),
            None => self.edit(Edit::Put(cell)),
        }
    }

    pub(super) fn copy(&mut self) {
        self.message = match self.take_selection() {
            Some(anchor) => {
                self.editor.apply(Edit::Copy(anchor));
                if self.tool == Tool::Select {
                    self.tool = Tool::Paste;
                    Ok("Copied; touch the map to paste it".to_owned())
                } else {
                    Ok("Copied; t pastes it at the cursor".to_owned())
                }
            }
            None => Err("nothing is selected; v starts a selection".to_owned()),
        };
    }

    /// Handles a pointer that has come to `at`.
    pub(super) fn point_at(&mut self, at: Point, cell: Cell, is_drag: bool) {
        let is_stretching = self
            .stretch
            .is_some_and(|stretch| is_drag || !stretch.is_by_pointer);
        match self.tool {
            _ if is_stretching => self.stretch_to(at, None),
            Tool::Brush if is_drag => self.edit(Edit::Drag(at, cell)),
            _ if is_drag => {}
            tool => {
                self.stretch = None;
                self.editor.apply(Edit::MoveTo(at));
                match tool {
                    Tool::Brush => self.edit(Edit::Put(cell)),
                    _ => self.start(tool, cell, true),
                }
            }
        }
    }

    fn take_selection(&mut self) -> Option<Point> {
        let selection = self.stretch.take_if(|stretch| stretch.tool == Tool::Select);
        selection.map(|stretch| stretch.anchor)
    }
}
