//! What the editor's page shows.

use parlour_core::Point;
use parlour_pacman::Cell;
use parlour_play::pacman::editor::verdict::Verdict;
use parlour_play::pacman::editor::{Stretch, Tool, View, palette};
use serde::Serialize;
use tsify::Tsify;

use crate::address::Options;
use crate::pacman::PacmanShape;
use crate::shared::{Message, Tone};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    options: Options,
    shape: PacmanShape,
    name: Option<String>,
    title: String,
    author: String,
    is_blank: bool,
    is_modified: bool,
    is_mirroring: bool,
    can_undo: bool,
    can_redo: bool,
    cursor: Point,
    under_cursor: String,
    tool: Tool,
    /// The corner of the selection that is opposite the cursor.
    selected_from: Option<Point>,
    /// What to do with the shape or the selection that is being made.
    advice: Option<&'static str>,
    /// The brush's cell, as its character in a `.pac` file. The joining wall has none.
    brush: Option<char>,
    is_joining: bool,
    is_command_line_open: bool,
    /// The last command's message, or why it failed.
    message: Option<Message>,
    is_playable: bool,
    headline: Message,
    warnings: Vec<String>,
    /// The cells that the warnings are about, by their places in reading order.
    marks: Vec<usize>,
}

impl EditorView {
    pub fn of(view: &View, options: Options) -> Self {
        let (editor, level) = (view.editor, view.editor.level());
        let (size, verdict) = (level.size(), Verdict::of(level));
        let (text, tone) = match view.message.clone() {
            Ok(text) => (text, Tone::Plain),
            Err(text) => (text, Tone::Bad),
        };
        let is_joining_wall = view.is_joining && view.brush.is_wall();

        Self {
            options,
            shape: PacmanShape::as_drawn(level),
            name: editor.draft().name.clone(),
            title: level.title().to_owned(),
            author: level.author().to_owned(),
            is_blank: size.points().all(|point| level.cell(point) == Cell::FLOOR),
            is_modified: editor.is_modified(),
            is_mirroring: editor.is_mirroring(),
            can_undo: editor.undo_steps().next().is_some(),
            can_redo: editor.redo_steps().next().is_some(),
            cursor: editor.cursor(),
            under_cursor: palette::name_of(level.cell(editor.cursor())),
            tool: view.tool,
            selected_from: view
                .stretch
                .filter(|it| it.tool == Tool::Select)
                .map(|it| it.anchor),
            advice: view.stretch.and_then(Stretch::advice),
            brush: (!is_joining_wall).then_some(view.brush.to_char()),
            is_joining: view.is_joining,
            is_command_line_open: view.is_command_line_open,
            message: (!text.is_empty()).then_some(Message { text, tone }),
            is_playable: verdict.is_playable,
            headline: verdict.headline.into(),
            warnings: verdict.warnings,
            marks: verdict.marks.iter().map(|&it| size.index_of(it)).collect(),
        }
    }
}
