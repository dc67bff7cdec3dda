//! The level editor: the map, the panel beside it, and the `:` line.

mod command_line;
mod map;
mod panel;

use std::time::Duration;

use anyhow::Result;
use parlour_core::{Point, Size};
use parlour_pacman::editor::{COMMANDS, Draft, Edit, Editor};
use parlour_pacman::{Cell, generate};
use parlour_play::pacman::editor::command_line::CommandLine;
use parlour_play::pacman::editor::{Command, KEYS, LevelEditor, Stretch, Tool};

use super::board::{BoardView, Zoom, position_of};
use crate::screens::{Flow, Screen};
use crate::ui::widgets::HelpSection;
use crate::ui::{Area, Button, Hint, Ink, Input, KeyTable, Place, Prompt, Surface, palette, text};

pub struct EditorScreen {
    model: LevelEditor,
    prompt: Prompt,
    board: BoardView,
    /// The cell that the view is scrolled to. The mouse does not move it, or the map would slide away
    /// under the pointer.
    focus: Point,
    legend: Vec<(Area, Cell)>,
    /// Whether the mouse was last on the map. Only then does a drag paint a line from that
    /// position.
    is_mouse_on_map: bool,
}

impl EditorScreen {
    pub fn new(model: LevelEditor) -> Self {
        Self {
            model,
            prompt: Prompt::new(CommandLine::MAX_CHARACTERS),
            board: BoardView::default(),
            focus: Point::default(),
            legend: Vec::new(),
            is_mouse_on_map: false,
        }
    }

    /// Draws the launcher's preview: a level that is half built.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let size = Size::new(
            (area.width as usize / 2 - 2).clamp(15, 21) | 1,
            (area.height as usize).clamp(11, 15),
        );
        let mut editor = Editor::new(Draft::new(None, generate(size, 3)?));

        let cursor = Point::new(size.width * 2 / 3, size.height - 4);
        for cell in size
            .points()
            .filter(|cell| cell.x >= cursor.x && cell.y >= cursor.y)
        {
            editor.apply(Edit::MoveTo(cell));
            editor.apply(Edit::Put(Cell::FLOOR));
        }
        editor.apply(Edit::MoveTo(cursor));

        let zoom = if surface.has_colour() && Zoom::Pixels.fits(size, area) {
            Zoom::Pixels
        } else {
            Zoom::Characters
        };
        map::draw(
            surface,
            &BoardView::new(area, zoom, size, (0.0, 0.0)),
            &editor,
        );
        Ok(())
    }

    fn mouse_command(&mut self, place: Place, button: Button, is_drag: bool) -> Option<Command> {
        let cell = self.board.cell_at(place);
        let was_on_map = std::mem::replace(&mut self.is_mouse_on_map, cell.is_some());

        match cell {
            Some(at) => Some(Command::Paint {
                at,
                is_erasing: button != Button::Left,
                is_drag: is_drag && was_on_map,
            }),
            None if is_drag => None,
            None => {
                let (_, cell) = self.legend.iter().find(|(area, _)| area.contains(place))?;
                Some(Command::PickBrush(*cell))
            }
        }
    }

    /// Draws the message from the bottom row up, over the map if it is a long one.
    fn draw_message(&self, surface: &mut Surface, bottom_row: Area) {
        let view = self.model.view();
        let (words, ink) = match view.message {
            Ok(_) if let Some(advice) = view.stretch.and_then(Stretch::advice) => {
                (advice.to_owned(), palette::GOLD.into())
            }
            Ok(message) => (message.clone(), palette::MUTED.into()),
            Err(cause) => (format!("Error: {cause}"), Ink::bold(palette::RED)),
        };
        let lines = text::wrapped(&words, bottom_row.width, 4);
        for (above, line) in (0..).zip(lines.iter().rev().filter(|line| !line.is_empty())) {
            surface.fill(bottom_row.row(-above), palette::BACKGROUND);
            surface.left(bottom_row.row(-above), line, ink);
        }
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> String {
        "Level editor".to_owned()
    }

    fn status(&self) -> String {
        let (editor, count) = (self.model.view().editor, self.model.view().count);
        let mut status = String::new();
        if count > 0 {
            status += &format!("{count}   ");
        }
        if editor.is_mirroring() {
            status += "Mirror on   ";
        }
        if editor.is_modified() {
            status += "Unsaved   ";
        }
        let (cursor, size) = (editor.cursor(), editor.level().size());
        format!("{status}{cursor} of {size}")
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() {
            command_line::hints()
        } else {
            KEYS.hints()
        }
    }

    fn more_help(&self) -> Option<HelpSection> {
        let rows = COMMANDS.iter().map(|command| {
            (
                format!(":{} {}", command.name, command.arguments),
                command.description,
            )
        });
        Some(HelpSection {
            title: "Commands",
            rows: rows.collect(),
        })
    }

    fn is_typing(&self) -> bool {
        self.model.view().is_command_line_open
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut window = surface.area();
        let is_large = window.is_large();
        let size = self.model.view().editor.level().size();
        let side_width = if is_large { 36 } else { 25 };
        let mut room = window;
        room.take_right(side_width);
        let bottom_row = window.take_bottom(1);
        let side = window.take_right(side_width);
        // If small sprites need the message's row too, the message is drawn over them.
        if Zoom::with_sprites(surface, size, window).is_none()
            && Zoom::with_sprites(surface, size, room) == Some(Zoom::SmallPixels)
        {
            window = room;
        }
        self.model
            .set_window(Size::new(window.width as usize, window.height as usize));

        let view = self.model.view();
        let zoom = if let Some(zoom) = Zoom::with_sprites(surface, size, window) {
            zoom
        } else if Zoom::Characters.extent(size).0 <= window.width {
            Zoom::Characters
        } else {
            Zoom::Narrow
        };
        self.board = BoardView::new(window, zoom, size, position_of(self.focus));
        map::draw(surface, &self.board, view.editor);
        if let Some(selection) = view.stretch.filter(|stretch| stretch.tool == Tool::Select) {
            map::draw_selection(surface, &self.board, selection.anchor, view.editor.cursor());
        }
        self.legend = panel::draw(
            surface,
            side,
            view.editor.draft(),
            view.brush,
            view.swaps_bars,
        );

        if view.is_command_line_open {
            command_line::draw(surface, bottom_row, &self.prompt);
        } else {
            self.draw_message(surface, bottom_row.inset(1, 0));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let mut flow = Flow::Stay;
        match input {
            Input::Key(key) if self.is_typing() => {
                flow = command_line::handle(key, &mut self.prompt, &mut self.model);
            }
            Input::Key(key) => _ = self.model.press(key),
            Input::Hover(_) => return Flow::Stay,
            Input::Wheel(way) => self.model.apply(Command::Move(way)),
            Input::Click(place, button) | Input::Drag(place, button) => {
                let is_drag = matches!(input, Input::Drag(..));
                if let Some(command) = self.mouse_command(place, button, is_drag) {
                    self.model.apply(command);
                }
                return Flow::Stay;
            }
        }
        self.focus = self.model.view().editor.cursor();
        flow
    }

    fn wake_after(&self) -> Option<Duration> {
        self.model.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.model.advance(elapsed);
    }

    fn pause(&mut self) {
        self.model.pause();
    }

    fn close(&mut self) -> Result<()> {
        self.model.close()
    }
}
